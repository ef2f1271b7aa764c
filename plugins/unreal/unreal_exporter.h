#pragma once

#include "api/exporter.h"

namespace foe {

/// Exports a plugin, the pack, tables and tags into an Unreal project.
class UnrealExporter final : public Exporter {
public:
    std::string id() const override { return "unreal"; }
    std::string label() const override { return "Unreal Engine 5"; }
    std::string description() const override;
    Export make(const Pack& pack, const Kits& kits) const override;
};

}  // namespace foe
