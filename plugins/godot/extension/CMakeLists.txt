# The GDExtension: the runtime, and tables by which GDScript calls it. It needs no Godot to build.
add_library(foecraft_godot MODULE
    callables.cpp engine.cpp entry.cpp handles.cpp invocation.cpp variant.cpp
    ${FOECRAFT_GENERATED}/godot_tables.cpp)
set_source_files_properties(${FOECRAFT_GENERATED}/godot_tables.cpp PROPERTIES GENERATED ON)
foecraft_target(foecraft_godot)
target_include_directories(foecraft_godot PRIVATE ../..)
target_link_libraries(foecraft_godot PRIVATE foecraft_core)
set_target_properties(foecraft_godot PROPERTIES CXX_VISIBILITY_PRESET hidden
    SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX})
foecraft_ship_library(foecraft_godot ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
