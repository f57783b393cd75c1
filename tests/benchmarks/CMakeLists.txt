# One program from every source here, built only on request: packaging/benchmark builds and runs it.
find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(adjutant_benchmarks EXCLUDE_FROM_ALL ${sources})
target_link_libraries(adjutant_benchmarks PRIVATE adjutant_rules benchmark::benchmark Qt6::Widgets Qt6::Test)
foreach(library adjutant_storage adjutant_exchange adjutant_widgets)
    target_link_libraries(adjutant_benchmarks PRIVATE $<TARGET_NAME_IF_EXISTS:${library}>)
endforeach()
set_target_properties(adjutant_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
