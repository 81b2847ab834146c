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
  'clicks.c',
  'epd.c',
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
  'variant.c',
)
cold_sources += get_option('training') ? files('selfplay.c', 'trainer.c') : files('no_training.c')
cold_sources += files(get_option('present') ? ['picture.c', 'report.c', 'rulebook.c'] : 'no_present.c')
cold_sources += files(get_option('protocols') ? 'engine.c' : 'no_protocols.c')
