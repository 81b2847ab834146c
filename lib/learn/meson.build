if get_option('training')
  cold_sources += files('lessons.c', 'model.c', 'rollout.c', 'selfplay.c', 'shard.c', 'trainer.c')
  cpu_sources += files('descent.c')
endif
