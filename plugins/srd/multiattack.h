#pragma once

#include <map>

#include "srd/action.h"

namespace foe::srd {

/// An action that a multiattack may name, and its ability if it has one.
struct NamedAction {
    std::string name;
    std::string id;
    std::optional<Move> move;
};

/// Whether an action is made of others.
bool isMultiattack(const Value& action);

/// One ability for each distinct choice of a multiattack, the first under the action's own name.
/// `traits` is the lower-case text of the monster's special abilities, which may explain a count.
std::vector<Move> readMultiattack(const Value& action, const std::string& name,
                                  const std::vector<NamedAction>& actions, std::string_view traits,
                                  Omissions& omissions);

}  // namespace foe::srd
