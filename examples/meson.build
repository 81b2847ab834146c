subdir('cli')

executable('minimal', 'minimal.c', dependencies: variantchess_dep)
executable('frame-loop', 'frame_loop.c', dependencies: variantchess_dep)
