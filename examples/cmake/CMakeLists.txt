# Finds an installed libvariantchess through pkg-config:
#     cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(minimal C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(variantchess REQUIRED IMPORTED_TARGET variantchess>=1.0)

add_executable(minimal ../minimal.c)
target_link_libraries(minimal PRIVATE PkgConfig::variantchess)
