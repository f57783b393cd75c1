include(GNUInstallDirs)

foreach(program adjutant adjutant-cli)
    if(TARGET ${program})
        install(TARGETS ${program} BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
    endif()
endforeach()

if(WIN32)
    set(manual manual)
else()
    set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/adjutant)
    set(manual ${CMAKE_INSTALL_DOCDIR}/manual)
endif()

# The manual keeps the checkout's shape, with the README for its first page, and brings the files that it links to.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} COMPONENT manual)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual} COMPONENT manual)
configure_file(linked_files.cmake.in linked_files.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/linked_files.cmake COMPONENT manual)

if(NOT UNIX OR APPLE)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
    return()
endif()

install(FILES desktop/adjutant.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES desktop/org.adjutant.Adjutant.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES desktop/adjutant-mime.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages RENAME adjutant.xml)
install(FILES desktop/adjutant.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

# Debian wants these at the best compression and with no date inside, which CMake's own archiver cannot do.
find_program(GZIP gzip REQUIRED)
function(install_compressed file destination)
    cmake_path(GET file FILENAME name)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${compressed}
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()
install_compressed(man/adjutant.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(man/adjutant-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(debian/changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME adjutant)
# Debian requires an address, and the project has none yet. This one is plainly no mailbox.
set(CPACK_PACKAGE_CONTACT "Adjutant <no-reply@adjutant.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "table-side assistant for historical miniature wargames")
set(CPACK_PACKAGE_DESCRIPTION "\
Adjutant runs on the laptop beside a real table. It knows whose phase it is
and which tests are due, shows what each unit needs and why, takes your dice
or rolls its own, and keeps a record of the battle that can be undone,
reviewed and printed. It has no map and measures nothing.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while running, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libzip4, libmicrohttpd12, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, hicolor-icon-theme, shared-mime-info")
include(CPack)
