cli_sources += files(
  'diagram.c',
  'dialogue.c',
  'entry.c',
  'narration.c',
  'output.c',
  'progress.c',
  'rulebook.c',
  'saved.c',
  'table.c',
)
