#include "srd/damage.h"

#include "base/text.h"
#include "srd/vocabulary.h"

namespace foe::srd {
namespace {

/// Choices multiply, and each combination is an ability.
constexpr std::size_t kMostSets = 32;
constexpr std::size_t kMostEntries = 32;

std::optional<Damage> readEntry(const Value& entry, const std::string& name, Omissions& omissions) {
    const Value& written = entry["damage_dice"];
    std::optional<Dice> dice = parseDice(written.isNumber() ? written.digits() : written.text());
    if (!dice) {
        omissions.badValue(Reason::BadAction, name + ": damage_dice", written);
        return std::nullopt;
    }
    const Value& type = entry["damage_type"];
    const Value& typeName = type.isObject() ? type[type.find("index") ? "index" : "name"] : type;
    Damage damage{*dice, lowerCase(typeName.text()), readSavingThrow(entry["dc"])};
    if (!damage.save && !entry["dc"].isNull()) {
        omissions.add(Reason::BadAction, name + ": a dc needs a dc_type and a dc_value");
        return std::nullopt;
    }
    if (!isAmong(damage.type, kDamageTypes)) {
        omissions.badValue(Reason::BadValue, name + ": damage_type", typeName);
        damage.type.clear();
    }
    omissions.unknownKeys(entry, {"damage_dice", "damage_type", "dc", "option_type", "notes"},
                          name);
    return damage;
}

}  // namespace

const std::vector<Value>& optionsOf(const Value& choice, const std::string& name,
                                    Omissions& omissions) {
    if (!choice["choose"].isNull() && !wholeNumber(choice["choose"], 1, 1)) {
        omissions.badValue(Reason::BadValue, name + ": choose", choice["choose"]);
    }
    const Value& from = choice["from"];
    return from.isList() ? from.items() : from["options"].items();
}

std::vector<DamageSet> readDamage(const Value& action, const std::string& name,
                                  Omissions& omissions) {
    const Value& list = action["damage"];
    if (!list.isNull() && !list.isList()) {
        omissions.badValue(Reason::BadAction, name + ": damage", list);
        return {};
    }
    std::vector<DamageSet> sets(1);
    for (const Value& entry : list.items()) {
        const bool isChoice = entry.find("from") != nullptr;
        const std::vector<Value> options =
            isChoice ? optionsOf(entry, name, omissions) : std::vector<Value>{entry};
        if (options.empty() || sets.size() * options.size() > kMostSets ||
            list.items().size() > kMostEntries) {
            omissions.add(Reason::BadAction, name + ": damage has an empty choice, or more than " +
                                                 std::to_string(kMostSets) + " parts or choices");
            return {};
        }
        std::vector<DamageSet> longer;
        for (const Value& option : options) {
            const std::optional<Damage> damage = readEntry(option, name, omissions);
            if (!damage) return {};
            const std::string& notes = option["notes"].text();
            const std::string label =
                notes.empty() ? damage->dice.formula + " " + damage->type : notes;
            for (DamageSet set : sets) {
                if (isChoice) set.label += (set.label.empty() ? "" : ", ") + label;
                set.entries.push_back(*damage);
                longer.push_back(std::move(set));
            }
        }
        sets = std::move(longer);
    }
    return sets;
}

}  // namespace foe::srd
