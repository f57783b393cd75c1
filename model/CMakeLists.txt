adjutant_library(adjutant_core FOLDERS base dice procedure army battle odds LINKS Qt6::Core)

adjutant_library(adjutant_rules FOLDERS rules LINKS adjutant_core)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(adjutant_rules resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# storage

# exchange
