#pragma once

#include "assets/rule_compiler.h"

namespace foe {

/// Compiles the conditions, rules, scorers, phases and beats of a pack's validated assets.
class TacticsCompiler {
public:
    /// The scene of each phase and beat is appended to `scenes`.
    TacticsCompiler(const Pack& pack, const RuleCompiler& formulas, std::vector<NamedScene>& scenes)
        : pack_(pack), formulas_(formulas), scenes_(scenes) {}

    Tactics tactics(const Profile& profile);
    std::vector<CompiledBeat> beats(const Encounter& encounter);

    /// The list must outlive them.
    std::vector<CompiledCondition> conditions(const std::vector<Condition>& list) const;

private:
    std::vector<CompiledRule> rules(const std::vector<Rule>& list) const;
    Index scene(const Part& owner, const Scene& scene);

    const Pack& pack_;
    const RuleCompiler& formulas_;
    std::vector<NamedScene>& scenes_;
};

}  // namespace foe
