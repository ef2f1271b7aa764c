# Untested: nobody has run this on Windows yet.
set(program_folder bin)
set(manual_folder doc)

foreach(program IN LISTS programs)
    target_sources(${program} PRIVATE windows/utf8.manifest)
endforeach()
set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT tools)
include(InstallRequiredSystemLibraries)
if(FOECRAFT_STUDIO)
    target_sources(foecraft-studio PRIVATE windows/icon.rc)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\" -svg --no-translations
        --dir \"\${CMAKE_INSTALL_PREFIX}/bin\" \"$<TARGET_FILE:foecraft-studio>\"
        COMMAND_ERROR_IS_FATAL ANY)" COMPONENT tools)
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_EXECUTABLES foecraft-studio Foecraft)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Foecraft)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKCR ".foelog" "" "Foecraft.Log"
    WriteRegStr HKCR ".foetrace" "" "Foecraft.Log"
    WriteRegStr HKCR "Foecraft.Log\shell\open\command" "" '"$INSTDIR\bin\foecraft-studio.exe" "%1"']])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKCR ".foelog"
    DeleteRegKey HKCR ".foetrace"
    DeleteRegKey HKCR "Foecraft.Log"]])
