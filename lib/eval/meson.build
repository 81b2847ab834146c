# The tuner compiles these too.
eval_sources = files('evaluator.c', 'pawns.c', 'pieces.c', 'sight_tables.c', 'weights.c')
eval_hot_sources = files('evaluate.c')
eval_grid_sources = files('sight.c')

sources += eval_sources
hot_sources += eval_hot_sources
grid_sources += eval_grid_sources
