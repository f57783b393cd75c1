set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let ccache work with precompiled headers, and share its results between checkouts.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Aggregates are built by naming only the members that matter.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    add_compile_options(-Wno-deprecated-declarations) # libstdc++ 12 trips it in its own stable_sort
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # As Debian hardens its own programs: this one reads other people's files.
    add_compile_options("$<$<CONFIG:Release>:-fstack-protector-strong>")
    add_link_options("$<$<CONFIG:Release>:-pie;LINKER:-z,relro,-z,now,--as-needed>")
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Most of a file's time would go on the same templates of Qt's. The core's headers bring them in, and nearly every file
# includes those anyway, so precompiling them costs an edit little.
set(ADJUTANT_CORE_HEADERS <algorithm> <array> <functional> <memory> <optional> <random> <span> <variant>
    <QDateTime> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QLineF> <QRegularExpression> <QSet>
    ${PROJECT_SOURCE_DIR}/model/base/json.h ${PROJECT_SOURCE_DIR}/model/battle/play.h
    ${PROJECT_SOURCE_DIR}/model/battle/scenario.h ${PROJECT_SOURCE_DIR}/model/battle/session.h)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp") # or one from ccache would seem out of date
endif()

set(ADJUTANT_JOINED ${CMAKE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD OFF) # but for the targets that ask

# join_by_folder(TARGET): in a unity build each folder is compiled as one file, which shares the work on templates.
# So the names that a file keeps to itself must differ from those of its neighbours.
function(join_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
        cmake_path(GET path PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD "${ADJUTANT_JOINED}" UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()
if(ADJUTANT_JOINED AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-subobject-linkage) # it takes the joined sources for headers
endif()

# adjutant_library(NAME FOLDERS folder... [LINKS target...] [HEADERS header...]): every source under the folders.
function(adjutant_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS;HEADERS")
    set(sources)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    add_library(${name} STATIC ${sources})
    join_by_folder(${name})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE ${ADJUTANT_CORE_HEADERS} ${arg_HEADERS})
    set_target_properties(${name} PROPERTIES COMPILE_WARNING_AS_ERROR ${ADJUTANT_STRICT})
endfunction()

# link_late(TARGET SOURCE LIBRARY): the one source that calls the library does so through model/base/late_library.h.
function(link_late target source library)
    file(REAL_PATH ${library} file)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND file MATCHES "([^/]+\\.so\\.[0-9]+)[.0-9]*$")
        set_property(SOURCE ${source} APPEND PROPERTY COMPILE_DEFINITIONS "ADJUTANT_LATE_LIBRARY=\"${CMAKE_MATCH_1}\"")
    else()
        target_link_libraries(${target} PUBLIC ${library})
    endif()
endfunction()
