sources += files(
  'batch.c',
  'game.c',
  'legal.c',
  'outcome.c',
  'position.c',
  'state.c',
  'tactics.c',
)
cold_sources += files(
  'arguments.c',
  'basics.c',
  'book.c',
  'catalog.c',
  'epd.c',
  'flip.c',
  'host.c',
  'match.c',
  'move.c',
  'network.c',
  'reader.c',
  'record.c',
  'review.c',
  'save.c',
  'searcher.c',
  'setup.c',
  'solver.c',
  'strip.c',
  'variant.c',
)
cold_sources += get_option('training') ? files('selfplay.c', 'trainer.c') : files('untrained.c')
cold_sources += files(get_option('present') ? ['picture.c', 'report.c', 'rulebook.c'] : 'unpresented.c')
cold_sources += files(get_option('protocols') ? 'engine.c' : 'no_engine.c')
