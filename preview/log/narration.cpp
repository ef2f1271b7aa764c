#include "log/narration.h"

#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "brain/labels.h"

namespace foe {
namespace {

std::string amountText(double amount) {
    return fmt::format(fmt::runtime(std::floor(amount) == amount ? "{:.0f}" : "{:.1f}"), amount);
}

template <class Rule>
std::string nameAt(const std::vector<Rule>& rules, Index index) {
    return index < rules.size() ? rules[index].name : "something";
}

std::string predicate(const Pack& pack, const Event& event) {
    const std::string status = nameAt(pack.statuses(), event.subject);
    const std::string cause = event.subject == kNoIndex ? "" : " from " + status;
    switch (event.kind) {
        case EventKind::Damaged:
            return "takes " + amountText(event.amount + event.surplus) + " damage" + cause +
                   (event.critical ? " (critical)" : "");
        case EventKind::Healed: return "regains " + amountText(event.amount) + " HP" + cause;
        case EventKind::Missed: return "is missed";
        case EventKind::Saved: return "makes the saving throw";
        case EventKind::GainedStatus: return "gains " + status;
        case EventKind::LostStatus: return "loses " + status;
        case EventKind::Fell: return "falls";
        case EventKind::Guarded: return "guards";
        case EventKind::Fled: return "flees";
        case EventKind::FailedToFlee: return "fails to get away";
        case EventKind::Waited: return "waits";
        case EventKind::LostTurn: return "loses a turn to " + status;
        case EventKind::Recharged: return "recharges " + nameAt(pack.abilities(), event.subject);
        case EventKind::Refused: return "is refused: " + std::string(describe(event.refusal));
    }
    return "does something that this version does not know";
}

}  // namespace

std::string narrate(const Step& step, const Event& event) {
    return unitName(step.record.situation, event.unit) + " " + predicate(*step.pack, event) + ".";
}

std::string narrate(const Step& step, const Outcome& outcome) {
    std::vector<std::string> parts;
    if (outcome.damage > 0) parts.push_back(fmt::format("{:.1f} damage", outcome.damage));
    if (outcome.killChance > 0)
        parts.push_back(fmt::format("{:.0f}% to fall", outcome.killChance * 100));
    if (outcome.healing > 0) parts.push_back(fmt::format("{:.1f} healing", outcome.healing));
    if (outcome.statusWorth != 0) {
        parts.push_back(fmt::format("a status worth {:.1f} HP {} its side",
                                    std::abs(outcome.statusWorth),
                                    outcome.statusWorth > 0 ? "to" : "against"));
    }
    if (outcome.averted > 0) parts.push_back(fmt::format("{:.1f} damage escaped", outcome.averted));
    return unitName(step.record.situation, outcome.unit) + ": " +
           (parts.empty() ? "no change" : join(parts, ", "));
}

std::string narrate(const BattleResult& result) {
    const std::string rounds = counted(static_cast<std::uint64_t>(result.rounds), "round");
    if (result.winner == Winner::Nobody) return "A draw after " + rounds;
    return (result.winner == Winner::Party ? "The party wins in " : "The enemies win in ") + rounds;
}

std::string termLabel(const std::string& name) {
    constexpr std::string_view kTagPrefix = "tags.";
    if (name.starts_with(kTagPrefix)) return "Tag: " + name.substr(kTagPrefix.size());
    const Field* field = infoOf(AssetKind::Profile).type->field("weights")->type.field(name);
    return field != nullptr ? field->label : nameFromId(name);
}

std::string profileName(const Step& step) {
    const std::string& id = step.pack->ids(Domain::Profile)[step.record.mind.profile];
    return displayName(step.pack->assets(), {AssetKind::Profile, id});
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

}  // namespace foe
