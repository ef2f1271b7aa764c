#pragma once

#include <span>

#include "assets/glossary.h"
#include "assets/registry.h"
#include "props/stature.h"

namespace foe {

/// Under this confidence, a suggestion needs a look.
inline constexpr double kLowConfidence = 0.5;

struct Suggestion {
    /// Empty if no role fits at all.
    std::string role;
    double confidence = 0;
    std::string reason;
};

/// Judges models by the hints of a project's roles, which must outlive it.
class Suggester {
public:
    /// A model's path, and its height and its greatest length in its own units.
    struct Sample {
        std::string_view file;
        double height = 0;
        double length = 0;
    };

    explicit Suggester(const std::map<std::string, CombatRole>& roles)
        : roles_(roles), glossary_(roles) {}

    const Glossary& glossary() const { return glossary_; }

    /// By the words of its name, or else of its folder, and by its shape.
    Suggestion suggest(std::string_view file, const Stature& stature) const;

    /// From the models whose usual height a role knows.
    ScaleEstimate estimateScale(std::span<const Sample> models) const;

private:
    const std::map<std::string, CombatRole>& roles_;
    Glossary glossary_;
};

}  // namespace foe
