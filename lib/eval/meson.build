sources += files('evaluator.c', 'pawns.c', 'pieces.c', 'weights.c')
hot_sources += files('evaluate.c')
