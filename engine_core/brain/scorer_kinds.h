#pragma once

#include <span>

#include "assets/kind.h"

namespace foe {

class Judge;
struct CompiledScorer;
struct OptionList;
struct Scorer;
struct TermInput;
struct Viewpoint;

/// All that a kind of scorer may read about one option.
struct ScorerInput {
    Judge& judge;
    const Viewpoint& view;
    const CompiledScorer& scorer;
    const TermInput& option;
    const OptionList& list;
};

/// A new kind is a function and a row in `scorerKinds`. Its form and its schema follow.
struct ScorerKind : Kind {
    double (*raw)(const ScorerInput& input);
};

std::span<const ScorerKind> scorerKinds();
const ScorerKind& kindOf(const Scorer& scorer);

}  // namespace foe
