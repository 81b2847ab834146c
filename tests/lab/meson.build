suite_sources = files('main.c', 'match.c', 'review.c', 'tally.c')
suite_deps = [internal_dep]
