# One program from every source here, built only on request: packaging/benchmark builds and runs it.
find_package(benchmark REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_executable(bare_window EXCLUDE_FROM_ALL probe/bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)
add_library(first_frame MODULE EXCLUDE_FROM_ALL probe/first_frame.cpp)
target_link_libraries(first_frame PRIVATE Qt6::Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(adjutant_benchmarks EXCLUDE_FROM_ALL ${sources})
join_by_folder(adjutant_benchmarks)
target_link_libraries(adjutant_benchmarks PRIVATE widgets_support benchmark::benchmark)
target_precompile_headers(adjutant_benchmarks PRIVATE ${ADJUTANT_CORE_HEADERS} <benchmark/benchmark.h>)
add_dependencies(adjutant_benchmarks adjutant bare_window first_frame)
set_property(SOURCE process_benchmark.cpp PROPERTY COMPILE_DEFINITIONS ADJUTANT_PROGRAM="$<TARGET_FILE:adjutant>"
    BARE_WINDOW="$<TARGET_FILE:bare_window>" FIRST_FRAME="$<TARGET_FILE:first_frame>")
