#include "pack/pack_exporter.h"

#include "pack/shipment.h"

namespace foe {

std::string PackExporter::description() const {
    return "Every asset in one file, and reference decisions, for a game in C or C++ that links "
           "the "
           "runtime. Its units then decide exactly as they do here.";
}

Export PackExporter::make(const Pack& pack, const Kits& kits) const {
    Shipment shipment(pack, kits);
    shipment.addPack("");
    return shipment.finish(
        "Load the .foepack with foe_runtime_create. Give the .foeref to foe_check_reference, to "
        "prove that your build agrees.");
}

}  // namespace foe
