#pragma once

#include "api/exporter.h"

namespace foe {

/// Exports the pack itself, in a file named after the project.
class PackExporter final : public Exporter {
public:
    std::string id() const override { return "pack"; }
    std::string label() const override { return "Foecraft pack"; }
    std::string description() const override;
    std::vector<ExportedFile> files(const Pack& pack) const override;
};

}  // namespace foe
