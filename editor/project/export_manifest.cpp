#include "project/export_manifest.h"

#include "assets/format.h"
#include "base/json.h"
#include "base/limits.h"
#include "io/failure.h"
#include "io/files.h"

namespace foe {

ExportManifest ExportManifest::of(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / kFile;
    std::error_code error;
    if (!exists(file, error)) return {};
    const auto refuse = [&](const std::string& cause) {
        throw Failure(cause + " Mend it, or remove it and export again.", textOf(file));
    };
    const Result<Value> document =
        parseJson(valueOrThrow(readFile(file, limits::kAssetBytes), textOf(file)));
    if (!document) refuse(describe(document.problems()));
    if (const auto fault = formatFault(kManifestFormat, *document)) refuse(*fault);

    ExportManifest manifest;
    for (const auto& [name, files] : (*document)["exports"].members()) {
        for (const auto& [path, hash] : files.members()) {
            // What it lists may be removed.
            if (pathFrom(path).has_root_path() || std::ranges::count(pathFrom(path), "..") > 0)
                refuse(inQuotes(path) + " is not within the folder.");
            manifest.exports[name][path] = hash.text();
        }
    }
    return manifest;
}

bool ExportManifest::lists(const std::string& path) const {
    return std::ranges::any_of(exports, [&](const auto& one) { return one.second.contains(path); });
}

std::string ExportManifest::text() const {
    Value document = formatHeader(kManifestFormat);
    Value& all = document.set("exports", Value::object());
    for (const auto& [name, files] : exports) {
        Value& listed = all.set(name, Value::object());
        for (const auto& [path, hash] : files) listed.members().push_back({path, hash});
    }
    return writeJson(document);
}

}  // namespace foe
