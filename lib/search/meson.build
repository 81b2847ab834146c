sources += files('step.c', 'table.c', 'worker.c')
cold_sources += files('budget.c', 'level.c', 'search.c', 'style.c')
hot_sources += files('tree.c')
