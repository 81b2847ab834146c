sources += files('cpu.c', 'encoding.c', 'error.c', 'memory.c', 'text.c', 'thread.c', 'timer.c')
