#pragma once

#include "api/exporter.h"

namespace foe {

/// Exports a Lua module and the pack into a LÖVE game.
class LoveExporter final : public Exporter {
public:
    std::string id() const override { return "love"; }
    std::string label() const override { return "LÖVE"; }
    std::string description() const override;
    Export make(const Pack& pack, const Kits& kits) const override;
};

}  // namespace foe
