eval_table_sources = files('evaluator.c', 'pieces.c', 'sight_tables.c', 'weights.c')
eval_pawn_sources = files('pawns.c')

# The tuner compiles these too.
eval_sources = eval_table_sources + eval_pawn_sources
eval_hot_sources = files('evaluate.c')
eval_grid_sources = files('sight.c')

cold_sources += eval_table_sources + files('inputs.c', 'network.c')
sources += eval_pawn_sources
hot_sources += eval_hot_sources + files('inference.c')
grid_sources += eval_grid_sources

networks = get_option('networks') ? files('networks/anarch.network', 'networks/chess.network') : []
cold_sources += custom_target(
  'networks',
  output: 'networks.c',
  command: [import('python').find_installation(), files('networks/embed.py'), '@OUTPUT@', networks],
)
