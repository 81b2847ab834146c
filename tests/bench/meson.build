foreach name : ['pgn', 'search', 'work']
  executable('bench-' + name, name + '.c', include_directories: '..', dependencies: [variantchess_dep, libm, dependency('threads')])
endforeach
