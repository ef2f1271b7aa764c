#pragma once

#include "api/importer.h"

namespace foe {

/// Reads monsters in the JSON format of the 5e-bits database into a project made from the `d20`
/// template. docs/importing.md says how each part maps.
class SrdImporter final : public Importer {
public:
    std::string label() const override { return "a D&D 5e SRD bestiary (JSON)"; }
    AssetKind kind() const override { return AssetKind::Unit; }
    bool recognises(const SourceFile& file) const override;
    bool supplies(AssetKind assetKind, std::string_view field) const override {
        return assetKind != AssetKind::Unit ||
               (field != "profile" && field != "level" && field != "items");
    }
    Result<Import> read(const SourceFile& file, const Assets& project) const override;
};

}  // namespace foe
