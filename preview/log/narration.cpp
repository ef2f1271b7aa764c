#include "log/narration.h"

#include <cmath>

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/path.h"
#include "base/text.h"
#include "brain/labels.h"
#include "log/happening.h"
#include "realtime/words.h"

namespace foe {
namespace {

std::string amountText(double amount) {
    return fmt::format(fmt::runtime(std::floor(amount) == amount ? "{:.0f}" : "{:.1f}"), amount);
}

template <class Rule>
std::string nameAt(const std::vector<Rule>& rules, Index index) {
    return index < rules.size() ? rules[index].name : "something";
}

std::string nameAt(const Pack& pack, Domain domain, Index index) {
    const std::vector<std::string>& ids = pack.ids(domain);
    return index < ids.size() ? displayName(pack.assets(), domain, ids[index]) : "something";
}

/// For the events whose subject is a scene.
std::string sceneSentence(const Pack& pack, const std::string& unit, const Event& event) {
    if (event.subject >= pack.scenes().size()) return "A scene plays.";
    const auto [owner, scene] = pack.scenes()[event.subject];
    switch (event.kind) {
        case EventKind::EnteredPhase: return unit + " enters the phase " + owner->label() + ".";
        case EventKind::PlayedBeat: return "The beat " + owner->label() + " plays.";
        case EventKind::Banner: return "Banner: “" + scene->banner + "”";
        case EventKind::Line: return unit + ": “" + scene->line + "”";
        default: return "The cinematic " + scene->cinematic + " plays.";
    }
}

std::string predicate(const Pack& pack, const Event& event) {
    const std::string status = nameAt(pack.statuses(), event.subject);
    const std::string ability = nameAt(pack.abilities(), event.subject);
    const std::string cause = event.subject == kNoIndex ? "" : " from " + status;
    switch (event.kind) {
        case EventKind::Damaged:
            return "takes " + amountText(event.amount + event.surplus) + " damage" + cause +
                   (event.critical ? " (critical)" : "");
        case EventKind::Healed: return "regains " + amountText(event.amount) + " HP" + cause;
        case EventKind::Missed: return "is missed";
        case EventKind::Saved: return "makes the saving throw";
        case EventKind::GainedStatus:
            return event.subject == kNoIndex ? "gains a status" : "gains " + status;
        case EventKind::LostStatus: return "loses " + status;
        case EventKind::Fell: return "falls";
        case EventKind::Guarded: return "guards";
        case EventKind::Fled: return "flees";
        case EventKind::FailedToFlee: return "fails to get away";
        case EventKind::Waited: return "waits";
        case EventKind::LostTurn:
            return event.subject == kNoIndex ? "loses a turn" : "loses a turn to " + status;
        case EventKind::Recharged: return "recharges " + ability;
        case EventKind::Refused: return "is refused: " + std::string(describe(event.refusal));
        case EventKind::Absorbed:
            return "is spared " + amountText(event.amount) + " damage by " + status;
        case EventKind::Revived: return "is revived with " + amountText(event.amount) + " HP";
        case EventKind::Taunted: return "is taunted";
        case EventKind::BeganCharge: return "begins to charge " + ability;
        case EventKind::KeptCharging: return "goes on charging " + ability;
        case EventKind::ReleasedCharge: return "unleashes " + ability;
        case EventKind::Interrupted:
            return event.subject == kNoIndex ? "is interrupted"
                                             : "is interrupted, and loses " + ability;
        case EventKind::LostTarget: return "has no target left for " + ability;
        case EventKind::Combo: return "is caught by a combo on " + status;
        case EventKind::Joined: return "joins the battle";
        case EventKind::Left: return "leaves the battle";
        case EventKind::PactBroke: return "loses " + status + ": its pact is broken";
        case EventKind::SecondWind:
            return "gets a second wind of " + amountText(event.amount) + " HP";
        case EventKind::GainedAbility: return "gains the ability " + ability;
        case EventKind::LostAbility: return "loses the ability " + ability;
        case EventKind::ChangedProfile:
            return "now thinks as " + nameAt(pack, Domain::Profile, event.subject);
        case EventKind::Moved: return fmt::format("moves {:.1f} m", event.amount);
        case EventKind::Pushed: return fmt::format("is pushed {:.1f} m", event.amount);
        case EventKind::OpenedDoor: return "opens a door";
        case EventKind::Countered: return "strikes back with " + ability;
        case EventKind::TookOpportunity: return "takes its opportunity with " + ability;
        case EventKind::MetHazard:
            return "is caught in " + nameAt(pack, Domain::CombatRole, event.subject);
        default: break;
    }
    return "does something that this version does not know";
}

/// For the events of action battles.
std::string actionPredicate(const Pack& pack, const Event& event, const std::string& other) {
    const std::string word = wordOf(event.kind, event.subject);
    const std::string ability =
        event.subject == kNoIndex ? "an attack" : nameAt(pack.abilities(), event.subject);
    switch (event.kind) {
        case EventKind::GainedToken:
            return "gets a " + word + " token" +
                   (event.amount > 0 ? fmt::format(", after waiting {:.1f} s", event.amount) : "");
        case EventKind::LostToken:
            return event.loss == TokenLoss::Stolen
                       ? "loses its " + word + " token to " + other
                       : "gives back its " + word + " token: " + describe(event.loss);
        case EventKind::TookRole:
            return "goes for " + other + " as " + (word == "attacker" ? "an " : "a ") + word;
        case EventKind::Paced:
            return fmt::format("is under {:.0f}% stress, and the director goes on to {}",
                               event.amount * 100, word);
        case EventKind::Barked:
            return event.subject < pack.barks().size()
                       ? "calls out “" + pack.barks()[event.subject]->line + "”"
                       : "calls out";
        case EventKind::ChangedTarget:
            return fmt::format("turns on {}, whose threat is {:.0f}", other, event.amount);
        case EventKind::SpawnDue:
            return "is pressed further: the director sends " +
                   nameAt(pack, Domain::Unit, event.subject);
        case EventKind::Telegraphed:
            return fmt::format("winds up {} for {:.1f} s", ability, event.amount);
        case EventKind::Landed: return "unleashes " + ability;
        case EventKind::BeganDodge: return "dodges";
        case EventKind::Dodged: return "is clear of the attack of " + other;
        case EventKind::Blocked: return "blocks the attack of " + other;
        case EventKind::Jeered: return "jeers at " + other;
        default: return predicate(pack, event);
    }
}

}  // namespace

std::string narrate(const Step& step, const Event& event) {
    std::string unit = step.nameOf(event.unit);
    if (event.kind == EventKind::Refused && event.refusal == Refusal::ByGame)
        return "The game refuses " + unit +
               (step.refusal.empty() ? "." : ": " + step.refusal + ".");
    if (event.kind == EventKind::LostTurn && step.skipReasons.contains(event.unit))
        return unit + " loses a turn: " + step.skipReasons.at(event.unit) + ".";
    if (event.kind >= EventKind::EnteredPhase && event.kind <= EventKind::Cinematic)
        return sceneSentence(*step.pack, unit, event);
    if (isOfAWorld(event.kind)) {
        const Namer nameOf = [&](UnitId id) { return step.nameOf(id); };
        if (const auto told = happeningOf(*step.pack, 0, event, nameOf))
            return told->name + " " + told->text + ".";
    }
    return unit + " " + actionPredicate(*step.pack, event, step.nameOf(event.source)) + ".";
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
    if (outcome.absorbed > 0)
        parts.push_back(fmt::format("{:.1f} off its shield", outcome.absorbed));
    if (outcome.revived > 0)
        parts.push_back(fmt::format("revived with {:.1f} HP", outcome.revived));
    if (outcome.comboWorth > 0)
        parts.push_back(fmt::format("open to a combo of {:.1f}", outcome.comboWorth));
    if (outcome.tauntChance > 0)
        parts.push_back(fmt::format("{:.0f}% taunted", outcome.tauntChance * 100));
    if (outcome.interruptChance > 0)
        parts.push_back(fmt::format("{:.0f}% interrupted", outcome.interruptChance * 100));
    return unitName(step.record.situation, outcome.unit) + ": " +
           (parts.empty() ? "no change" : join(parts, ", "));
}

std::string narrate(const BattleResult& result) {
    const std::string rounds = counted(static_cast<std::uint64_t>(result.rounds), "round");
    if (result.winner == Winner::Nobody) return "A draw after " + rounds;
    return (result.winner == Winner::Party ? "The party wins in " : "The enemies win in ") + rounds;
}

std::string narrate(const BattleSummary& battle) {
    if (battle.isOver) return narrate(battle.result);
    return battle.result.rounds > 0 ? fmt::format("Up to round {}", battle.result.rounds) : "";
}

std::string whyTurnWasLost(const Pack& pack, const Event& event, const std::string& gamesWords) {
    if (!gamesWords.empty() || event.subject == kNoIndex) return gamesWords;
    return "it has the status " + nameAt(pack.statuses(), event.subject);
}

std::string choiceText(const LogRow& row) {
    std::string text = row.choice;
    if ((row.flags & LogRow::AfterPhase) != 0) text.insert(0, "[phase] ");
    if ((row.flags & LogRow::AfterBeat) != 0) text.insert(0, "[beat] ");
    if (row.chosenBy != ChosenBy::Draw)
        text += row.chosenBy == ChosenBy::Rule ? " (forced)" : " (policy)";
    return (row.flags & LogRow::Refused) != 0 ? text + " (refused)" : text;
}

std::span<const Event> scriptedPart(std::span<const Event> events) {
    return {std::ranges::find_if(events,
                                 [](const Event& event) {
                                     return event.kind == EventKind::EnteredPhase ||
                                            event.kind == EventKind::PlayedBeat;
                                 }),
            events.end()};
}

std::string termLabel(const std::string& name) {
    constexpr std::string_view kTagPrefix = "tags.";
    if (name.starts_with(kTagPrefix)) return "Tag: " + name.substr(kTagPrefix.size());
    const bool isWeight = name.find('.') == std::string::npos;
    const Type& profile = *infoOf(AssetKind::Profile).type;
    const std::string path = isWeight ? "weights." + name : name;
    if (!typeAt(profile, path)) return nameFromId(name);
    return (name.starts_with("role.") ? "Role: " : "") + fieldAt(profile, path)->label;
}

std::string termLabel(const TermValue& term) {
    if (term.label.empty()) return termLabel(term.name);
    return (term.name.starts_with("rules.") ? "Rule: " : "Scorer: ") + term.label;
}

std::string profileName(const Step& step) {
    const std::string& id = step.pack->ids(Domain::Profile)[step.record.mind.profile];
    return displayName(step.pack->assets(), {AssetKind::Profile, id});
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

}  // namespace foe
