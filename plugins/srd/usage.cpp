#include "srd/usage.h"

#include "base/text.h"
#include "srd/numbers.h"
#include "srd/vocabulary.h"

namespace foe::srd {

std::optional<Usage> readUsage(const Value& usage, const std::string& name, Omissions& omissions) {
    if (usage.isNull()) return Usage{};
    const std::string type = lowerCase(usage["type"].text());
    const auto unreadable = [&](const char* key) {
        omissions.badValue(Reason::BadAction, name + ": usage." + key, usage[key]);
        return std::nullopt;
    };
    omissions.unknownKeys(usage, {"type", "times", "dice", "min_value", "rest_types"}, name);
    if (type == "at will") return Usage{};
    if (type == "recharge after rest") return Usage{.uses = 1};
    if (type == "per day") {
        const std::optional<int> times = wholeNumber(usage["times"], 1, kLargestStat);
        if (!times) return unreadable("times");
        return Usage{.uses = *times};
    }
    if (type != "recharge on roll") return unreadable("type");

    const std::optional<Dice> die =
        parseDice(usage["dice"].isNull() ? "1d6" : usage["dice"].text());
    if (!die || !die->formula.starts_with("1d")) return unreadable("dice");
    const std::optional<int> sides = wholeNumber(die->formula.substr(2), 1, kLargestStat);
    if (!sides) return unreadable("dice");
    const std::optional<int> lowest = wholeNumber(usage["min_value"], 1, *sides);
    if (!lowest) return unreadable("min_value");
    return Usage{.faces = *sides - *lowest + 1, .sides = *sides};
}

void applyUsage(const Usage& usage, const std::string& name, std::vector<Move>& moves, Unit& unit,
                Omissions& omissions) {
    const bool recharges = usage.faces < usage.sides;
    if (moves.empty() || (usage.uses == 0 && !recharges)) return;
    if (unit.attributes.contains(kSharedPool)) {
        for (std::size_t i = 1; i < moves.size(); ++i) {
            omissions.add(Reason::SharedLimit, moves[i].ability.name);
        }
        moves.resize(1);
    }
    if (moves.size() == 1) {
        moves.front().ability.uses = usage.uses;
        moves.front().ability.recharge = static_cast<double>(usage.faces) / usage.sides;
        return;
    }
    // A recharge belongs to one ability, so each alternative would get its own. A pool of `sides`
    // that regains `faces` a turn is shared, and refills in the same time on average.
    unit.attributes[kSharedPool] = std::to_string(recharges ? usage.sides : usage.uses);
    for (Move& move : moves) move.ability.costs[kSharedPool] = recharges ? usage.sides : 1;
    if (!recharges) return;
    unit.attributes[kSharedRegain] = std::to_string(usage.faces);
    omissions.add(Reason::SharedRecharge, name);
}

bool isLimited(const Ability& ability) {
    return ability.uses > 0 || ability.recharge < 1 || !ability.costs.empty();
}

}  // namespace foe::srd
