# Both libraries hold the same engine. They differ in the host that it is linked with: see host/machine.hpp.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB system_sources CONFIGURE_DEPENDS system/*.cpp)
file(GLOB bare_sources CONFIGURE_DEPENDS host/bare*.cpp)
list(REMOVE_ITEM engine_sources ${system_sources} ${bare_sources})

function(sanko_configure_library target)
  sanko_configure(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(EMSCRIPTEN)
    target_compile_options(${target} PUBLIC -fwasm-exceptions -msimd128)
    target_link_options(${target} PUBLIC -fwasm-exceptions)
  else()
    target_link_libraries(${target} PRIVATE Threads::Threads)
  endif()
endfunction()

# The files that hold the hot loops are compiled alone, so that what is inlined there does not depend on
# their neighbours.
set(compiled_alone
  src/formats/graph/edge_collector.cpp
  src/go/board/board.cpp
  src/go/board/history.cpp
  src/go/life/fight_network.cpp
  src/go/life/prover.cpp
  src/go/solve/score_search.cpp
  src/graph/label/label_game.cpp
  src/graph/solve/bit_search.cpp
  src/graph/solve/matching_lemon.cpp
  src/graph/solve/path_solver.cpp
  src/graph/solve/solve_rule.cpp
  src/search/network.cpp)
list(JOIN compiled_alone | compiled_alone)

# The commands and their prose run once for each answer, so little optimisation is enough, and builds much
# sooner. An audit reports on every game, in text or JSON, so those files are optimised with the rest.
set(prose_sources ${engine_sources})
list(FILTER prose_sources INCLUDE REGEX "/src/(commands|gtp|report(/(board|go|graph|life|score|values))?)/[^/]*$")
list(FILTER prose_sources EXCLUDE REGEX "/json.cpp$")
if(EMSCRIPTEN)
  # A page must be downloaded, so there all but the searches are made small.
  set(prose_sources ${engine_sources})
  list(FILTER prose_sources EXCLUDE REGEX "/src/(go/(board|life|score|solve)|graph/(label|solve)|search)/")
  set(prose_apart src/commands/definitions.cpp)  # The page's modules have lists of their own.
endif()
list(REMOVE_ITEM engine_sources ${prose_sources})
add_library(sanko_prose OBJECT ${prose_sources})
sanko_configure_library(sanko_prose)
sanko_compile_by_folder(sanko_prose "${prose_apart}")
sanko_optimise_little(sanko_prose)

add_library(sanko_objects OBJECT ${engine_sources})
sanko_configure_library(sanko_objects)
sanko_compile_by_folder(sanko_objects "${compiled_alone}")
target_include_directories(sanko_objects SYSTEM PRIVATE ${SANKO_LEMON_INCLUDE_DIR})

set_source_files_properties(gtp/version.cpp PROPERTIES COMPILE_DEFINITIONS SANKO_VERSION="${PROJECT_VERSION}")

# LEMON's headers do not compile as C++20.
set_source_files_properties(graph/solve/matching_lemon.cpp PROPERTIES
  COMPILE_OPTIONS "-std=c++17;-Wno-deprecated-declarations")

add_library(sanko_engine STATIC ${bare_sources} $<TARGET_OBJECTS:sanko_objects> $<TARGET_OBJECTS:sanko_prose>)
add_library(sanko::engine ALIAS sanko_engine)
sanko_configure_library(sanko_engine)
set_target_properties(sanko_engine PROPERTIES EXPORT_NAME engine)

if(SANKO_SYSTEM)
  add_library(sanko STATIC ${system_sources})
  add_library(sanko::sanko ALIAS sanko)
  sanko_configure_library(sanko)
  sanko_compile_by_folder(sanko "")
  target_sources(sanko PRIVATE $<TARGET_OBJECTS:sanko_objects> $<TARGET_OBJECTS:sanko_prose>)
  target_link_libraries(sanko PRIVATE PkgConfig::SANKO_LINKED Iconv::Iconv ${CMAKE_DL_LIBS})
endif()
