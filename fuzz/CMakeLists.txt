# A project of its own, since the whole library must be built with clang's instrumentation. See fuzz/run.
cmake_minimum_required(VERSION 3.21)
project(sanko_fuzzers LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer,address,undefined)
add_subdirectory(.. sanko)

foreach(reader sgf edge_list)
  add_executable(${reader}_fuzzer ../tests/fuzz/${reader}_fuzzer.cpp)
  target_include_directories(${reader}_fuzzer PRIVATE ../src)
  target_link_libraries(${reader}_fuzzer PRIVATE sanko)
endforeach()
