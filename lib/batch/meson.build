sources += files(
  'actions.c',
  'batch.c',
  'member.c',
  'planes.c',
)
cold_sources += files(
  'crew.c',
  'view.c',
)
