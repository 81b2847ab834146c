sources += files('fen_read.c', 'fen_write.c', 'move_read.c', 'move_write.c', 'sketch.c')
