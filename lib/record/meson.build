sources += files(
  'command.c',
  'escape.c',
  'movetext.c',
  'phrasebook.c',
  'pool.c',
  'reader.c',
  'record.c',
  'run.c',
  'scanner.c',
  'shelf.c',
  'source.c',
  'tags.c',
)
cold_sources += files('save.c', 'writer.c')
