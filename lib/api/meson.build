sources += files(
  'arguments.c',
  'match.c',
  'reader.c',
  'record.c',
  'review.c',
  'save.c',
  'searcher.c',
)
