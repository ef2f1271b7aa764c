# The folder of assets. It has no Qt, so that the command line can use it.
find_package(pugixml REQUIRED)
file(GLOB project_sources CONFIGURE_DEPENDS project/*.cpp sheets/*.cpp versions/*.cpp)
add_library(foecraft_project STATIC ${project_sources})
foecraft_target(foecraft_project <filesystem> <fmt/format.h>)
target_include_directories(foecraft_project PUBLIC .)
target_link_libraries(foecraft_project
    PUBLIC foecraft_preview foecraft_plugin_api
    PRIVATE foecraft_resources pugixml::pugixml ${FOECRAFT_ZIP})

if(NOT FOECRAFT_STUDIO)
    return()
endif()

file(GLOB editor_sources CONFIGURE_DEPENDS
    agents/* arena/* author/* browser/* curves/* debugger/* document/* field/* forms/* look/* phases/* plot/*
    roles/* rules/* simulate/* states/* tables/* transfer/* wizard/*)
add_library(foecraft_editor STATIC ${editor_sources})
foecraft_target(foecraft_editor ${FOECRAFT_QT_HEADERS})
set_target_properties(foecraft_editor PROPERTIES AUTOMOC ON)
target_link_libraries(foecraft_editor
    PUBLIC foecraft_project Qt6::Widgets
    PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 Threads::Threads)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB look_files CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/theme/*.qss)
qt_add_resources(foecraft_editor look PREFIX / BASE ${resources} FILES ${look_files})
