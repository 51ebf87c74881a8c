# The plain textbook programs that sanko is measured against, and the generator of benchmark graphs.
file(GLOB baselines CONFIGURE_DEPENDS baselines/*.cpp)
foreach(source IN LISTS baselines)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  sanko_configure(${name})
endforeach()
