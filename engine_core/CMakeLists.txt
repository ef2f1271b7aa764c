# What a game ships. It needs only the standard library and nlohmann/json, and builds on its own.
cmake_minimum_required(VERSION 3.22)
project(FoecraftCore LANGUAGES CXX)

include(cmake/foecraft_target.cmake)
find_package(nlohmann_json 3.9 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    assets/*.cpp base/*.cpp battle/*.cpp brain/*.cpp difficulty/*.cpp formula/*.cpp
    options/*.cpp space/*.cpp trace/*.cpp)
add_library(foecraft_core STATIC ${sources})
foecraft_target(foecraft_core)
target_include_directories(foecraft_core PUBLIC . include)
target_link_libraries(foecraft_core PRIVATE nlohmann_json::nlohmann_json)

# What runs for every decision gains from the further inlining; the rest only takes longer to build.
if(NOT MSVC)
    list(FILTER sources INCLUDE REGEX "/(battle|brain|options|space)/[^/]+$")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
