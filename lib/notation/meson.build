sources += files('fen_write.c', 'move_read.c', 'move_write.c', 'notation.c')
cold_sources += files('cursor.c', 'epd.c', 'fen_read.c', 'japanese.c', 'raw_position.c', 'wxf.c')
