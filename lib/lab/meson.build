cold_sources += files(
  'annotate.c',
  'chances.c',
  'key_set.c',
  'match.c',
  'match_game.c',
  'player.c',
  'review.c',
  'statistics.c',
)
if get_option('present')
  cold_sources += files(
    'report/findings.c',
    'report/games.c',
    'report/json.c',
    'report/measures.c',
    'report/mirror.c',
    'report/page.c',
    'report/plots.c',
    'report/report.c',
    'report/terms.c',
  )
endif
