set(program_folder lib/foecraft)
set(manual_folder share/doc/foecraft)
set(made ${CMAKE_CURRENT_BINARY_DIR})

foreach(program foecraft foecraft-studio)
    if(TARGET ${program})
        file(CREATE_LINK ../${program_folder}/${program} ${made}/${program} SYMBOLIC)
        install(FILES ${made}/${program} DESTINATION bin COMPONENT tools)
    endif()
endforeach()

# The command line describes itself.
file(MAKE_DIRECTORY ${made}/completions)
add_custom_command(
    OUTPUT foecraft.1.gz completions/foecraft
    COMMAND foecraft manual > foecraft.1
    COMMAND gzip -9 --no-name --force foecraft.1
    COMMAND foecraft completion > completions/foecraft
    DEPENDS foecraft)
add_custom_target(foecraft_shell_files ALL DEPENDS foecraft.1.gz)
set(made_for_install foecraft_shell_files)
install(FILES ${made}/foecraft.1.gz DESTINATION share/man/man1 COMPONENT tools)
install(FILES ${made}/completions/foecraft DESTINATION share/bash-completion/completions COMPONENT tools)

if(FOECRAFT_STUDIO)
    file(CREATE_LINK foecraft.1.gz ${made}/foecraft-studio.1.gz SYMBOLIC)
    install(FILES ${made}/foecraft-studio.1.gz DESTINATION share/man/man1 COMPONENT tools)
    install(FILES linux/foecraft-studio.desktop DESTINATION share/applications COMPONENT tools)
    install(FILES linux/foecraft.xml DESTINATION share/mime/packages COMPONENT tools)
    install(FILES ../resources/icons/foecraft.svg
        DESTINATION share/icons/hicolor/scalable/apps COMPONENT tools)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads their plugins at run time, so no program's links show them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, hicolor-icon-theme, shared-mime-info")
