# FOECRAFT_SYSTEM names this system as exports do, such as linux-x86_64.
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" FOECRAFT_SYSTEM)
string(REPLACE darwin macos FOECRAFT_SYSTEM ${FOECRAFT_SYSTEM})
string(REPLACE amd64 x86_64 FOECRAFT_SYSTEM ${FOECRAFT_SYSTEM})
string(REPLACE aarch64 arm64 FOECRAFT_SYSTEM ${FOECRAFT_SYSTEM})

# FOECRAFT_WINDOWS_BUILD is where MinGW builds the Windows libraries, if it does.
if(FOECRAFT_WINDOWS_LIBRARIES AND NOT WIN32)
    find_program(FOECRAFT_MINGW NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++)
    if(FOECRAFT_MINGW)
        set(FOECRAFT_WINDOWS_BUILD ${PROJECT_BINARY_DIR}/for-windows)
    else()
        message(WARNING "MinGW is not here, so exports will have no library for Windows.")
    endif()
endif()
