include(CMakeFindDependencyMacro)
find_dependency(fmt)
include(${CMAKE_CURRENT_LIST_DIR}/LinkedLibraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/sankoTargets.cmake)
