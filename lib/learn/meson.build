if get_option('training')
  cold_sources += files(
    'model.c',
    'rollout.c',
    'selfplay.c',
    'shape.c',
    'shard.c',
    'trainer.c',
  )
  sources += files('dataset.c', 'loader.c', 'optimiser.c', 'packing.c', 'replay.c')
  cpu_sources += files('backprop.c')
endif
