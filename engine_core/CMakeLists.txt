# What a game ships. It needs only the standard library and nlohmann/json, and builds on its own.
cmake_minimum_required(VERSION 3.22)
project(FoecraftCore VERSION 0.1.0 LANGUAGES C CXX)

option(FOECRAFT_LINK "Include the link to the studio. Without it, the runtime has no socket code" ON)

include(cmake/foecraft_target.cmake)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.9 REQUIRED)
endif()
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    assets/*.cpp base/*.cpp battle/*.cpp brain/*.cpp capi/*.cpp difficulty/*.cpp formula/*.cpp
    options/*.cpp realtime/*.cpp space/*.cpp tally/*.cpp trace/*.cpp world/*.cpp)
set(system_libraries Threads::Threads ${CMAKE_DL_LIBS})
if(FOECRAFT_LINK AND WIN32)
    list(APPEND system_libraries ws2_32)
endif()

# What runs once a load or once a battle is most of the code, and is built for size. What runs for
# every decision gains from further inlining.
set(seldom_run
    "(assets|difficulty|world)/[^/]+" "base/json_[^/]+" "tally/tally_document" "brain/explanation"
    "battle/(deployment|reference|referee_cues|staging)" "formula/(compiler|lexer)"
    "trace/(batch_desk|breakpoints|json_io|link_server|situation_document|socket|trace_file)"
    "capi/(action_[^/]+|world_[^/]+|batch_battle|events|extensions|game_battle)"
    "capi/(battle|difficulty|ground|node|pack|referee|runtime)_api")
list(JOIN seldom_run | seldom_run)
set(cold_sources ${sources})
list(FILTER cold_sources INCLUDE REGEX "/(${seldom_run})\\.cpp$")
list(FILTER cold_sources EXCLUDE REGEX "/assets/scalar\\.cpp$")
list(REMOVE_ITEM sources ${cold_sources})
set(hot_sources ${sources})
list(FILTER hot_sources INCLUDE REGEX "/(assets|battle|brain|options|space)/[^/]+$")

# The static library. Within this project it also gives the internal C++ headers. The cold part is a
# target of its own because a precompiled header is valid for one kind of optimisation only.
add_library(foecraft_core_cold OBJECT ${cold_sources})
add_library(foecraft_core STATIC ${sources} $<TARGET_OBJECTS:foecraft_core_cold>)
foreach(part foecraft_core foecraft_core_cold)
    foecraft_target(${part})
    target_compile_definitions(${part} PRIVATE
        FOECRAFT_BUILDING $<$<NOT:$<BOOL:${FOECRAFT_LINK}>>:FOECRAFT_NO_LINK>)
    target_include_directories(${part}
        PRIVATE $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(${part} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_link_libraries(${part} PRIVATE ${system_libraries})
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        target_compile_options(${part} PRIVATE -ffunction-sections -fdata-sections)
    elseif(MINGW)
        target_compile_options(${part} PRIVATE -Wa,-mbig-obj)
    endif()
endforeach()
set_target_properties(foecraft_core PROPERTIES OUTPUT_NAME foecraft_static)
if(NOT MSVC)
    target_compile_options(foecraft_core_cold PRIVATE $<$<CONFIG:Release>:-Os>)
    # A source with options of its own is never joined to others.
    if(NOT FOECRAFT_UNITY STREQUAL ALL)
        set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
    endif()
endif()

# The shared library exports the C API and nothing else.
add_library(foecraft_shared SHARED
    $<TARGET_OBJECTS:foecraft_core> $<TARGET_OBJECTS:foecraft_core_cold>)
set_target_properties(foecraft_shared PROPERTIES
    OUTPUT_NAME foecraft EXPORT_NAME runtime LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION} SOVERSION 1)
target_include_directories(foecraft_shared INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(foecraft_shared PRIVATE ${system_libraries})
foecraft_ship_library(foecraft_shared ${PROJECT_SOURCE_DIR}/cmake/exports.map)

# The same static library, as a game sees it: with the C headers alone.
add_library(foecraft_static INTERFACE)
target_include_directories(foecraft_static INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(foecraft_static INTERFACE $<LINK_ONLY:foecraft_core>)
# An extension links with nothing.
add_library(foecraft_headers INTERFACE)
target_include_directories(foecraft_headers INTERFACE ${PROJECT_SOURCE_DIR}/include)
add_library(Foecraft::runtime ALIAS foecraft_shared)
add_library(Foecraft::runtime_static ALIAS foecraft_static)
add_library(Foecraft::headers ALIAS foecraft_headers)

# The package: cmake --install BUILD --component runtime
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Foecraft)
# A project in C alone has no C++ linker to bring these in.
set(static_needs ${system_libraries} ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM static_needs ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
configure_package_config_file(cmake/FoecraftConfig.cmake.in FoecraftConfig.cmake
    INSTALL_DESTINATION ${package} PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(FoecraftConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS foecraft_shared EXPORT FoecraftTargets COMPONENT runtime)
install(TARGETS foecraft_core COMPONENT runtime)
install(EXPORT FoecraftTargets NAMESPACE Foecraft:: DESTINATION ${package} COMPONENT runtime)
install(FILES ${PROJECT_BINARY_DIR}/FoecraftConfig.cmake ${PROJECT_BINARY_DIR}/FoecraftConfigVersion.cmake
    DESTINATION ${package} COMPONENT runtime)
install(DIRECTORY include/foecraft TYPE INCLUDE COMPONENT runtime PATTERN version.h EXCLUDE)
