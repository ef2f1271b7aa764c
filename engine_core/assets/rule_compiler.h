#pragma once

#include "assets/pack.h"

namespace foe {

/// Turns a pack's validated assets into rules.
class RuleCompiler {
public:
    explicit RuleCompiler(const Pack& pack);

    /// The pack must have its abilities by now.
    CommonRules common() const;
    AbilityRule ability(const std::string& id, const Ability& asset) const;
    StatusRule status(const std::string& id, const Status& asset) const;
    ItemRule item(const std::string& id, const Item& asset) const;
    /// The asset must outlive it.
    Terrain terrain(const Arena& asset) const;

    Formula compile(const std::string& source, const FormulaScope& scope) const;

private:
    std::optional<Formula> compileIfAny(const std::string& source, const FormulaScope& scope) const;
    EffectRule effect(const Effect& asset) const;
    StrikeRule strike(const Ability& asset, int times, Aim aim) const;
    bool changesEachTurn(const Formula::Step& step) const;
    void addSummons(const Ability& asset, int times, AbilityRule& rule) const;

    const Pack& pack_;
    const Vocabulary& vocabulary_;
};

/// The stable name of an ability or an item among a unit's options.
Symbol abilitySymbol(std::string_view id);
Symbol itemSymbol(std::string_view id);
/// With those of its former ids, by which a game with its own options may still call it.
std::vector<Symbol> symbolsOf(const Assets& assets, const AssetKey& key);

SummonRule summonRule(const Pack& pack, const Summon& summon);

}  // namespace foe
