# Uses an installed libvariantchess, or else builds the copy in subprojects/variantchess.
project('minimal', 'c')

variantchess = dependency(
  'variantchess',
  version: '>=1.0',
  fallback: 'variantchess',
  default_options: ['default_library=static'],
)

executable('minimal', '../minimal.c', dependencies: variantchess)
