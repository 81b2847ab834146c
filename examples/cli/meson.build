cli_sources = files(
  'buffer.c',
  'command.c',
  'diagram.c',
  'output.c',
  'perft.c',
  'position.c',
  'query.c',
  'show.c',
  'system.c',
  'variants.c',
)

cli_dep = declare_dependency(
  link_with: static_library(
    'commands',
    cli_sources,
    c_args: ['-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE'],
    dependencies: variantchess_dep,
  ),
  dependencies: [variantchess_dep, libm],
)

# The installed programs find the library under any prefix.
cli_install = {'install': true, 'install_rpath': get_option('prefix') / get_option('libdir')}

variantchess_program = executable('variantchess', 'main.c', dependencies: cli_dep, kwargs: cli_install)
