if not get_option('protocols')
  subdir_done()
endif

cold_sources += files(
  'bans.c',
  'engine.c',
  'files.c',
  'go.c',
  'moves.c',
  'options.c',
  'perft.c',
  'position.c',
  'queue.c',
  'session.c',
  'thinking.c',
  'ucci.c',
  'uci.c',
  'usi.c',
  'words.c',
  'xboard.c',
  'xboard_pieces.c',
  'xboard_play.c',
  'xboard_variant.c',
)
cold_sources += files(get_option('present') ? 'drawing.c' : 'no_drawing.c')
