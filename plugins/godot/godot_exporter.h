#pragma once

#include "api/exporter.h"

namespace foe {

/// Exports an addon, and the pack as a resource, into a Godot project.
class GodotExporter final : public Exporter {
public:
    std::string id() const override { return "godot"; }
    std::string label() const override { return "Godot 4"; }
    std::string description() const override;
    Export make(const Pack& pack, const Kits& kits) const override;
};

}  // namespace foe
