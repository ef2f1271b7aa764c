# A game in C alone, built against the installed package and nothing else. See ./dev verify.
cmake_minimum_required(VERSION 3.22)
project(PackageUser LANGUAGES C)

find_package(Foecraft REQUIRED)
foreach(library runtime runtime_static)
    add_executable(with_${library} ../../plugins/first_decision/first_decision.c)
    target_link_libraries(with_${library} PRIVATE Foecraft::${library})
endforeach()
add_library(extension MODULE ../../plugins/example_extension/example_extension.c)
target_link_libraries(extension PRIVATE Foecraft::headers)
