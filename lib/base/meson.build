sources += files('cpu.c', 'error.c', 'memory.c', 'text.c', 'thread.c', 'timer.c')
