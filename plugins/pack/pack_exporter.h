#pragma once

#include "api/exporter.h"

namespace foe {

/// Exports the pack and its reference decisions, in files named after the project.
class PackExporter final : public Exporter {
public:
    std::string id() const override { return "pack"; }
    std::string label() const override { return "Foecraft pack"; }
    std::string description() const override;
    Export make(const Pack& pack, const Kits& kits) const override;
};

}  // namespace foe
