file(GLOB_RECURSE embedded CONFIGURE_DEPENDS styles/*.json templates/*.json)
# The list changes when a file is removed, which no remaining file's time would show.
file(CONFIGURE OUTPUT embedded.txt CONTENT "${embedded}")
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=embedded_files.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake ${embedded} ${CMAKE_CURRENT_BINARY_DIR}/embedded.txt
    VERBATIM)
add_library(foecraft_resources STATIC embedded_files.cpp)
target_compile_features(foecraft_resources PUBLIC cxx_std_20)
target_include_directories(foecraft_resources PUBLIC .)
