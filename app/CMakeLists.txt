find_package(CLI11 REQUIRED)
find_package(pugixml REQUIRED)

add_library(foecraft_bundle STATIC bundled_plugins.cpp)
foecraft_target(foecraft_bundle)
target_include_directories(foecraft_bundle PUBLIC .)
target_link_libraries(foecraft_bundle PUBLIC foecraft_plugin_api PRIVATE foecraft_plugins)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(foecraft ${cli_sources})
foecraft_target(foecraft <filesystem> <fmt/format.h>)
target_link_libraries(foecraft PRIVATE foecraft_bundle foecraft_project CLI11::CLI11 pugixml::pugixml)
add_dependencies(foecraft foecraft_example_extension foecraft_kits foecraft-model-reader)

if(NOT FOECRAFT_STUDIO)
    return()
endif()

# The window is a library, so that tests drive the real one.
file(GLOB window_sources CONFIGURE_DEPENDS studio/*)
list(FILTER window_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(foecraft_window STATIC ${window_sources})
foecraft_target(foecraft_window ${FOECRAFT_QT_HEADERS})
set_target_properties(foecraft_window PROPERTIES AUTOMOC ON)
target_link_libraries(foecraft_window PUBLIC foecraft_bundle foecraft_editor)
add_dependencies(foecraft_window foecraft-example-game foecraft_example_extension
    foecraft_kits foecraft-model-reader)

add_executable(foecraft-studio WIN32 studio/main.cpp)
foecraft_target(foecraft-studio)
target_link_libraries(foecraft-studio PRIVATE foecraft_window)
