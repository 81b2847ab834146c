cli_sources += files(
  'pass.c',
  'pgn_append.c',
  'records.c',
)
