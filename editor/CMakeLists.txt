# The folder of assets. It has no Qt, so that the command line can use it.
file(GLOB project_sources CONFIGURE_DEPENDS project/*.cpp)
add_library(foecraft_project STATIC ${project_sources})
foecraft_target(foecraft_project <filesystem> <fmt/format.h>)
target_include_directories(foecraft_project PUBLIC .)
target_link_libraries(foecraft_project
    PUBLIC foecraft_preview foecraft_plugin_api
    PRIVATE foecraft_resources)
