#include "trace/breakpoints.h"

#include <ranges>

#include "assets/scopes.h"
#include "brain/labels.h"

namespace foe {
namespace {

Result<Formula> compile(const Pack& pack, const std::string& source) {
    return compileFormula(source, pack.vocabulary(), scopes::question());
}

}  // namespace

std::vector<std::string> partIds(const Pack& pack, Breakpoint::Kind kind) {
    std::vector<std::string> ids;
    const auto add = [&](const auto& parts) {
        for (const Part& part : parts) ids.push_back(part.id);
    };
    for (const auto& [id, profile] : pack.assets().profiles) {
        if (kind == Breakpoint::Kind::Phase) {
            add(profile.phases);
            continue;
        }
        add(profile.rules);
        for (const Phase& phase : profile.phases) add(phase.rules);
    }
    return ids;
}

std::string describe(const Breakpoint& breakpoint) {
    constexpr std::array kNouns{"unit ", "ability ", "rule ", "phase ", ""};
    return kNouns[static_cast<std::size_t>(breakpoint.kind)] + inQuotes(breakpoint.text);
}

// A game's own units and abilities need be in no pack, so any name of those is taken on trust.
std::optional<std::string> breakpointFault(const Pack& pack, const Breakpoint& breakpoint) {
    const std::string& text = breakpoint.text;
    if (text.empty()) return "A breakpoint needs something to break on.";
    if (breakpoint.kind == Breakpoint::Kind::Formula) {
        const Result<Formula> formula = compile(pack, text);
        if (!formula) return formula.problems().front().message;
    } else if (breakpoint.kind == Breakpoint::Kind::Rule ||
               breakpoint.kind == Breakpoint::Kind::Phase) {
        const std::vector<std::string> ids = partIds(pack, breakpoint.kind);
        if (std::ranges::count(ids, text) == 0)
            return "The game's profiles have no " + describe(breakpoint) + "." +
                   suggestion(text, ids);
    }
    return std::nullopt;
}

Tripwires::Tripwires(const Pack& pack, std::span<const Breakpoint> breakpoints) : judge_(pack) {
    for (const Breakpoint& one : breakpoints) {
        if (breakpointFault(pack, one)) continue;
        wires_.push_back(
            {one, one.kind == Breakpoint::Kind::Formula ? *compile(pack, one.text) : Formula()});
    }
}

bool Tripwires::isAbout(const std::string& text, const Combatant& unit) const {
    return text == std::to_string(unit.id) || lowerCase(text) == lowerCase(unit.name) ||
           (unit.unit != kNoIndex && judge_.pack().indexOf(Domain::Unit, text) == unit.unit);
}

const Breakpoint* Tripwires::hit(const Brain& brain, const Situation& situation,
                                 const Decision& decision, std::uint32_t phasesBefore) {
    const Pack& pack = judge_.pack();
    const Combatant& actor = *situation.find(situation.actor);
    const auto isHit = [&](const Wire& wire) {
        const std::string& text = wire.breakpoint.text;
        switch (wire.breakpoint.kind) {
            case Breakpoint::Kind::Unit: return isAbout(text, actor);
            case Breakpoint::Kind::Ability:
                return actionId(pack, decision.intent, &brain.list()) == text;
            case Breakpoint::Kind::Rule:
                return std::ranges::any_of(brain.rules().rulings(),
                                           [&](const RuleBook::Ruling& one) {
                                               return one.verdict == RuleBook::Verdict::Applied &&
                                                      one.rule->spec->id == text;
                                           });
            case Breakpoint::Kind::Phase:
                return std::ranges::count(phasesOf(pack, actor).first(actor.progress.entered) |
                                              std::views::drop(phasesBefore),
                                          symbolOf(text), &CompiledPhase::symbol) > 0;
            case Breakpoint::Kind::Formula: break;
        }
        const Combatant* target = situation.find(decision.intent.target);
        return judge_.evaluate(wire.formula, Viewpoint::of(situation, actor),
                               target != nullptr ? *target : actor) != 0;
    };
    const auto found = std::ranges::find_if(wires_, isHit);
    return found != wires_.end() ? &found->breakpoint : nullptr;
}

}  // namespace foe
