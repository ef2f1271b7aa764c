#include "unity/unity_exporter.h"

#include <set>

#include <fmt/format.h>

#include "base/hash.h"
#include "pack/shipment.h"

namespace foe {
namespace {

constexpr std::string_view kUnityPackage = "Packages/com.foecraft.runtime/";

constexpr const char* kLibraryImporter = R"(PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {0}
        DefaultValueInitialized: true
        OS: {1}
  - first:
      Standalone: {2}
    second:
      enabled: 1
      settings:
        CPU: {0}
)";

/// Its GUID comes from its path alone, so that every export on every machine gives the same.
std::string metaFor(const std::string& path, bool isFolder) {
    std::string meta = fmt::format(
        "fileFormatVersion: 2\nguid: {}{}\n{}", hashText(Hasher().addText(path).value()),
        hashText(Hasher().add(1).addText(path).value()), isFolder ? "folderAsset: yes\n" : "");
    const char* processor = path.find("-arm64/") != std::string::npos ? "ARM64" : "x86_64";
    for (const auto& [ending, system, player] : {std::tuple{".dll", "Windows", "Win64"},
                                                 {".so", "Linux", "Linux64"},
                                                 {".dylib", "OSX", "OSXUniversal"}}) {
        if (!isFolder && path.ends_with(ending))
            meta += fmt::format(kLibraryImporter, processor, system, player);
    }
    return meta;
}

// Unity wants none for Assets, a package's own folder, or a folder that it does not look into.
void addMetas(Shipment& shipment) {
    std::set<std::pair<std::string, bool>> entries;
    for (const ExportedFile& file : shipment.files()) {
        entries.emplace(file.path, false);
        std::size_t slash =
            file.path.starts_with(kUnityPackage) ? kUnityPackage.size() - 1 : file.path.find('/');
        while ((slash = file.path.find('/', slash + 1)) != std::string::npos) {
            if (file.path[slash - 1] != '~') entries.emplace(file.path.substr(0, slash), true);
        }
    }
    for (const auto& [path, isFolder] : entries)
        shipment.add(path + ".meta", metaFor(path, isFolder), ExportedFile::Tenure::Kept);
}

}  // namespace

std::string UnityExporter::description() const {
    return "A package with a C# API, components, an importer and a sample, and the pack as an "
           "asset. Choose the folder that has Assets. It has not been run in Unity itself.";
}

Export UnityExporter::make(const Pack& pack, const Kits& kits) const {
    const std::string package(kUnityPackage);
    Shipment shipment(pack, kits);
    shipment.addKit("unity", package);
    shipment.addLibraries("runtime", package + "Runtime/Plugins/");
    shipment.addPack("Assets/Foecraft/");
    addMetas(shipment);
    return shipment.finish(
        "In Unity, add a Foecraft Encounter to an object, and give it Assets/Foecraft/" +
            stemOf(pack) + ".foepack.",
        "ProjectSettings");
}

}  // namespace foe
