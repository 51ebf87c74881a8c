find_package(CLI11 REQUIRED)

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS *.cpp)
add_executable(sanko_program ${program_sources})
sanko_configure(sanko_program)
set_target_properties(sanko_program PROPERTIES OUTPUT_NAME sanko RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SANKO_VERSION="${PROJECT_VERSION}")
target_include_directories(sanko_program PRIVATE .)
target_link_libraries(sanko_program PRIVATE sanko CLI11::CLI11)
