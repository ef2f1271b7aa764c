#include "srd/defences.h"

#include <set>

#include "base/text.h"
#include "srd/prose.h"
#include "srd/vocabulary.h"

namespace foe::srd {
namespace {

constexpr auto kPlainWords = std::to_array<std::string_view>(
    {"and", "or", "damage", "from", "weapons", "attacks", "nonmagical", "non", "magical", "that",
     "aren", "t", "aren\u2019t", "not", "made", "with", "silvered", "adamantine"});

/// The elements that a phrase names; none if it has a proviso that elements cannot express.
std::set<std::string> elementsIn(const std::string& phrase) {
    // A closing remark in brackets says where the defence comes from.
    const std::string_view rule = std::string_view(phrase).substr(0, phrase.find("(from "));
    const bool mundaneOnly = mentions(rule, {"nonmagical", "non-magical"});
    if (!mundaneOnly && mentions(rule, {"magical", "silvered", "adamantine"})) return {};
    std::set<std::string> elements;
    for (const std::string_view word : wordsOf(rule)) {
        if (isAmong(word, kDamageTypes)) {
            elements.insert(elementOf(word, false));
            if (!mundaneOnly) elements.insert(elementOf(word, true));
        } else if (!isAmong(word, kPlainWords)) {
            return {};
        }
    }
    return elements;
}

/// An entry is a name, or a reference to one.
const Value& nameIn(const Value& entry) {
    return entry.isObject() ? entry[entry.find("index") ? "index" : "name"] : entry;
}

void readMultipliers(const Value& monster, const std::string& key, double multiplier, Unit& unit,
                     Omissions& omissions) {
    // A set, because resisting something twice is resisting it once.
    std::set<std::string> elements;
    for (const Value& entry : omissions.itemsOf(monster, key)) {
        const std::string phrase = lowerCase(nameIn(entry).text());
        std::set<std::string> named = elementsIn(phrase);
        const std::string what = key + ": " + (phrase.empty() ? describe(entry) : phrase);
        if (named.empty()) {
            omissions.add(Reason::Defence, what);
        } else if (mentions(phrase, {"silvered", "adamantine"})) {
            omissions.add(Reason::WeaponMaterial, what);
        } else if (mentions(phrase, {"(from "})) {
            omissions.add(Reason::AlwaysOn, what);
        }
        elements.merge(named);
    }
    for (const std::string& element : elements) {
        unit.weaknesses.try_emplace(element, 1).first->second *= multiplier;
    }
}

}  // namespace

void readDefences(const Value& monster, Unit& unit, Omissions& omissions) {
    readMultipliers(monster, "damage_resistances", 0.5, unit, omissions);
    readMultipliers(monster, "damage_vulnerabilities", 2, unit, omissions);
    readMultipliers(monster, "damage_immunities", 0, unit, omissions);

    for (const Value& entry : omissions.itemsOf(monster, "condition_immunities")) {
        const std::string condition = lowerCase(nameIn(entry).text());
        if (condition.empty()) {
            omissions.badValue(Reason::BadValue, "An entry of condition_immunities", entry);
        } else if (!isAmong(condition, kConditions)) {
            omissions.add(Reason::Immunity, "condition_immunities: " + condition);
        } else if (!isAmong(condition, unit.immunities)) {
            unit.immunities.push_back(condition);
        }
    }
}

}  // namespace foe::srd
