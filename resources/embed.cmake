# Writes OUTPUT, a C++ source that holds every JSON file under ROOT's styles/ and templates/.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/styles/*.json ${ROOT}/templates/*.json)
set(entries "")
foreach(path IN LISTS paths)
    file(READ ${ROOT}/${path} text)
    string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"embedded_files.h\"

static constexpr foe::EmbeddedFile kFiles[] = {
${entries}};

std::span<const foe::EmbeddedFile> foe::embeddedFiles() { return kFiles; }
")
