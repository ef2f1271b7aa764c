#include "godot/godot_exporter.h"

#include <fmt/format.h>

#include "battle/reference.h"
#include "pack/shipment.h"

namespace foe {
namespace {

constexpr const char* kGodotResource =
    R"([gd_resource type="Resource" script_class="FoecraftPack" load_steps=2 format=3]

[ext_resource type="Script" path="res://addons/foecraft/foecraft_pack.gd" id="1"]

[resource]
script = ExtResource("1")
contents = {}
reference = {}
)";

constexpr const char* kGodotProject = R"(config_version=5

[application]

config/name={}
run/main_scene="res://addons/foecraft/demo/demo.tscn"

[rendering]

renderer/rendering_method="gl_compatibility"
)";

}  // namespace

std::string GodotExporter::description() const {
    return "An addon with a GDScript API, a debug overlay and a demo, and the pack as a resource. "
           "Choose the folder that has project.godot, or an empty one to try the demo.";
}

Export GodotExporter::make(const Pack& pack, const Kits& kits) const {
    const std::string resource = "foecraft/" + stemOf(pack) + ".tres";
    Shipment shipment(pack, kits);
    shipment.addKit("godot", "addons/foecraft/");
    shipment.addLibraries("godot", "addons/foecraft/bin/");
    shipment.add(resource, fmt::format(kGodotResource, withQuotesEscaped(pack.save()),
                                       withQuotesEscaped(referenceOf(pack))));
    shipment.add(
        "project.godot",
        fmt::format(kGodotProject, withQuotesEscaped(displayName(pack.assets(), settingsKey()))),
        ExportedFile::Tenure::Starter);
    // Godot aborts at the end of a first import that finds an extension by itself.
    shipment.add(".godot/extension_list.cfg", "res://addons/foecraft/foecraft.gdextension",
                 ExportedFile::Tenure::CacheLine);
    return shipment.finish(
        "Open the folder in Godot, and run addons/foecraft/demo/demo.tscn. Your pack is res://" +
            resource + ".",
        "project.godot");
}

}  // namespace foe
