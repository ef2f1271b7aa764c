#pragma once

#include "explain/dilemma.h"
#include "explain/wish.h"

namespace foe {

/// A change of one number of a profile that makes a wish the best option.
struct Flip {
    /// Within the profile, and its whole new value. A range or a curve keeps its shape.
    std::string path;
    Value value;
    std::string label;
    /// At the decision's intelligence.
    double from = 0;
    double to = 0;
};

/// For each weight that can do it, the smallest change, smallest first, but with those last that
/// would turn a want into its opposite. Before them all comes a gate that would do it by opening.
/// Each has been tried. None if the wish is the best already.
std::vector<Flip> flipsFor(const Dilemma& dilemma, const Wish& wish);

/// "Healing goes from 1.7 to 2.08"
std::string describe(const Flip& flip, const char* pattern = "{} goes from {} to {}");

}  // namespace foe
