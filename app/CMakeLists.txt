add_library(adjutant_logging STATIC logging.cpp logging.h)
target_link_libraries(adjutant_logging PUBLIC Qt6::Core spdlog::spdlog)

add_library(adjutant_platform STATIC platform.cpp platform.h)
target_link_libraries(adjutant_platform PUBLIC Qt6::Gui ${CMAKE_DL_LIBS})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND TARGET Qt6::DBus) # Qt Gui brings it in, for screen readers
    target_link_libraries(adjutant_platform PRIVATE Qt6::DBus)
endif()
if(WIN32) # the manifest, the icon and the version, in every program that links this
    enable_language(RC)
    configure_file(windows/adjutant.rc.in adjutant.rc @ONLY)
    add_library(adjutant_rc OBJECT ${CMAKE_CURRENT_BINARY_DIR}/adjutant.rc)
    target_link_libraries(adjutant_platform INTERFACE $<TARGET_OBJECTS:adjutant_rc>)
    add_dependencies(adjutant_platform adjutant_rc)
endif()

# The commands are a library, so that tests can call them.
adjutant_library(adjutant_commands FOLDERS cli LINKS adjutant_storage adjutant_documents adjutant_phone)
add_executable(adjutant-cli cli_main.cpp)
target_link_libraries(adjutant-cli PRIVATE adjutant_commands adjutant_platform)
target_compile_definitions(adjutant-cli PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")

add_executable(adjutant WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(adjutant PRIVATE adjutant_widgets adjutant_logging adjutant_platform)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The loader looks for every symbol in each library in turn, and nearly all are in these.
    target_link_options(adjutant PRIVATE $<TARGET_FILE:Qt6::Core> $<TARGET_FILE:Qt6::Gui> $<TARGET_FILE:Qt6::Widgets>)
endif()
set_target_properties(adjutant PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_compile_definitions(adjutant PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")
