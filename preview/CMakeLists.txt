# Running and studying fights. No Qt.
find_package(SQLite3 REQUIRED)
find_package(Iconv REQUIRED)
find_package(NLopt REQUIRED)
find_package(assimp 5.2 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS balance/*.cpp explain/*.cpp io/*.cpp link/*.cpp log/*.cpp
    props/*.cpp report/*.cpp sandbox/*.cpp)
add_library(foecraft_preview STATIC ${sources})
foecraft_target(foecraft_preview <filesystem> <fmt/format.h>)
target_include_directories(foecraft_preview PUBLIC .)
target_link_libraries(foecraft_preview
    PUBLIC foecraft_core fmt::fmt
    PRIVATE $<TARGET_NAME_IF_EXISTS:NLopt::nlopt> $<TARGET_NAME_IF_EXISTS:NLopt::nlopt_cxx>
        SQLite::SQLite3 ${FOECRAFT_ZSTD} Threads::Threads ${FOECRAFT_UV} Iconv::Iconv
        ${FOECRAFT_UTF8PROC})

file(GLOB reader_sources CONFIGURE_DEPENDS model_reader/*.cpp)
add_executable(foecraft-model-reader ${reader_sources})
foecraft_target(foecraft-model-reader)
target_link_libraries(foecraft-model-reader PRIVATE foecraft_preview assimp::assimp foecraft_stb)
