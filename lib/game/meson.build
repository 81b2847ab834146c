sources += files(
  'clock.c',
  'find.c',
  'game.c',
  'game_text.c',
  'outcome.c',
  'repetition.c',
)
cold_sources += files(
  'chance.c',
  'inquiry.c',
  'reach.c',
  'refusal.c',
  'refusal_special.c',
  'setup.c',
  'variant.c',
)
