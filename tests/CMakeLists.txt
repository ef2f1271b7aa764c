find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
find_package(rapidcheck REQUIRED)

# It plays an exported pack as a game would, so it must link nothing but the runtime.
add_executable(foecraft_pack_player pack_player/main.cpp)
foecraft_target(foecraft_pack_player)
target_link_libraries(foecraft_pack_player PRIVATE foecraft_core)

add_library(foecraft_test_support STATIC
    support/action_game.cpp support/fixtures.cpp support/german_locale.cpp support/map_game.cpp support/models.cpp
    support/process.cpp support/scratch_project.cpp support/test.cpp support/world_game.cpp)
foecraft_target(foecraft_test_support)
target_include_directories(foecraft_test_support PUBLIC .)
target_compile_definitions(foecraft_test_support PUBLIC FOECRAFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(foecraft_test_support PUBLIC foecraft_project Qt6::Test rapidcheck)

# The fuzzer's targets are also run by a test, on all that it has found.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
list(FILTER fuzz_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(foecraft_fuzz_targets STATIC ${fuzz_sources})
foecraft_target(foecraft_fuzz_targets <filesystem>)
target_compile_options(foecraft_fuzz_targets PRIVATE -O0)
target_include_directories(foecraft_fuzz_targets PUBLIC .)
target_link_libraries(foecraft_fuzz_targets PUBLIC foecraft_project PRIVATE foecraft_bundle ${FOECRAFT_ZIP})
if(FOECRAFT_FUZZER)
    add_executable(foecraft_fuzz fuzz/main.cpp)
    target_link_options(foecraft_fuzz PRIVATE -fsanitize=fuzzer)
else()
    # Here it only meets the warnings and the linter.
    add_library(foecraft_fuzz OBJECT fuzz/main.cpp)
endif()
foecraft_target(foecraft_fuzz)
target_link_libraries(foecraft_fuzz PRIVATE foecraft_fuzz_targets)

add_library(foecraft_faults MODULE support/faults.c)
foecraft_c_target(foecraft_faults)
target_compile_definitions(foecraft_faults PRIVATE _GNU_SOURCE)
# It is also loaded into programs that have no sanitizer's runtime.
target_compile_options(foecraft_faults PRIVATE -fno-sanitize=all)
target_link_libraries(foecraft_faults PRIVATE ${CMAKE_DL_LIBS})

# An executable of every source in some folders. Each file named *_test.cpp is one CTest test.
function(foecraft_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FOLDERS;LIBRARIES;PRECOMPILE")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    # AUTOMOC runs again when a CMake file changes, but not when only a glob does.
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.cmake)
    file(CONFIGURE OUTPUT ${listing} CONTENT "# ${sources}\n")
    include(${listing})
    add_executable(${target} ${arg_SOURCES} ${sources})
    foecraft_target(${target} <filesystem> <QTest> ${arg_PRECOMPILE})
    foecraft_join_sources(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # The code under test is in the libraries; optimising the tests only slows the build.
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE foecraft_test_support ${arg_LIBRARIES})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        if(stem MATCHES "_test$")
            add_test(NAME ${stem} COMMAND ${target} ${stem})
        endif()
    endforeach()
endfunction()

foecraft_tests(foecraft_console_tests
    SOURCES support/console_main.cpp
    FOLDERS engine_core preview editor plugins e2e
    LIBRARIES foecraft_bundle foecraft_fuzz_targets foecraft_plugins)
add_dependencies(foecraft_console_tests
    foecraft foecraft_faults foecraft_pack_player foecraft-example-game foecraft_first_decision)
target_compile_definitions(foecraft_console_tests PRIVATE
    FOECRAFT_CLI="$<TARGET_FILE:foecraft>"
    FOECRAFT_FAULTS="$<TARGET_FILE:foecraft_faults>"
    FOECRAFT_PACK_PLAYER="$<TARGET_FILE:foecraft_pack_player>")

# On its own, so that ThreadSanitizer has less to build.
foecraft_tests(foecraft_link_tests SOURCES support/console_main.cpp FOLDERS link)

# These scripts read the headers with the bindings' generator.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
function(foecraft_script_test name script)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    # Python can load a library that was built for ASan only if that runtime comes first.
    if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize=address)
        execute_process(
            COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
            OUTPUT_VARIABLE asan OUTPUT_STRIP_TRAILING_WHITESPACE)
        set_property(TEST ${name} PROPERTY ENVIRONMENT "LD_PRELOAD=${asan} libstdc++.so.6" ASAN_OPTIONS=detect_leaks=0)
    endif()
endfunction()
set(library_and_command $<TARGET_FILE:foecraft_shared> $<TARGET_FILE:foecraft>)
foecraft_script_test(misuse_test c_api/misuse_test.py ${library_and_command})

# What each version stored and offered.
foreach(version 1)
    set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/frozen/${version})
    foecraft_script_test(frozen_${version}_test frozen/frozen_test.py $<TARGET_FILE:foecraft> ${frozen})
    foecraft_script_test(frozen_${version}_calls_test c_api/misuse_test.py ${library_and_command})
    set_property(TEST frozen_${version}_calls_test APPEND PROPERTY
        ENVIRONMENT FOECRAFT_HEADERS=${frozen}/include/foecraft)
    foreach(headers then now)
        set(game frozen_${version}_game_${headers})
        add_executable(${game} frozen/game_${version}.c)
        foecraft_c_target(${game})
        set_target_properties(${game} PROPERTIES LINKER_LANGUAGE CXX)
        target_link_libraries(${game} PRIVATE Foecraft::runtime)
        add_test(NAME ${game}_test COMMAND ${game} WORKING_DIRECTORY ${frozen})
    endforeach()
    target_include_directories(frozen_${version}_game_then BEFORE PRIVATE ${frozen}/include)
