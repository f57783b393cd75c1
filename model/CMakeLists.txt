adjutant_library(adjutant_core FOLDERS base dice procedure army battle lists odds LINKS Qt6::Core)
# Precompiled headers pass for system headers, which get no warnings and no clang-tidy. These two files read them all.
set_source_files_properties(battle/scenario.cpp battle/session.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

adjutant_library(adjutant_rules FOLDERS rules house LINKS adjutant_core)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(adjutant_rules resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

adjutant_library(adjutant_table FOLDERS table LINKS adjutant_rules)
adjutant_library(adjutant_storage FOLDERS storage LINKS adjutant_table Qt6::Sql)

# libzip's own CMake package demands its command-line tools, and libcsv and FreeXL have none.
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(FREEXL_LIBRARY freexl REQUIRED)
adjutant_library(adjutant_documents FOLDERS print roster report reference
    LINKS adjutant_table Qt6::Gui ${CSV_LIBRARY} ${FREEXL_LIBRARY})
link_late(adjutant_documents roster/archive.cpp ${ZIP_LIBRARY})
