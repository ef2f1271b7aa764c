#include "srd/multiattack.h"

#include <fmt/core.h>

#include "base/limits.h"
#include "base/text.h"
#include "srd/damage.h"
#include "srd/usage.h"
#include "srd/vocabulary.h"

namespace foe::srd {
namespace {

constexpr std::size_t kMostChoices = 64;
constexpr auto kNumberWords = std::to_array<std::string_view>(
    {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});

/// One choice of a multiattack.
struct Routine {
    Move move;
    /// Hits by ability id.
    std::map<std::string, int> counts;
    std::vector<std::string> labels;
    bool lostStep = false;

    bool contains(const Routine& other) const {
        return std::ranges::all_of(other.counts, [&](const auto& step) {
            const auto found = counts.find(step.first);
            return found != counts.end() && found->second >= step.second;
        });
    }
};

/// Makes `Claws` and `Claw (Bear Form Only)` the same.
std::string stemOf(const std::string& name) {
    std::string stem = idFromName(name.substr(0, name.find('(')));
    if (stem.ends_with('s')) stem.pop_back();
    return stem;
}

const NamedAction* findAction(const std::vector<NamedAction>& actions, const std::string& name) {
    auto found = std::ranges::find(actions, name, &NamedAction::name);
    if (found == actions.end()) {
        found = std::ranges::find(actions, stemOf(name),
                                  [](const NamedAction& one) { return stemOf(one.name); });
    }
    return found == actions.end() ? nullptr : &*found;
}

/// For dice, their average. For `Number of Heads`, the number in a trait's `has five heads`.
int guessCount(const std::string& text, std::string_view traits) {
    if (const std::optional<Dice> dice = parseDice(text)) {
        return static_cast<int>(std::clamp<double>(dice->mean, 1, limits::kHitsPerAction));
    }
    const std::string lower = lowerCase(text);
    const std::string noun = lower.substr(lower.rfind(' ') + 1);
    for (std::size_t i = 0; i < kNumberWords.size(); ++i) {
        const std::string words = fmt::format("has {} {}", kNumberWords[i], noun);
        const std::string digits = fmt::format("has {} {}", i + 1, noun);
        if (lower == kNumberWords[i] || (!noun.empty() && mentions(traits, {words, digits}))) {
            return static_cast<int>(i) + 1;
        }
    }
    return 1;
}

class RoutineReader {
public:
    RoutineReader(const std::string& name, const std::vector<NamedAction>& actions,
                  std::string_view traits, Omissions& omissions)
        : name_(name), actions_(actions), traits_(traits), omissions_(omissions) {}

    Routine read(const std::vector<Value>& steps) {
        Routine routine;
        routine.move.ranged = true;
        for (const Value& step : steps) {
            const std::string fault = addStep(step, routine);
            if (fault.empty()) continue;
            omissions_.add(Reason::Step, fmt::format("{}: {} {}", name_,
                                                     inQuotes(step["action_name"].text()), fault));
            routine.lostStep = true;
        }
        return routine;
    }

private:
    /// Returns why it cannot be added, if so.
    std::string addStep(const Value& step, Routine& routine) {
        const NamedAction* action = findAction(actions_, step["action_name"].text());
        if (action == nullptr) return "names no action that makes an attack";
        if (!action->move) return "was not imported";
        // A sequence takes neither the aim nor the limits of its steps.
        const Ability& ability = action->move->ability;
        if (isLimited(ability) || ability.area != Area::Single || ability.target != Aim::Foe) {
            return "has its own aim or limit, so it takes a turn of its own";
        }
        const std::optional<int> count = countOf(step);
        if (!count) return "has a count that is " + describe(step["count"]);
        int hits = *count;
        for (const auto& [id, earlier] : routine.counts) hits += earlier;
        if (hits > limits::kHitsPerAction) {
            return fmt::format("would pass the limit of {} hits", limits::kHitsPerAction);
        }

        if (!step["desc"].text().empty()) {
            omissions_.add(Reason::Prose, name_ + ": " + action->name + ": " + step["desc"].text());
        }
        omissions_.unknownKeys(step, {"option_type", "action_name", "count", "type", "desc"},
                               name_);
        Move& move = routine.move;
        move.ability.sequence.push_back({action->id, *count});
        move.ability.melee = move.ability.melee || ability.melee;
        for (const std::string& tag : ability.tags) {
            if (!isAmong(tag, move.ability.tags)) move.ability.tags.push_back(tag);
        }
        move.meanDamage += *count * action->move->meanDamage;
        move.ranged = move.ranged && action->move->ranged;
        routine.counts[action->id] += *count;
        routine.labels.push_back(*count > 1 ? fmt::format("{} {}", *count, action->name)
                                            : action->name);
        return {};
    }

    std::optional<int> countOf(const Value& step) {
        const Value& count = step["count"];
        if (count.isNull()) return 1;
        if (!count.isText() || parseNumber(count.text())) {
            return wholeNumber(count, 1, limits::kHitsPerAction);
        }
        const int guess = guessCount(count.text(), traits_);
        omissions_.add(Reason::Count,
                       fmt::format("{}: {} is taken as {}", name_, inQuotes(count.text()), guess));
        return guess;
    }

    const std::string& name_;
    const std::vector<NamedAction>& actions_;
    std::string_view traits_;
    Omissions& omissions_;
};

/// A repeat, or the stump of a choice that another one covers, would only be a way to play badly.
bool isRedundant(const std::vector<Routine>& routines, std::size_t index) {
    const Routine& routine = routines[index];
    for (std::size_t i = 0; i < routines.size(); ++i) {
        if (i == index || !routines[i].contains(routine)) continue;
        if (routines[i].counts == routine.counts ? i < index : routine.lostStep) return true;
    }
    return routine.counts.empty();
}

}  // namespace

bool isMultiattack(const Value& action) {
    return !action["actions"].items().empty() || !action["action_options"].isNull() ||
           (!action["multiattack_type"].isNull() && action["attack_bonus"].isNull());
}

std::vector<Move> readMultiattack(const Value& action, const std::string& name,
                                  const std::vector<NamedAction>& actions, std::string_view traits,
                                  Omissions& omissions) {
    for (const char* key : {"attack_bonus", "damage", "dc", "options", "attacks"}) {
        if (action[key].isNull() || action[key] == Value::list()) continue;
        omissions.add(Reason::Step, name + ": its own " + key);
    }
    RoutineReader reader(name, actions, traits, omissions);
    std::vector<Routine> routines{reader.read(action["actions"].items())};
    for (const Value& option : optionsOf(action["action_options"], name, omissions)) {
        if (routines.size() > kMostChoices) {
            omissions.add(Reason::Step,
                          fmt::format("{}: choices after the first {}", name, kMostChoices));
            break;
        }
        const Value& items = option["items"];
        routines.push_back(
            reader.read(items.isList() ? items.items() : std::vector<Value>{option}));
    }

    std::vector<Move> moves;
    for (std::size_t i = 0; i < routines.size(); ++i) {
        if (isRedundant(routines, i)) continue;
        Move move = routines[i].move;
        move.ability.name =
            moves.empty() ? name : name + " (" + join(routines[i].labels, ", ") + ")";
        move.ability.description = cutTo(action["desc"].text(), kLongestProse);
        moves.push_back(std::move(move));
    }
    const std::string& text = action["desc"].text();
    omissions.add(moves.empty() ? Reason::NoEffect : Reason::Multiattack,
                  text.empty() ? name : name + ": " + text);
    return moves;
}

}  // namespace foe::srd
