sources += files('bytes.c', 'cpu.c', 'encoding.c', 'error.c', 'memory.c', 'sized.c', 'text.c', 'thread.c', 'timer.c')
