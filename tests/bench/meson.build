foreach name : ['pgn', 'work']
  executable('bench-' + name, name + '.c', dependencies: [variantchess_dep, dependency('threads')])
endforeach
