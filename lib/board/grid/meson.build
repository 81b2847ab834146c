sources += files('chase.c', 'checkers.c', 'goal.c', 'lanes.c', 'tables.c')
grid_sources += files('attack.c', 'moves.c', 'perft.c', 'position.c', 'special.c')
