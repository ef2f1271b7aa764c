#pragma once

#include "srd/omissions.h"
#include "srd/saving_throw.h"

namespace foe::srd {

/// One entry of an action's `damage` list.
struct Damage {
    Dice dice;
    /// Empty if the file gives none that is known.
    std::string type;
    /// The entry's own saving throw.
    std::optional<SavingThrow> save;
};

/// One way of settling every choice in a `damage` list.
struct DamageSet {
    /// What tells it from the others: `Two handed`.
    std::string label;
    std::vector<Damage> entries;
};

/// Every way of dealing an action's damage, with the first of each choice first. An action without
/// damage has one, which is empty. If the list cannot be read, that is listed and there are none.
std::vector<DamageSet> readDamage(const Value& action, const std::string& name,
                                  Omissions& omissions);

/// The options of a choice: `{"choose": 1, "from": {"options": [...]}}`.
const std::vector<Value>& optionsOf(const Value& choice, const std::string& name,
                                    Omissions& omissions);

}  // namespace foe::srd
