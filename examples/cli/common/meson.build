cli_sources += files(
  'buffer.c',
  'clocks.c',
  'json.c',
  'position.c',
  'query.c',
  'tables.c',
  'thinking.c',
  'whole_files.c',
  'words.c',
)
