suite_sources = files('solver.c')
suite_deps = [internal_dep]
