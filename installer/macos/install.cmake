# Untested: nobody has run this on macOS yet. The bundle is not signed.
set(program_folder Foecraft.app/Contents/MacOS)
set(manual_folder Foecraft.app/Contents/Resources)

# vcpkg's libraries are static here, Qt and its plugins too, so nothing needs deploying.
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION Foecraft.app/Contents COMPONENT tools)
install(FILES macos/foecraft.icns DESTINATION ${manual_folder} COMPONENT tools)
set(CPACK_GENERATOR DragNDrop TGZ)
