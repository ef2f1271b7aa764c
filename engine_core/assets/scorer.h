#pragma once

#include "assets/asset.h"
#include "assets/scalar.h"

namespace foe {

/// A position in `scorerKinds()`.
enum class ScorerKindId : std::uint8_t {};

enum class ScoredUnits : std::uint8_t { Foes, Allies, All };
enum class Calling : std::uint8_t { Either, Caster, Healer };

/// A term that a designer adds to the score of abilities and items. Each kind reads a few members.
struct Scorer : Part {
    ScorerKindId kind{};
    Scalar weight = Scalar::constant(0.05);
    ScoredUnits on = ScoredUnits::Foes;
    std::string status;
    Calling calling = Calling::Either;
    Scalar range = Scalar::constant(5);
    std::string formula = "1";
    std::string callback;
};

table::Typed<std::vector<Scorer>> scorerListTable();

}  // namespace foe
