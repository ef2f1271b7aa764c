# Plugins see only their own interface and engine_core.
add_library(foecraft_plugin_api INTERFACE)
target_include_directories(foecraft_plugin_api INTERFACE .)
target_link_libraries(foecraft_plugin_api INTERFACE foecraft_core)

find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS
    godot/*.cpp love/*.cpp movingai/*.cpp pack/*.cpp srd/*.cpp tiled/*.cpp unity/*.cpp unreal/*.cpp)
add_library(foecraft_plugins STATIC ${sources})
foecraft_target(foecraft_plugins)
target_link_libraries(foecraft_plugins PUBLIC foecraft_plugin_api
    PRIVATE fmt::fmt pugixml::pugixml ZLIB::ZLIB ${FOECRAFT_ZSTD})
include(kits.cmake)

# The examples are plain C99, and see only what a game sees.
function(foecraft_c_target target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wno-missing-field-initializers $<$<BOOL:${FOECRAFT_WERROR}>:-Werror>)
    endif()
endfunction()

add_library(foecraft_example_extension MODULE example_extension/example_extension.c)
foecraft_c_target(foecraft_example_extension)
target_link_libraries(foecraft_example_extension PRIVATE Foecraft::headers)
set_target_properties(foecraft_example_extension PROPERTIES PREFIX "" OUTPUT_NAME example
    SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX}
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/extensions)

add_executable(foecraft_first_decision first_decision/first_decision.c)
foecraft_c_target(foecraft_first_decision)
target_link_libraries(foecraft_first_decision PRIVATE Foecraft::runtime_static)

file(GLOB game_sources CONFIGURE_DEPENDS example_game/*.c)
add_executable(foecraft-example-game ${game_sources})
foecraft_c_target(foecraft-example-game)
target_compile_definitions(foecraft-example-game PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(foecraft-example-game PRIVATE Foecraft::runtime_static $<$<BOOL:${UNIX}>:m>)
