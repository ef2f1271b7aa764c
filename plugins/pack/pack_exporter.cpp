#include "pack/pack_exporter.h"

#include "base/text.h"

namespace foe {

std::string PackExporter::description() const {
    return "One file with every asset resolved. A game loads it with the Foecraft runtime, and its "
           "units then decide exactly as they do here.";
}

std::vector<ExportedFile> PackExporter::files(const Pack& pack) const {
    const std::string stem = idFromName(pack.assets().settings.name);
    return {{(idFault(stem) ? "project" : stem) + ".foepack", pack.save()}};
}

}  // namespace foe
