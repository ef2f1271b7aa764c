#pragma once

#include <vector>

#include "assets/asset.h"

namespace foe {

/// One model of an asset pack, and what it means in a fight.
struct Model {
    std::string file;
    std::string role;
    bool accepted = false;
    std::string suggested;
    double confidence = 0;
    std::string reason;
    std::vector<double> size;
    std::vector<std::vector<double>> footprint;
    std::string failure;
    bool gone = false;

    /// The role that it has been given, or else the suggestion. Empty if it has neither.
    const std::string& roleInEffect() const { return role.empty() ? suggested : role; }
    /// Whether someone chose its role, and did not merely accept a suggestion.
    bool isManual() const { return !role.empty() && !(accepted && role == suggested); }

    bool operator==(const Model&) const = default;
};

struct ScaleEstimate {
    /// In metres a unit; 0 if there is no estimate.
    double scale = 0;
    /// What it rests on, in a sentence.
    std::string reason;
};

/// The models of one asset pack or one level.
struct Registry : Asset {
    std::string source;
    double scale = 1;
    ScaleEstimate estimate;
    bool isObjZUp = false;
    std::vector<Model> models;

    /// If not, someone gave the scale, and a scan keeps it.
    bool isScaleEstimated() const { return estimate.scale == scale; }
};

table::Typed<Registry> registryTable();

}  // namespace foe