endforeach()

# These play tens of thousands of battles, which only an optimised build does in good time.
set_tests_properties(action_statistics_test campaign_test evidence_test positioning_test strength_test
    styles_test PROPERTIES LABELS statistics)
# At full size these take many minutes on two cores, and a case more than Qt Test's limit of five.
set_tests_properties(action_statistics_test strength_test PROPERTIES
    TIMEOUT 3600 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000)

if(FOECRAFT_STUDIO)
    add_library(foecraft_studio_driver STATIC support/studio_driver.cpp)
    foecraft_target(foecraft_studio_driver)
    target_link_libraries(foecraft_studio_driver PUBLIC foecraft_test_support foecraft_window)

    foecraft_tests(foecraft_studio_tests
        FOLDERS studio
        LIBRARIES foecraft_studio_driver
        PRECOMPILE ${FOECRAFT_QT_HEADERS})
    add_dependencies(foecraft_studio_tests foecraft_pack_player)
    target_compile_definitions(foecraft_studio_tests PRIVATE
        FOECRAFT_PACK_PLAYER="$<TARGET_FILE:foecraft_pack_player>")

    foecraft_tests(foecraft_engine_tests
        SOURCES studio/studio_main.cpp
        FOLDERS engines
        LIBRARIES foecraft_studio_driver)
    # Skipped only if nothing in it failed.
    set_tests_properties(godot_test love_test mono_test wine_test PROPERTIES
        SKIP_REGULAR_EXPRESSION "Totals: 2 passed, 0 failed, [1-9]")
    # The tests build it themselves. Here it meets the warnings and the linter.
    add_library(foecraft_check_reference OBJECT engines/games/check_reference.c)
    foecraft_c_target(foecraft_check_reference)
    target_link_libraries(foecraft_check_reference PRIVATE Foecraft::headers)
endif()

if(FOECRAFT_BENCH AND FOECRAFT_STUDIO)
    find_package(benchmark REQUIRED)
    # The baseline keeps the flags that its own first lines give, and none of ours.
    add_library(foecraft_baseline STATIC bench/baseline_work.cpp)
    target_compile_features(foecraft_baseline PRIVATE cxx_std_20)
    target_include_directories(foecraft_baseline PRIVATE .)
    target_compile_options(foecraft_baseline PRIVATE
        -O3 -ffp-contract=off -fno-math-errno -fno-trapping-math)

    add_executable(foecraft_bench
        bench/allocations.cpp bench/benchmarks.cpp bench/crowds.cpp bench/latencies.cpp
        bench/log_figures.cpp bench/main.cpp bench/prop_figures.cpp bench/scenes.cpp bench/tuning.cpp)
    foecraft_target(foecraft_bench)
    # Where GCC can inline these operators new and delete, it takes them for a mismatched pair.
    set_source_files_properties(bench/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_dependencies(foecraft_bench foecraft-studio foecraft_shared)
    target_compile_definitions(foecraft_bench PRIVATE
        FOECRAFT_RUNTIME="$<TARGET_FILE:foecraft_shared>")
    target_link_libraries(foecraft_bench PRIVATE
        foecraft_baseline foecraft_studio_driver benchmark::benchmark)
endif()
