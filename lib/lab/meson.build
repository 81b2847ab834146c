cold_sources += files('annotate.c', 'bout.c', 'match.c', 'player.c', 'review.c', 'tally.c')
