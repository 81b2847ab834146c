sources += files(
  'command.c',
  'movetext.c',
  'phrasebook.c',
  'pool.c',
  'reader.c',
  'record.c',
  'run.c',
  'scanner.c',
  'source.c',
  'tags.c',
)
cold_sources += files('escape.c', 'save.c', 'shelf.c', 'writer.c')
