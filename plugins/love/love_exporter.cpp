#include "love/love_exporter.h"

#include "pack/shipment.h"

namespace foe {

std::string LoveExporter::description() const {
    return "A Lua module, a demo and the pack. Choose the folder that has main.lua, or an empty "
           "one "
           "to try the demo.";
}

Export LoveExporter::make(const Pack& pack, const Kits& kits) const {
    const std::string name = withQuotesEscaped(stemOf(pack));
    Shipment shipment(pack, kits);
    shipment.addKit("love", "foecraft/");
    shipment.addLibraries("runtime", "foecraft/lib/");
    shipment.addPack("");
    shipment.add("main.lua", "require(\"foecraft.demo\").run(" + name + ")\n",
                 ExportedFile::Tenure::Starter);
    return shipment.finish(
        "Run the folder with love. In your own code, start with require(\"foecraft\").load(" +
        name + ").");
}

}  // namespace foe
