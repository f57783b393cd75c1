# Joins Qt's sources into groups, which about halves its build. Qt 6.4 cannot do this itself.
# It also leaves one file out, and adds one.

# Each of these defines a name or a macro that would clash with another file of its group.
set(compiled_alone
    archdetect qglobal qhash qlogging qrandom qmetaobjectbuilder qsocketnotifier qstring qunicodetools qurlidna qurlquery
    qcborstreamwriter qteamcitylogger qwindowsysteminterface
    qicon qpixmapcache qpkmhandler qplatformintegrationfactory qpaintengine_raster qpathclipper qregion qcssparser
    qwindowsfontengine qplaintextedit qfusionstyle qcalendarwidget qstylesheetstyle qsidebar qaccessiblewidgets
    qwindowscontext qwindowsdialoghelpers qwindowspointerhandler
)

function(join_sources target)
    get_target_property(sources ${target} SOURCES)
    get_target_property(folder ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "3rdparty/|^${CMAKE_BINARY_DIR}/")
    set(count 0)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        cmake_path(GET source STEM name)
        math(EXPR group "${count} / 14")
        math(EXPR count "${count} + 1")
        # Such a file sets macros before its first include.
        get_source_file_property(special ${source} TARGET_DIRECTORY ${target} SKIP_PRECOMPILE_HEADERS)
        if(NOT special AND NOT name IN_LIST compiled_alone)
            set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

function(join_all_sources)
    foreach(target Core Gui Widgets Sql PrintSupport Test QWindowsIntegrationPlugin QOffscreenIntegrationPlugin)
        join_sources(${target})
        if(NOT target STREQUAL "Core") # memory is cheaper than the compiler's collecting of it
            target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=1500000)
        endif()
    endforeach()
    # It serves only programs that were built for Qt 6.2, and does not compile without tool bars.
    set_source_files_properties(${CMAKE_SOURCE_DIR}/src/widgets/compat/removed_api.cpp TARGET_DIRECTORY Widgets
        PROPERTIES HEADER_FILE_ONLY ON)
    set(thread_exit ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/thread_exit.c)
    target_sources(Core PRIVATE ${thread_exit})
    set_source_files_properties(${thread_exit} TARGET_DIRECTORY Core PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    set_target_properties(BundledHarfbuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()
cmake_language(DEFER CALL join_all_sources)
