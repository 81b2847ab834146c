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
  'network.c',
  'record.c',
  'review.c',
  'save.c',
  'setup.c',
  'variant.c',
)
cold_sources += get_option('training') ? files('selfplay.c', 'trainer.c') : files('untrained.c')
