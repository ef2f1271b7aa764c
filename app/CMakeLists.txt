find_package(CLI11 REQUIRED)

add_library(foecraft_bundle STATIC bundled_plugins.cpp)
foecraft_target(foecraft_bundle)
target_include_directories(foecraft_bundle PUBLIC .)
target_link_libraries(foecraft_bundle PUBLIC foecraft_plugin_api PRIVATE foecraft_plugins)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(foecraft ${cli_sources})
foecraft_target(foecraft <filesystem> <fmt/format.h>)
target_link_libraries(foecraft PRIVATE foecraft_bundle foecraft_project CLI11::CLI11)
