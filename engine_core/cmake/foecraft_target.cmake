include_guard(GLOBAL)
include(CheckLinkerFlag)

option(FOECRAFT_WERROR "Treat compiler warnings as errors" OFF)
set(FOECRAFT_UNITY NONE CACHE STRING
    "Which sources are compiled a folder together, which is quicker from cold: NONE, MOST or ALL")

# Compiles a target's sources a dozen of one folder at a time, which spares most of the work on
# headers. The files of one folder must therefore not share a private name.
function(foecraft_join_sources target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        list(APPEND in_${folder} ${source})
        list(LENGTH in_${folder} count)
        math(EXPR dozen "(${count} - 1) / 12")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}${dozen})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes a source that is included for a header, whose private types would be a mistake.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Gives a target the language level, the warnings and the floating-point rules that determinism
# rests on. Further arguments are headers to precompile along with the common standard ones.
function(foecraft_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    endif()
    if(MSVC)
        # 5030 is for GCC's attributes, which only tune.
        target_compile_options(${target} PRIVATE /W4 /wd5030 /bigobj /fp:precise /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -fno-math-errno -fno-trapping-math
            # Without it, position-independent code inlines no function of its own file.
            -fno-semantic-interposition
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wno-missing-field-initializers -Wnon-virtual-dtor
            $<$<BOOL:${FOECRAFT_WERROR}>:-Werror>
            # GCC 12 reports an impossible overlap in "literal" + std::string (GCC bug 105329).
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
            # Clang takes a call within libstdc++ 12's own std::stable_sort for ours.
            $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
            # Lets ccache keep Clang's precompiled headers.
            "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    endif()
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string>
        <variant> <vector> ${ARGN})
    if(NOT FOECRAFT_UNITY STREQUAL NONE)
        foecraft_join_sources(${target})
    endif()
endfunction()

# Links a library that games ship: small, with few symbols, and needing only what its system has.
function(foecraft_ship_library target exports)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        target_link_options(${target} PRIVATE LINKER:--gc-sections LINKER:--version-script=${exports})
        # Templates leave many functions that are the same, which gold can fold into one.
        check_linker_flag(CXX "-fuse-ld=gold;LINKER:--icf=all" FOECRAFT_CAN_FOLD)
        if(FOECRAFT_CAN_FOLD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
            target_link_options(${target} PRIVATE $<$<CONFIG:Release>:-fuse-ld=gold> $<$<CONFIG:Release>:LINKER:--icf=all>)
        endif()
    elseif(MINGW)
        target_link_options(${target} PRIVATE -static LINKER:--gc-sections,--no-insert-timestamp)
        set_target_properties(${target} PROPERTIES PREFIX "")
    endif()
endfunction()
