eval_table_sources = files(
  'aims.c',
  'evaluator.c',
  'flag_steps.c',
  'material/piece_values.c',
  'weights/estimates.c',
  'weights/families.c',
)
eval_pawn_sources = files('classical/pawns.c')

# The tuner compiles these too.
eval_sources = eval_table_sources + eval_pawn_sources
eval_hot_sources = files('classical/aims/aims.c', 'classical/classical.c')

cold_sources += eval_table_sources
cpu_sources += eval_pawn_sources
hot_sources += eval_hot_sources

subdir('nnue')
