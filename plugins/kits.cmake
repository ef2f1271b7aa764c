# Gathers what exports copy into bin/kits, where the programs look for it.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_package(nlohmann_json 3.9 REQUIRED)
set(core ${PROJECT_SOURCE_DIR}/engine_core)
set(FOECRAFT_GENERATED ${CMAKE_CURRENT_BINARY_DIR}/generated)

# Each binding's declarations are written from the C headers, so none can fall behind.
file(GLOB generator_inputs CONFIGURE_DEPENDS bindings/*.py ${core}/include/foecraft/*.h)
add_custom_command(
    OUTPUT ${FOECRAFT_GENERATED}/godot_tables.cpp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${FOECRAFT_GENERATED}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/bindings/generate.py
            ${core}/include/foecraft ${FOECRAFT_GENERATED}
    DEPENDS ${generator_inputs}
    VERBATIM)
add_custom_target(foecraft_bindings DEPENDS ${FOECRAFT_GENERATED}/godot_tables.cpp)
add_subdirectory(godot/extension)
add_dependencies(foecraft_godot foecraft_bindings)

get_target_property(json_folders nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
find_path(FOECRAFT_JSON_FOLDER nlohmann/json.hpp HINTS ${json_folders} REQUIRED)
set(json_headers ${CMAKE_CURRENT_BINARY_DIR}/json)
file(COPY ${FOECRAFT_JSON_FOLDER}/nlohmann DESTINATION ${json_headers})

file(GLOB_RECURSE kit_inputs CONFIGURE_DEPENDS
    godot/kit/* love/kit/* unity/kit/* unreal/kit/* ${core}/*.cpp ${core}/*.h
    ${PROJECT_SOURCE_DIR}/installer/licences/*)
# The list changes when a file is removed, which no remaining file's time would show.
file(CONFIGURE OUTPUT kit_inputs.txt CONTENT "${kit_inputs}${FOECRAFT_WINDOWS_BUILD}")

if(FOECRAFT_WINDOWS_BUILD)
    set(windows_libraries
        ${FOECRAFT_WINDOWS_BUILD}/foecraft.dll ${FOECRAFT_WINDOWS_BUILD}/foecraft_godot.dll)
    string(REPLACE ";" "|" launcher "${CMAKE_CXX_COMPILER_LAUNCHER}")
    string(REPLACE "g++" "gcc" mingw_c ${FOECRAFT_MINGW})
    include(ExternalProject)
    ExternalProject_Add(foecraft_for_windows
        SOURCE_DIR ${PROJECT_SOURCE_DIR}/installer/cross_windows
        BINARY_DIR ${FOECRAFT_WINDOWS_BUILD}
        DEPENDS foecraft_bindings
        LIST_SEPARATOR |
        CMAKE_ARGS --log-level=WARNING -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Release
            -DCMAKE_C_COMPILER=${mingw_c} -DCMAKE_CXX_COMPILER=${FOECRAFT_MINGW}
            -DCMAKE_CXX_COMPILER_LAUNCHER=${launcher} "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG -s"
            -DFOECRAFT_UNITY=ALL -DFOECRAFT_WERROR=${FOECRAFT_WERROR}
            -DFOECRAFT_GENERATED=${FOECRAFT_GENERATED} -DFOECRAFT_JSON_HEADERS=${json_headers}
        # One job, as the build around it is using the others.
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --parallel 1
        BUILD_ALWAYS ON
        BUILD_BYPRODUCTS ${windows_libraries}
        INSTALL_COMMAND "")
endif()

add_custom_command(
    OUTPUT kits.stamp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DKITS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/kits
            -DGENERATED=${FOECRAFT_GENERATED}/kits -DJSON=${json_headers} -DSYSTEM=${FOECRAFT_SYSTEM}
            -DRUNTIME=$<TARGET_FILE:foecraft_shared> -DGODOT=$<TARGET_FILE:foecraft_godot>
            -DRUNTIME_NAME=$<TARGET_FILE_PREFIX:foecraft_shared>foecraft${CMAKE_SHARED_LIBRARY_SUFFIX}
            -DSTRIP=${CMAKE_STRIP} -DWINDOWS=${FOECRAFT_WINDOWS_BUILD}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/gather_kits.cmake
    COMMAND ${CMAKE_COMMAND} -E touch kits.stamp
    DEPENDS gather_kits.cmake ${CMAKE_CURRENT_BINARY_DIR}/kit_inputs.txt ${kit_inputs}
            ${generator_inputs} foecraft_shared foecraft_godot ${windows_libraries}
    VERBATIM)
add_custom_target(foecraft_kits ALL DEPENDS kits.stamp)
if(FOECRAFT_WINDOWS_BUILD)
    add_dependencies(foecraft_kits foecraft_for_windows)
endif()
