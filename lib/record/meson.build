sources += files(
  'command.c',
  'escape.c',
  'movetext.c',
  'phrasebook.c',
  'reader.c',
  'record.c',
  'save.c',
  'scanner.c',
  'shelf.c',
  'source.c',
  'tags.c',
  'writer.c',
)
