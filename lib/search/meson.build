sources += files('budget.c', 'level.c', 'search.c', 'step.c', 'style.c', 'table.c', 'worker.c')
hot_sources += files('tree.c')
