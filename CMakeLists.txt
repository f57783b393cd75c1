cmake_minimum_required(VERSION 3.25)
project(Adjutant VERSION 0.2.0 DESCRIPTION "A table-side assistant for historical miniature wargames" LANGUAGES CXX)

option(ADJUTANT_TESTS "Build the tests and benchmarks" ON)
option(ADJUTANT_STRICT "Treat the libraries' warnings as errors" ON)

include(cmake/Toolchain.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql PrintSupport)
find_package(spdlog REQUIRED)

# Dependencies point one way: app → widgets → phone → storage, documents → table → rules → core.
add_subdirectory(model)
add_subdirectory(translations)
add_subdirectory(phone)
if(NOT MSVC)
    # From here on the time is spent inside Qt, and small code is a third quicker to compile.
    add_compile_options($<$<CONFIG:Release>:-Os>)
endif()
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)

if(ADJUTANT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
