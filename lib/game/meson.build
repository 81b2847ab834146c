sources += files(
  'clock.c',
  'find.c',
  'game.c',
  'game_text.c',
  'inquiry.c',
  'outcome.c',
  'reach.c',
  'refusal.c',
  'refusal_special.c',
  'repetition.c',
  'setup.c',
  'variant.c',
)
