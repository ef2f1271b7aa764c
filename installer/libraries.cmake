# The libraries that Debian and vcpkg offer under different names.
find_package(zstd REQUIRED)
set(FOECRAFT_ZSTD $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

find_package(libuv CONFIG QUIET)
if(libuv_FOUND)
    set(FOECRAFT_UV $<IF:$<TARGET_EXISTS:libuv::uv>,libuv::uv,libuv::uv_a>)
else()
    find_library(FOECRAFT_UV uv REQUIRED)
endif()

# Debian's CMake package for libzip insists on its command-line tools.
find_library(FOECRAFT_ZIP zip REQUIRED)
find_library(FOECRAFT_UTF8PROC NAMES utf8proc utf8proc_static REQUIRED)

find_path(FOECRAFT_STB_FOLDER stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(FOECRAFT_STB_LIBRARY stb)
add_library(foecraft_stb INTERFACE)
target_include_directories(foecraft_stb SYSTEM INTERFACE ${FOECRAFT_STB_FOLDER})
if(FOECRAFT_STB_LIBRARY)
    target_link_libraries(foecraft_stb INTERFACE ${FOECRAFT_STB_LIBRARY})
else()
    # One source includes it.
    target_compile_definitions(foecraft_stb INTERFACE STB_IMAGE_IMPLEMENTATION)
endif()

if(FOECRAFT_STUDIO)
    find_package(QCustomPlotQt6 QUIET)
    if(NOT QCustomPlotQt6_FOUND)
        find_path(FOECRAFT_PLOT_FOLDER qcustomplot.h REQUIRED)
        find_library(FOECRAFT_PLOT_LIBRARY NAMES qcustomplot qcustomplot2 REQUIRED)
        add_library(QCustomPlotQt6::QCustomPlotQt6 INTERFACE IMPORTED)
        set_target_properties(QCustomPlotQt6::QCustomPlotQt6 PROPERTIES
            INTERFACE_INCLUDE_DIRECTORIES ${FOECRAFT_PLOT_FOLDER}
            INTERFACE_COMPILE_DEFINITIONS $<$<BOOL:${WIN32}>:QCUSTOMPLOT_USE_LIBRARY>
            INTERFACE_LINK_LIBRARIES "${FOECRAFT_PLOT_LIBRARY};Qt6::PrintSupport")
    endif()
endif()
