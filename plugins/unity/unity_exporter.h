#pragma once

#include "api/exporter.h"

namespace foe {

/// Exports a package and the pack into a Unity project.
class UnityExporter final : public Exporter {
public:
    std::string id() const override { return "unity"; }
    std::string label() const override { return "Unity"; }
    std::string description() const override;
    Export make(const Pack& pack, const Kits& kits) const override;
};

}  // namespace foe
