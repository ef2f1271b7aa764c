#pragma once

#include "api/importer.h"

namespace foe {

/// Reads a grid map in the Moving AI Lab's `.map` format as an arena. docs/importing.md says how
/// each symbol maps.
class MovingAiImporter final : public Importer {
public:
    std::string label() const override { return "a Moving AI grid map (.map)"; }
    AssetKind kind() const override { return AssetKind::Arena; }
    bool recognises(const SourceFile& file) const override;
    bool supplies(AssetKind assetKind, std::string_view field) const override {
        return assetKind != AssetKind::Arena || field == "tiles" || field == "legend" ||
               field == "tile_size" || field == "baked";
    }
    Result<Import> read(const SourceFile& file, const Assets& project) const override;
};

}  // namespace foe
