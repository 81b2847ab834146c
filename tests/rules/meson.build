suite_sources = files('definitions.c')
