# tests/safety builds the targets, since it replays their inputs with any compiler.
assert(is_variable('fuzz_targets_dep'), 'the fuzzer needs the tests, threads and training')
executable('fuzz', 'main.c', dependencies: fuzz_targets_dep, link_args: '-fsanitize=fuzzer')
