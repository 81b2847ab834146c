sources += files('ending.c', 'move.c', 'playfield.c')
hot_sources += files('table.c')
subdir('bitboard')
subdir('grid')
