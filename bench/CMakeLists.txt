# The plain textbook programs that sanko is measured against, and the generator of benchmark graphs.
file(GLOB baselines CONFIGURE_DEPENDS baselines/*.cpp)
foreach(source IN LISTS baselines)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  sanko_configure(${name})
endforeach()

add_executable(explore tables/explore.cpp)
sanko_configure(explore)
target_link_libraries(explore PRIVATE sanko)

# Makes the networks' weights. It is linted with the rest, but built only on request.
file(GLOB training_sources CONFIGURE_DEPENDS training/*.cpp)
add_executable(train_network EXCLUDE_FROM_ALL ${training_sources})
sanko_configure(train_network)
target_compile_options(train_network PRIVATE -O3 -ffast-math -fno-finite-math-only -march=native
  $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mprefer-vector-width=512>)
target_include_directories(train_network PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(train_network PRIVATE sanko)

# The same for src/go/solve/order_weights.inc.
add_executable(fit_order EXCLUDE_FROM_ALL order/fit_order.cpp)
sanko_configure(fit_order)
target_include_directories(fit_order PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fit_order PRIVATE sanko)
