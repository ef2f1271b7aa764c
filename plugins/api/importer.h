#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/assets.h"
#include "base/problem.h"
#include "base/text.h"

namespace foe {

/// What some parts of a file, by their names, are to be taken for.
using Mapping = std::map<std::string, std::string>;

/// A file to import, and what the user says of it. Plugins never touch the disk themselves.
struct SourceFile {
    /// Without its folder.
    std::string name;
    std::string_view bytes;
    Mapping mapping;
    /// In metres, for a map.
    std::optional<double> tileSize;

    /// The id of an asset that is named after it.
    Result<std::string> stemAsId() const {
        const std::string stem = name.substr(0, name.rfind('.'));
        const std::string id = idFault(stem) ? idFromName(stem) : stem;
        if (const auto fault = idFault(id)) return Problem{*fault + " Rename the file."};
        return id;
    }
};

/// A part of a file whose meaning the user can choose, such as a layer of a map.
struct MappedPart {
    std::string name;
    std::string use;
    /// Nobody has chosen its use, now or at an earlier import.
    bool isGuess = false;
    /// What it holds, in a few words.
    std::string detail;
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
    /// What each part was taken for, and all that one can be.
    std::vector<MappedPart> parts;
    std::vector<Choice> uses;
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
