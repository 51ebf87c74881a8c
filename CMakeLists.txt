cmake_minimum_required(VERSION 3.21)
project(sanko VERSION 0.1.0 DESCRIPTION "Exact answers about games in which positions can repeat" LANGUAGES C CXX)

option(SANKO_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(SANKO_TESTS "Build the tests" OFF)
option(SANKO_BENCHMARKS "Build the benchmarks' baselines" OFF)
option(SANKO_WERROR "Treat compiler warnings as errors" OFF)
option(SANKO_NATIVE "Tune for this machine; the result may not run on another" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
include(GNUInstallDirs)

find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
include(cmake/LinkedLibraries.cmake)

# Gives one of this project's targets its warnings and its view of the private headers.
function(sanko_configure target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    # g++ 12 reports overlaps that cannot happen in std::string's operator+.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${SANKO_WERROR}>:-Werror> $<$<BOOL:${SANKO_NATIVE}>:-march=native>)
  target_link_libraries(${target} PRIVATE
    $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt)
endfunction()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sanko STATIC ${library_sources})
add_library(sanko::sanko ALIAS sanko)
sanko_configure(sanko)
set_target_properties(sanko PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(sanko PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_compile_features(sanko PUBLIC cxx_std_20)
target_include_directories(sanko
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_link_libraries(sanko PRIVATE PkgConfig::SANKO_LINKED Iconv::Iconv Threads::Threads)

# LEMON's headers do not compile as C++20.
file(GLOB_RECURSE lemon_sources CONFIGURE_DEPENDS src/*_lemon.cpp)
set_source_files_properties(${lemon_sources} PROPERTIES COMPILE_OPTIONS -std=c++17)

if(SANKO_PROGRAM)
  add_subdirectory(app)
endif()
if(SANKO_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_executable(mu_torere examples/library/mu_torere.cpp)
  sanko_configure(mu_torere)
  target_link_libraries(mu_torere PRIVATE sanko)
endif()
if(SANKO_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
