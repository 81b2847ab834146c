project(
  'variantchess',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: [
    'c_std=c11',
    'buildtype=release',
    'warning_level=3',
    'b_ndebug=if-release',
    'default_library=both',
  ],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wvla', '-Wstrict-prototypes', '-Wmissing-prototypes'),
  language: 'c',
)
if host_machine.system() != 'windows'
  add_project_arguments('-D_POSIX_C_SOURCE=200809L', language: 'c')
endif

public_include = include_directories('include')
subdir('lib')

if get_option('python')
  subdir('lib/python')
elif not meson.is_subproject()
  if get_option('examples')
    subdir('examples')
  endif
  check = dependency('check', required: get_option('tests'))
  if check.found()
    subdir('tests')
  endif
  if get_option('fuzz')
    subdir('tests/fuzz')
  endif
endif
