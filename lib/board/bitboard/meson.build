cold_sources += files('tables.c')
bitboard_sources += files('moves.c', 'perft.c', 'position.c')
