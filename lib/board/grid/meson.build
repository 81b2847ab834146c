sources += files('chase.c', 'checkers.c', 'goal.c')
cold_sources += files('lanes.c', 'tables.c')
grid_sources += files('attack.c', 'moves.c', 'perft.c', 'position.c', 'special.c')
