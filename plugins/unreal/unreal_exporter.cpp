#include "unreal/unreal_exporter.h"

#include <fmt/format.h>

#include "pack/shipment.h"
#include "unreal/tables.h"

namespace foe {
namespace {

/// Unreal's build tool wants no two sources of a module to have one name, whatever their folders.
void addRuntimeSource(Shipment& shipment, ExportedFile file, const std::string& module) {
    const std::size_t slash = file.path.find('/');
    const std::string top = file.path.substr(0, slash);
    if (top == "include")
        return shipment.add(module + "Public" + file.path.substr(slash), file.bytes);
    if (top == "nlohmann") return shipment.add(module + "ThirdParty/" + file.path, file.bytes);
    if (file.path.ends_with(".cpp")) {
        file.path.insert(slash + 1, top + "_");
        file.bytes.insert(0, "#include \"foecraft_prelude.h\"\n");
    }
    shipment.add(module + "Private/" + file.path, std::move(file.bytes));
}

}  // namespace

std::string UnrealExporter::description() const {
    return "A plugin with the runtime as source, a subsystem and tree nodes; the pack; and "
           "DataTables, a CurveTable and tags. Choose the folder that has the .uproject. It has "
           "not "
           "been run in Unreal itself.";
}

Export UnrealExporter::make(const Pack& pack, const Kits& kits) const {
    const std::string plugin = "Plugins/Foecraft/";
    const std::string stem = stemOf(pack);
    Shipment shipment(pack, kits);
    shipment.addKit("unreal", plugin);
    for (ExportedFile& file : kits("source"))
        addRuntimeSource(shipment, std::move(file), plugin + "Source/FoecraftRuntime/");
    shipment.add(plugin + "Source/Foecraft/Public/FoecraftRows.h", unreal::rowStructs());
    shipment.addPack("Content/Foecraft/");
    for (auto& [name, json] : unreal::tablesOf(pack))
        shipment.add(fmt::format("Foecraft/{}/{}.json", stem, name), std::move(json));
    shipment.add("Config/Tags/Foecraft_" + stem + ".ini", unreal::tagsOf(pack));
    return shipment.finish(
        fmt::format("Build the project, and call Load Pack with \"{0}\" on the Foecraft subsystem. "
                    "The tables "
                    "to import are in Foecraft/{0}; import Curves.json as Linear.",
                    stem),
        ".uproject");
}

}  // namespace foe
