# Plugins see only their own interface and engine_core.
add_library(foecraft_plugin_api INTERFACE)
target_include_directories(foecraft_plugin_api INTERFACE .)
target_link_libraries(foecraft_plugin_api INTERFACE foecraft_core)

file(GLOB sources CONFIGURE_DEPENDS movingai/*.cpp pack/*.cpp srd/*.cpp)
add_library(foecraft_plugins STATIC ${sources})
foecraft_target(foecraft_plugins)
target_link_libraries(foecraft_plugins PUBLIC foecraft_plugin_api PRIVATE fmt::fmt)
