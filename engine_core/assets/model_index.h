#pragma once

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// Finds models by whatever a game or a person calls them.
class ModelIndex {
public:
    struct Entry {
        const std::string* registry;
        const Model* model;
    };

    ModelIndex() = default;
    /// The registries must outlive it.
    explicit ModelIndex(const std::map<std::string, Registry>& registries);

    /// The models that have the name at the end of `path`, and of those the ones that agree with
    /// most of the rest: its extension, its folders, and a registry's id before them. Letter case
    /// and the kind of slash do not count.
    std::vector<Entry> find(std::string_view path) const;

    /// The role of those models. It is a problem if there are none, or if they disagree.
    Result<std::string> roleOf(std::string_view path) const;

private:
    /// By name.
    std::vector<std::pair<std::string, Entry>> entries_;
};

/// A model's name: `props/wall.gltf.glb` gives `wall`, and `Cube.001` stays.
std::string_view modelName(std::string_view path);

}  // namespace foe
