# The libraries that exports carry for Windows, built by MinGW on another system.
cmake_minimum_required(VERSION 3.25)
project(FoecraftForWindows LANGUAGES C CXX)

# A copy of those headers, since the folder that they come from also has the other system's own.
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED GLOBAL)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${FOECRAFT_JSON_HEADERS})

set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_subdirectory(../../engine_core engine_core)
add_subdirectory(../../plugins/godot/extension godot)
# From this, Microsoft's `lib` makes an import library of its own kind.
target_link_options(foecraft_shared PRIVATE LINKER:--output-def,${PROJECT_BINARY_DIR}/foecraft.def)
