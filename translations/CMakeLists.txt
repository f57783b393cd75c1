find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# A language is a folder of catalogues, one for each area of the tree, compiled together and embedded.
file(GLOB languages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */language.toml)
list(TRANSFORM languages REPLACE "/.*" "")
foreach(language IN LISTS languages)
    file(GLOB catalogues CONFIGURE_DEPENDS ${language}/*.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/adjutant_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogues} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogues} -qm ${compiled})
    qt_add_resources(adjutant_core translations_${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${compiled})
endforeach()
