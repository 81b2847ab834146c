# The tuner compiles these too.
eval_sources = files('evaluator.c', 'pawns.c', 'pieces.c', 'weights.c')
eval_hot_sources = files('evaluate.c')

sources += eval_sources
hot_sources += eval_hot_sources
