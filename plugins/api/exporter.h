#pragma once

#include <functional>
#include <string>
#include <vector>

#include "assets/pack.h"

namespace foe {

struct ExportedFile {
    /// What later exports may do to it.
    enum class Tenure : std::uint8_t {
        /// Replace it, and remove it once it is no longer exported.
        Ours,
        /// Only replace it: a library that another machine's Foecraft may lack.
        Lasting,
        /// Only write it if it is missing, since the engine changes it.
        Kept,
        /// Nothing: it is written once, if there is none, and is then the user's.
        Starter,
        /// Add it, a line, to a cache of the engine's that lacks it. That is never stale.
        CacheLine,
    };

    /// Within the export folder, with forward slashes.
    std::string path;
    std::string bytes;
    Tenure tenure = Tenure::Ours;
};

/// Gives the files of a folder among the kits that come with Foecraft, such as "godot", in the
/// order of their paths. It is the host that reads the disk, and that throws if they are missing.
using Kits = std::function<std::vector<ExportedFile>(const std::string& folder)>;

struct Export {
    std::vector<ExportedFile> files;
    /// What to do with them in the engine, in a sentence or two.
    std::string nextSteps;
    /// How a name in the top folder of that engine's projects ends, if the files must go there.
    std::string landmark;
};

/// Turns a pack into the files that one engine needs: the same bytes for the same pack.
class Exporter {
public:
    virtual ~Exporter() = default;

    /// What `--target` calls it.
    virtual std::string id() const = 0;
    virtual std::string label() const = 0;
    /// What it ships, and into which folder, in a sentence or two.
    virtual std::string description() const = 0;
    virtual Export make(const Pack& pack, const Kits& kits) const = 0;
};

/// What a project's exported files are named after.
inline std::string stemOf(const Pack& pack) {
    const std::string stem = idFromName(pack.assets().settings.name);
    return idFault(stem) ? "project" : stem;
}

}  // namespace foe
