#include "brain/callbacks.h"

#include <array>
#include <set>

#include "assets/pack.h"
#include "brain/condition_kinds.h"
#include "brain/scorer_kinds.h"

namespace foe {
namespace {

void collect(const std::vector<Condition>& conditions, std::set<CallbackName>& names) {
    for (const Condition& one : conditions) {
        if (kindOf(one).reads("callback")) names.insert({CallbackKind::Condition, one.callback});
        if (kindOf(one).reads("conditions")) collect(one.conditions, names);
    }
}

std::set<CallbackName> namedIn(const Assets& assets) {
    std::set<CallbackName> names;
    for (const auto& [id, profile] : assets.profiles) {
        if (!profile.policy.empty()) names.insert({CallbackKind::Policy, profile.policy});
        for (const Scorer& scorer : profile.scorers) {
            if (kindOf(scorer).reads("callback"))
                names.insert({CallbackKind::Scorer, scorer.callback});
        }
        for (const Rule& rule : profile.rules) collect(rule.conditions, names);
        for (const Phase& phase : profile.phases) {
            collect(phase.conditions, names);
            for (const Rule& rule : phase.rules) collect(rule.conditions, names);
        }
    }
    for (const auto& [id, encounter] : assets.encounters) {
        for (const Beat& beat : encounter.beats) collect(beat.conditions, names);
    }
    return names;
}

bool has(const Callbacks& callbacks, const CallbackName& wanted) {
    if (wanted.kind == CallbackKind::Scorer) return callbacks.scorers.contains(wanted.name);
    return wanted.kind == CallbackKind::Condition ? callbacks.conditions.contains(wanted.name)
                                                  : callbacks.policies.contains(wanted.name);
}

}  // namespace

std::string describe(const CallbackName& callback) {
    constexpr std::array kNouns{"the scorer ", "the condition ", "the policy "};
    return kNouns[static_cast<std::size_t>(callback.kind)] + inQuotes(callback.name);
}

std::vector<CallbackName> missingCallbacks(const Pack& pack, const Callbacks* callbacks) {
    std::vector<CallbackName> missing;
    for (const CallbackName& one : namedIn(pack.assets())) {
        if (callbacks == nullptr || !has(*callbacks, one)) missing.push_back(one);
    }
    return missing;
}

}  // namespace foe
