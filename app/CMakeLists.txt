add_library(adjutant_logging STATIC logging.cpp logging.h)
target_link_libraries(adjutant_logging PUBLIC Qt6::Core spdlog::spdlog)

# The commands are a library, so that tests can call them.
adjutant_library(adjutant_commands FOLDERS cli LINKS adjutant_storage adjutant_documents)
add_executable(adjutant-cli cli_main.cpp)
target_link_libraries(adjutant-cli PRIVATE adjutant_commands)
target_compile_definitions(adjutant-cli PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")

add_executable(adjutant WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(adjutant PRIVATE adjutant_widgets adjutant_logging)
target_compile_definitions(adjutant PRIVATE ADJUTANT_VERSION="${PROJECT_VERSION}")
