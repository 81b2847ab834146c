sources += files('fen_write.c', 'move_read.c', 'move_write.c')
cold_sources += files('fen_read.c', 'sketch.c')
