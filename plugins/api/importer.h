#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// A file to import. Plugins never touch the disk themselves.
struct SourceFile {
    /// Without its folder.
    std::string name;
    std::string_view bytes;
};

/// Something in the file that the project cannot represent, or only approximately.
struct Skipped {
    /// The asset that it belongs to.
    std::string id;
    std::string what;
    std::string why;
};

struct Import {
    /// To add to the project, or to update there by id. The settings are ignored.
    Assets assets;
    std::vector<Skipped> skipped;
};

/// Turns one kind of outside file into assets.
class Importer {
public:
    virtual ~Importer() = default;

    /// For a sentence: "a D&D 5e SRD bestiary (JSON)".
    virtual std::string label() const = 0;
    /// The kind of asset that each of the file's entries becomes.
    virtual AssetKind kind() const = 0;
    /// A quick look. It should say yes to a damaged file of its kind, so that `read` can say where
    /// the damage is.
    virtual bool recognises(const SourceFile& file) const = 0;
    /// Whether such files say anything about a field. When an asset is imported again, the fields
    /// that they do not are kept as the designer left them.
    virtual bool supplies(AssetKind assetKind, std::string_view field) const = 0;
    /// `project` is what the assets will join.
    virtual Result<Import> read(const SourceFile& file, const Assets& project) const = 0;
};

}  // namespace foe
