sources += files(
  'game.c',
  'legal.c',
  'move.c',
  'outcome.c',
  'position.c',
  'reader.c',
  'searcher.c',
)
cold_sources += files(
  'arguments.c',
  'basics.c',
  'catalog.c',
  'match.c',
  'record.c',
  'review.c',
  'save.c',
  'setup.c',
  'variant.c',
)
