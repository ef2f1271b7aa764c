#pragma once

#include "assets/ability.h"
#include "srd/prose.h"

namespace foe::srd {

/// A roll that the target makes to avoid or lessen an effect.
struct SavingThrow {
    /// The attribute that holds the target's bonus.
    std::string attribute;
    int difficulty = 0;
    /// What a success leaves of the damage.
    OnSave damage = OnSave::None;

    /// The formula for the chance of a success. Natural 1s and 20s mean nothing to a save.
    std::string chance() const;
};

/// Reads a `dc` object.
std::optional<SavingThrow> readSavingThrow(const Value& dc);

/// The first saving throw that a description calls for.
struct SaveClause {
    SavingThrow save;
    /// `DC 12 Wisdom saving throw`
    Span roll;
    /// The words that say what a failure does.
    Span failure;
};

/// Looks from the byte `from`.
std::optional<SaveClause> findSaveClause(const Prose& prose, std::size_t from);

/// Whom a save is asked of, from words such as `If the target is Medium or smaller`.
struct Gate {
    /// 1 for a target that it applies to, and otherwise 0.
    std::string formula = "1";
    /// False if there is an `if` that says more than the formula does.
    bool understood = true;
};

/// Reads the words before the roll.
Gate readGate(Prose& prose, const SaveClause& clause);

/// The status that a failure gives, if the text says both which and for how long.
std::optional<Effect> readCondition(Prose& prose, const SaveClause& clause);

/// Marks the roll, and the usual words for success and failure, as read.
void markSaveRead(Prose& prose, const SaveClause& clause);

}  // namespace foe::srd
