#pragma once

#include "api/importer.h"

namespace foe {

/// Reads a map of the Tiled editor as an arena, with a use for each layer. docs/importing.md says
/// how.
class TiledImporter final : public Importer {
public:
    std::string label() const override { return "a Tiled map (.tmx, .tmj)"; }
    AssetKind kind() const override { return AssetKind::Arena; }
    bool recognises(const SourceFile& file) const override;
    bool supplies(AssetKind /*assetKind*/, std::string_view field) const override {
        return field != "props";
    }
    Result<Import> read(const SourceFile& file, const Assets& project) const override;
};

}  // namespace foe
