# What `cmake --install` and CPack put where. The components are `tools`, `runtime` (which
# engine_core installs), `examples` and `windows`.
set(programs foecraft foecraft-example-game foecraft-model-reader)
if(FOECRAFT_STUDIO)
    list(APPEND programs foecraft-studio)
endif()
get_directory_property(version DIRECTORY ../engine_core DEFINITION PROJECT_VERSION)

# The icons for Windows and macOS are resources/icons/foecraft.svg, drawn in their formats.
# The programs find each other, their kits and their extensions in their own folder.
if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
endif()
add_custom_target(foecraft_programs)
add_dependencies(foecraft_programs ${programs} ${made_for_install})
install(TARGETS ${programs} DESTINATION ${program_folder} COMPONENT tools)
install(TARGETS foecraft_example_extension DESTINATION ${program_folder}/extensions COMPONENT tools)
install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/kits DESTINATION ${program_folder} COMPONENT tools)
install(FILES ../README.md ../LICENSE copyright DESTINATION ${manual_folder} COMPONENT tools)
install(DIRECTORY ../docs DESTINATION ${manual_folder} COMPONENT tools)

install(DIRECTORY ../plugins/example_extension ../plugins/example_game ../plugins/first_decision
    DESTINATION examples COMPONENT examples EXCLUDE_FROM_ALL)
install(FILES ../LICENSE licences/NOTICES.txt ../docs/integration.md
    DESTINATION . COMPONENT examples EXCLUDE_FROM_ALL)
if(FOECRAFT_WINDOWS_BUILD)
    set(only_in_zip COMPONENT windows EXCLUDE_FROM_ALL)
    install(FILES ${FOECRAFT_WINDOWS_BUILD}/foecraft.dll DESTINATION bin ${only_in_zip})
    install(FILES ${FOECRAFT_WINDOWS_BUILD}/libfoecraft.dll.a ${FOECRAFT_WINDOWS_BUILD}/foecraft.def
        DESTINATION lib ${only_in_zip})
    install(DIRECTORY ../engine_core/include DESTINATION . ${only_in_zip} PATTERN version.h EXCLUDE)
    list(APPEND CPACK_GENERATOR ZIP)
endif()

set(CPACK_PACKAGE_NAME foecraft)
set(CPACK_PACKAGE_VERSION ${version})
set(CPACK_PACKAGE_VENDOR "The Foecraft contributors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Studio in which game designers author and debug enemy AI")
set(CPACK_PACKAGE_DESCRIPTION "Shape what each unit wants and how well it plays, simulate a party against it,
ask why it did what it did, and export it to Godot, LÖVE, Unity, Unreal or C.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/packages.cmake)
set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_CURRENT_SOURCE_DIR}/copyright)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME ${FOECRAFT_SYSTEM})
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_FOECRAFT_BUILD ${PROJECT_BINARY_DIR})
include(CPack)
