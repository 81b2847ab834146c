sources += files('bytes.c', 'encoding.c', 'memory.c', 'sized.c', 'text.c', 'timer.c')
cold_sources += files('cpu.c', 'error.c', 'parallel.c', 'thread.c')
