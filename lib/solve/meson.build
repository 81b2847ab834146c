sources += files(
  'directory.c',
  'examiner.c',
  'indexing.c',
  'lookahead.c',
  'men.c',
  'retrograde.c',
  'tablebase.c',
)
cold_sources += files(
  'endings.c',
  'estimate.c',
  'frontier.c',
  'graph.c',
  'job.c',
  'roots.c',
  'solution.c',
  'solve.c',
  'survey.c',
  'symmetry.c',
  'table_file.c',
)
