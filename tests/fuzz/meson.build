foreach name : ['definitions', 'fen', 'moves', 'pgn']
  executable(
    'fuzz-' + name,
    [name + '.c', 'fuzz.c'],
    dependencies: internal_dep,
    link_args: '-fsanitize=fuzzer',
  )
endforeach
