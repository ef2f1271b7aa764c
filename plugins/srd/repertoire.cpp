#include "srd/repertoire.h"

#include <fmt/core.h>

#include "base/limits.h"
#include "base/text.h"
#include "srd/damage.h"
#include "srd/multiattack.h"
#include "srd/usage.h"

namespace foe::srd {
namespace {

constexpr std::size_t kMostActions = 200;
/// The bytes that an id keeps free for a hyphen and a number.
constexpr std::size_t kIdSpare = 8;

/// The paragraph of a description that starts with an alternative's name, without the name.
std::string_view paragraphOf(std::string_view text, const std::string& name) {
    const std::string heading = name + ". ";
    const std::size_t at = text.find(heading);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + heading.size());
    return text.substr(0, text.find('\n'));
}

/// A foe that has been through it is immune, so a second use on the same foes would do nothing.
bool worksOnce(const Ability& ability) {
    return ability.area == Area::Side && !isLimited(ability) &&
           mentions(ability.description, {"is immune to"});
}

class Repertoire {
public:
    Repertoire(const std::string& id, const Traits& traits, Assets& assets, Omissions& omissions)
        : id_(id),
          traits_(traits),
          assets_(assets),
          unit_(assets.units.at(id)),
          omissions_(omissions) {}

    void add(const Value& action, std::size_t index) {
        std::string name = cutTo(action["name"].text(), limits::kIdBytes);
        if (name.empty()) name = fmt::format("Action {}", index + 1);
        if (!action.isObject()) {
            omissions_.badValue(Reason::BadAction, name, action);
            return;
        }
        if (action["name"].text() != name) {
            omissions_.badValue(Reason::BadValue, name + ": name", action["name"]);
        }
        if (!action["desc"].isText() && !action["desc"].isNull()) {
            omissions_.badValue(Reason::BadValue, name + ": desc", action["desc"]);
        }
        omissions_.unknownKeys(action,
                               {"name", "desc", "attack_bonus", "damage", "dc", "usage", "options",
                                "attacks", "multiattack_type", "actions", "action_options"},
                               name);

        std::vector<Move> moves;
        if (const std::optional<Usage> usage = readUsage(action["usage"], name, omissions_)) {
            moves = movesOf(action, name);
            applyUsage(*usage, name, moves, unit_, omissions_);
            if (usage->uses > 0 && moves.size() > 1 && !action["attacks"].items().empty()) {
                for (Move& move : moves) move.ability.uses = 1;
                omissions_.add(Reason::Order, name);
            }
        }
        NamedAction named{name};
        for (Move& move : moves) {
            if (worksOnce(move.ability)) move.ability.uses = 1;
            const std::string id = keep(move);
            if (!named.move) named = {name, id, move};
        }
        if (!isMultiattack(action)) named_.push_back(std::move(named));
    }

    void finish() {
        if (unit_.abilities.empty()) omissions_.add(Reason::NoAction, "actions");
        if (bestRanged_ > bestClose_) unit_.row = Row::Back;
    }

private:
    std::vector<Move> movesOf(const Value& action, const std::string& name) {
        if (isMultiattack(action)) {
            return readMultiattack(action, name, named_, traits_.text, omissions_);
        }
        const std::string& text = action["desc"].text();
        std::vector<Value> parts = optionsOf(action["options"], name, omissions_);
        const std::vector<Value>& stages = omissions_.itemsOf(action, "attacks");
        parts.insert(parts.end(), stages.begin(), stages.end());
        if (parts.empty() && !action["options"].isNull()) {
            omissions_.badValue(Reason::BadValue, name + ": options", action["options"]);
        }

        // The opening may say whom every alternative reaches.
        const std::string opening = cutTo(text.substr(0, text.find('\n')), kLongestProse);
        const std::string shared = mentions(opening, {"Each creature"}) ? opening + "\n" : "";

        std::vector<Move> moves;
        if (parts.empty() || !action["damage"].items().empty()) {
            moves = readAction(action, name, text, traits_.magicWeapons, omissions_);
        } else {
            omissions_.add(Reason::Alternatives, name + ": " + opening);
        }
        for (const Value& part : parts) {
            const std::string partName = cutTo(part["name"].text(), limits::kIdBytes);
            if (partName.empty() || moves.size() >= kMostActions) {
                omissions_.add(Reason::BadAction,
                               name + ": an alternative without a name, or too many");
                continue;
            }
            omissions_.unknownKeys(part, {"option_type", "name", "attack_bonus", "dc", "damage"},
                                   partName);
            const std::string partText = shared + cutTo(paragraphOf(text, partName), kLongestProse);
            for (Move& move :
                 readAction(part, partName, partText, traits_.magicWeapons, omissions_)) {
                moves.push_back(std::move(move));
            }
        }
        return moves;
    }

    /// An id's last hyphen follows the monster's id, so two monsters never want the same one.
    std::string keep(const Move& move) {
        const std::string slug = idFromName(move.ability.name);
        const std::string stem =
            id_ + "-" +
            cutTo(slug.empty() ? "action" : slug, limits::kIdBytes - kIdSpare - id_.size());
        std::string id = stem;
        for (int number = 2; assets_.abilities.contains(id); ++number) {
            id = fmt::format("{}_{}", stem, number);
        }
        assets_.abilities[id] = move.ability;
        unit_.abilities.push_back(id);
        if (move.ability.canMiss && !isLimited(move.ability)) {
            double& best = move.ranged ? bestRanged_ : bestClose_;
            best = std::max(best, move.meanDamage);
        }
        return id;
    }

    const std::string& id_;
    const Traits& traits_;
    Assets& assets_;
    Unit& unit_;
    Omissions& omissions_;
    std::vector<NamedAction> named_;
    /// The most damage a turn from attacks that can be made on every turn.
    double bestRanged_ = 0;
    double bestClose_ = 0;
};

}  // namespace

void addRepertoire(const Value& monster, const std::string& id, const Traits& traits,
                   Assets& assets, Omissions& omissions) {
    const std::vector<Value>& actions = omissions.itemsOf(monster, "actions");
    if (actions.size() > kMostActions) {
        omissions.add(Reason::BadAction, fmt::format("Actions after the first {}", kMostActions));
    }
    Repertoire repertoire(id, traits, assets, omissions);
    // Multiattacks come last, when the actions that they name have ids.
    for (const bool multiattacks : {false, true}) {
        for (std::size_t i = 0; i < std::min(actions.size(), kMostActions); ++i) {
            if (isMultiattack(actions[i]) == multiattacks) repertoire.add(actions[i], i);
        }
    }
    repertoire.finish();
}

}  // namespace foe::srd
