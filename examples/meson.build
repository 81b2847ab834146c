subdir('cli')

executable('minimal', 'minimal.c', dependencies: variantchess_dep)
executable('frame-loop', 'frame_loop.c', dependencies: variantchess_dep)
if threads.found() and host_machine.system() != 'windows'
  executable('referee', 'referee.c', dependencies: [variantchess_dep, threads])
endif
