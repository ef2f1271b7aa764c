find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
find_package(rapidcheck REQUIRED)

add_library(foecraft_test_support STATIC support/test.cpp support/scratch_project.cpp)
foecraft_target(foecraft_test_support)
target_include_directories(foecraft_test_support PUBLIC .)
target_compile_definitions(foecraft_test_support PUBLIC FOECRAFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(foecraft_test_support PUBLIC foecraft_project Qt6::Test rapidcheck)

# An executable of every source in some folders. Each file named *_test.cpp is one CTest test.
function(foecraft_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FOLDERS;LIBRARIES;PRECOMPILE")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${target} ${arg_SOURCES} ${sources})
    foecraft_target(${target} <filesystem> <QTest> ${arg_PRECOMPILE})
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
    LIBRARIES foecraft_bundle foecraft_plugins)
add_dependencies(foecraft_console_tests foecraft)
target_compile_definitions(foecraft_console_tests PRIVATE FOECRAFT_CLI="$<TARGET_FILE:foecraft>")
