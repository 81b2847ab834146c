# These tests use every part of the library, and POSIX.
if not get_option('training') or not threads.found() or host_machine.system() == 'windows'
  subdir_done()
endif

fuzz_sources = []
foreach name : [
  'books',
  'calls',
  'calls_batch',
  'calls_game',
  'calls_host',
  'calls_record',
  'calls_rules',
  'calls_thinking',
  'definitions',
  'epd',
  'exercise',
  'fen',
  'files',
  'fuzz',
  'mixtures',
  'moves',
  'networks',
  'pgn',
  'samples',
  'saves',
  'shards',
  'tables',
  'targets',
]
  fuzz_sources += files('../fuzz' / name + '.c')
endforeach
fuzz_args = []
if get_option('protocols')
  fuzz_sources += files('../fuzz/uci.c')
  fuzz_args += '-DHAS_COMMANDS'
endif

fuzz_targets_dep = declare_dependency(
  link_whole: static_library('targets', fuzz_sources, c_args: fuzz_args, dependencies: internal_dep),
  dependencies: internal_dep,
)

test(
  'fuzz-inputs',
  executable('replay', '../fuzz/replay.c', dependencies: fuzz_targets_dep),
  args: meson.current_source_dir() / '../fuzz/inputs',
  suite: 'library',
  timeout: 600,
)

if not meson.is_cross_build()
  test(
    'locale',
    find_program('with-comma'),
    args: executable('test-locale', 'locale.c', dependencies: [support_dep, variantchess_dep]),
    suite: 'library',
  )
endif

suite_sources = files(
  '../fuzz/exercise.c',
  '../fuzz/files.c',
  '../fuzz/fuzz.c',
  '../fuzz/samples.c',
  'allocations.c',
  'arguments.c',
  'buffers.c',
  'handles.c',
  'limits.c',
  'main.c',
  'moves.c',
  'threads.c',
  'trials.c',
)
if get_option('protocols')
  suite_sources += files('engines.c')
endif
if get_option('present')
  suite_sources += files('presenting.c')
  fuzz_args += '-DHAS_PICTURES'
endif
suite_deps = [internal_dep, declare_dependency(compile_args: fuzz_args)]
