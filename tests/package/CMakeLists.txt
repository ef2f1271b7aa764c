# A game in C alone, built against the runtime and nothing else. See check_runtime.
cmake_minimum_required(VERSION 3.22)
project(PackageUser LANGUAGES C)

if(REPOSITORY)
    # CMake wants the language of what a project links to be enabled in that project.
    enable_language(CXX)
    include(FetchContent)
    FetchContent_Declare(Foecraft GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
    FetchContent_MakeAvailable(Foecraft)
else()
    find_package(Foecraft REQUIRED)
endif()
foreach(library runtime runtime_static)
    add_executable(with_${library} ../../plugins/first_decision/first_decision.c)
    target_link_libraries(with_${library} PRIVATE Foecraft::${library})
endforeach()
add_library(extension MODULE ../../plugins/example_extension/example_extension.c)
target_link_libraries(extension PRIVATE Foecraft::headers)
