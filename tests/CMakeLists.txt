find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
if(NOT CMAKE_CROSSCOMPILING) # packaging/windows builds neither library
    find_package(rapidcheck REQUIRED)
    add_subdirectory(benchmarks)
endif()
include(GoogleTest)

# Tests are many and short, so they are compiled for a quick build and not for a quick run.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
add_link_options(${ADJUTANT_TESTS_LINK_OPTIONS})

# What model tests share, and what window tests share. Each also carries its tests' precompiled headers.
adjutant_library(model_support FOLDERS support/model LINKS adjutant_storage adjutant_documents Qt6::Gui GTest::gmock
    $<TARGET_NAME_IF_EXISTS:rapidcheck> HEADERS <gmock/gmock.h> <QTemporaryDir>)
adjutant_library(widgets_support FOLDERS support/widgets LINKS adjutant_widgets model_support Qt6::Test
    HEADERS <gmock/gmock.h> <QTemporaryDir> <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QPushButton> <QTest>)

# A program with a main() of its own must be able to leave these out.
set_source_files_properties(support/model/main.cpp support/widgets/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# One program for each folder that holds tests: tests/model/rules/wab/ makes model_rules_wab_tests.
file(GLOB_RECURSE all_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM all_tests REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(REMOVE_ITEM folders model/power)
endif()
foreach(folder IN LISTS folders)
    string(REPLACE "/" "_" program ${folder}_tests)
    set(support model_support)
    if(folder MATCHES "^widgets")
        set(support widgets_support)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${program} ${sources})
    join_by_folder(${program})
    target_link_libraries(${program} PRIVATE ${support})
    if(WIN32) # for the manifest
        target_link_libraries(${program} PRIVATE adjutant_platform)
    endif()
    target_precompile_headers(${program} REUSE_FROM ${support})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_subdirectory(fuzz)

if(TARGET model_power_tests) # its own fsync and the like must be the ones that SQLite finds
    target_link_options(model_power_tests PRIVATE -rdynamic)
    target_link_libraries(model_power_tests PRIVATE ${CMAKE_DL_LIBS})
endif()

target_link_libraries(phone_tests PRIVATE adjutant_phone)
target_link_libraries(model_roster_tests PRIVATE ${ZIP_LIBRARY}) # they make zip files

# The command line is tested in the same process, and as the real program.
target_link_libraries(app_tests PRIVATE adjutant_commands adjutant_logging)
add_dependencies(app_tests adjutant-cli)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

# python_test(NAME SCRIPT [ARGUMENT...])
function(python_test name script)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
endfunction()

# command_line_tests(PREFIX SCRIPT FOLDER): one test for each file of cases in the folder, so that they run side by side.
function(command_line_tests prefix script folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.jsonl)
    if(NOT files)
        message(FATAL_ERROR "tests/${folder} holds no file of cases")
    endif()
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        python_test(${prefix}.${name} ${script} $<TARGET_FILE:adjutant-cli> ${file})
    endforeach()
endfunction()

python_test(TranslationCatalogue translations/catalogue_test.py)
python_test(Packaging.Manual packaging/manual_test.py ${PROJECT_BINARY_DIR})
python_test(Packaging.Run packaging/run_test.py)
python_test(IncludeChecker ../.ci/check_includes_test.py)
python_test(Released.Replayer released/replies_test.py)
command_line_tests(Released released/replay.py released/recordings)
command_line_tests(Acceptance acceptance/rulings.py acceptance)
python_test(Acceptance.battles acceptance/battles.py $<TARGET_FILE:adjutant-cli>)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    python_test(Phones.serve phone/serve_test.py $<TARGET_FILE:adjutant-cli>)
    # Debian's own Python is the one that has its selenium.
    add_test(NAME Phones.page
        COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/phone/page_test.py $<TARGET_FILE:adjutant-cli>)
endif()
