sources += files(
  'actions.c',
  'batch.c',
  'crew.c',
  'member.c',
  'planes.c',
)
cold_sources += files(
  'view.c',
)
