suite_sources = files(
  'definitions.c',
  'dialects.c',
  'editing.c',
  'epd.c',
  'files.c',
  'hosts.c',
  'kifu.c',
  'limits.c',
  'main.c',
  'notations.c',
  'pgn.c',
  'reading.c',
  'round_trip.c',
  'saving.c',
)

# The test that another program accepts our PGN is left out where that program cannot be run.
pgn_extract = find_program('pgn-extract', dirs: '/usr/games', required: false)
if pgn_extract.found() and not meson.is_cross_build() and host_machine.system() != 'windows'
  suite_sources += files('peer.c')
  suite_deps += declare_dependency(
    compile_args: '-DPGN_EXTRACT="@0@"'.format(pgn_extract.full_path()),
  )
endif
