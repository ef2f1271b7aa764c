#pragma once

#include <string>
#include <vector>

#include "assets/pack.h"

namespace foe {

struct ExportedFile {
    /// Within the export folder, with forward slashes.
    std::string path;
    std::string bytes;
};

/// Turns a pack into the files that one engine needs: the same bytes for the same pack.
class Exporter {
public:
    virtual ~Exporter() = default;

    /// What `--target` calls it.
    virtual std::string id() const = 0;
    virtual std::string label() const = 0;
    /// What it ships, in a sentence or two.
    virtual std::string description() const = 0;
    virtual std::vector<ExportedFile> files(const Pack& pack) const = 0;
};

}  // namespace foe
