cmake_minimum_required(VERSION 3.25)
project(Foecraft LANGUAGES C CXX)

option(FOECRAFT_TOOLS "Build more than the runtime. A game that takes this folder in gets only that"
    ${PROJECT_IS_TOP_LEVEL})
if(NOT FOECRAFT_TOOLS)
    add_subdirectory(engine_core)
    return()
endif()

option(FOECRAFT_STUDIO "Build the desktop studio, which needs Qt Widgets and QCustomPlot" ON)
option(FOECRAFT_TESTS "Build the tests, which need Qt Test" ON)
option(FOECRAFT_BENCH "With the tests and the studio, build the benchmarks, which need Google Benchmark" ON)
option(FOECRAFT_FUZZER "With the tests, build the fuzzer, which needs Clang and coverage in the flags" OFF)
option(FOECRAFT_OPTIMISE_TOOLS "Optimise more than the runtime. Under a sanitizer that is slow to build" ON)
option(FOECRAFT_WINDOWS_LIBRARIES "Build the exports' Windows libraries too, if MinGW is here" ON)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
include(installer/system.cmake)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache handles precompiled headers only with this sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Qt 6.4's moc cannot parse GCC 12's <concepts> if it meets that first, so its guard is set.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
if(FOECRAFT_STUDIO)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
    set(FOECRAFT_QT_HEADERS
        <filesystem> <set> <QAction> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QPainter>
        <QPushButton> <QTreeWidget> <QUndoStack>)
endif()
include(installer/libraries.cmake)

# Each folder may use only those before it. A target sees the headers of what it links, no others.
add_subdirectory(engine_core)
if(NOT FOECRAFT_OPTIMISE_TOOLS)
    add_compile_options(-O0)
endif()
add_subdirectory(plugins)
add_subdirectory(resources)
add_subdirectory(preview)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(installer)

if(FOECRAFT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
