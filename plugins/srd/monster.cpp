#include "srd/monster.h"

#include <fmt/core.h>

#include "base/json.h"
#include "base/text.h"
#include "srd/defences.h"
#include "srd/prose.h"
#include "srd/repertoire.h"
#include "srd/vocabulary.h"

namespace foe::srd {
namespace {

constexpr int kMostHitPoints = 1'000'000'000;
constexpr int kAverageScore = 10;

/// The first armour class of a list; older files have a bare number.
const Value& firstArmour(const Value& armour) {
    const Value& first = armour.items().empty() ? armour : armour.items().front();
    return first.isObject() ? first["value"] : first;
}

void readScores(const Value& monster, Unit& unit, Omissions& omissions) {
    for (const std::string_view name : kScores) {
        const std::optional<int> given = wholeNumber(monster[name], 0, kLargestStat);
        if (!given) omissions.badValue(Reason::BadValue, std::string(name), monster[name]);
        const int score = given.value_or(kAverageScore);
        unit.attributes[std::string(name)] = std::to_string(score);
        unit.attributes[saveAttribute(name)] = std::to_string(score / 2 - kAverageScore / 2);
    }
    const Value& challenge = monster["challenge_rating"];
    if (challenge.isNumber() && challenge.number() >= 0 && challenge.number() <= kLargestStat) {
        unit.attributes["challenge"] = numberText(challenge.number());
    } else if (!challenge.isNull()) {
        omissions.badValue(Reason::BadValue, "challenge_rating", challenge);
    }
}

void readProficiencies(const Value& monster, Unit& unit, Omissions& omissions) {
    constexpr std::string_view kSave = "saving-throw-";
    std::vector<std::string> skills;
    for (const Value& entry : omissions.itemsOf(monster, "proficiencies")) {
        const std::string& index = entry["proficiency"]["index"].text();
        const std::optional<int> bonus = wholeNumber(entry["value"], -kLargestStat, kLargestStat);
        const bool isSave = index.starts_with(kSave);
        const std::string attribute = isSave ? saveAttribute(index.substr(kSave.size())) : "";
        if (!bonus || index.empty() || (isSave && !unit.attributes.contains(attribute))) {
            omissions.add(Reason::BadValue, "proficiencies: " + writeJsonLine(entry));
        } else if (isSave) {
            unit.attributes[attribute] = std::to_string(*bonus);
        } else {
            skills.push_back(fmt::format("{} {:+}", index, *bonus));
        }
    }
    if (!skills.empty()) omissions.add(Reason::Detail, "proficiencies: " + join(skills, ", "));
}

void readTags(const Value& monster, Unit& unit, Omissions& omissions) {
    for (const char* key : {"size", "type", "subtype"}) {
        if (monster[key].isNull()) continue;
        const std::string tag = idFromName(monster[key].text());
        if (idFault(tag)) {
            omissions.badValue(Reason::BadValue, key, monster[key]);
        } else if (!isAmong(tag, unit.tags)) {
            unit.tags.push_back(tag);
        }
    }
}

std::string labelOf(const Value& entry) {
    return entry["name"].text().empty() ? writeJsonLine(entry) : entry["name"].text();
}

Traits readTraits(const Value& monster, Omissions& omissions) {
    Traits traits;
    for (const Value& trait : omissions.itemsOf(monster, "special_abilities")) {
        const std::string text = lowerCase(trait["desc"].text());
        const std::string name = lowerCase(trait["name"].text());
        traits.text += text + "\n";
        Reason reason = mentions(name, {"spellcasting"}) ? Reason::Spells : Reason::Trait;
        if (name == "magic weapons" || mentions(text, {"weapon attacks are magical"})) {
            traits.magicWeapons = true;
            reason = Reason::MagicWeapons;
        }
        omissions.add(reason, labelOf(trait));
    }
    return traits;
}

void listTheRest(const Value& monster, Omissions& omissions) {
    for (const Value& action : omissions.itemsOf(monster, "legendary_actions")) {
        omissions.add(Reason::Legendary, labelOf(action));
    }
    for (const Value& action : omissions.itemsOf(monster, "reactions")) {
        omissions.add(Reason::Reaction, labelOf(action));
    }
    const std::vector<Value>& armour = monster["armor_class"].items();
    for (std::size_t i = 1; i < armour.size(); ++i) {
        omissions.add(Reason::OtherArmour,
                      fmt::format("armor_class: {} ({})", writeJsonLine(firstArmour(armour[i])),
                                  armour[i]["type"].text()));
    }
    if (!monster["speed"].isNull()) {
        omissions.add(Reason::Distance, "speed: " + writeJsonLine(monster["speed"]));
    }
    std::vector<std::string> details;
    for (const char* key : {"senses", "languages", "alignment", "hit_dice", "hit_points_roll",
                            "proficiency_bonus", "xp", "forms", "image", "url", "updated_at"}) {
        if (!monster[key].isNull()) details.emplace_back(key);
    }
    if (!details.empty()) omissions.add(Reason::Detail, join(details, ", "));

    Value others = Value::object();
    for (const Value::Member& member : monster.members()) {
        if (isAmong(member.key, details) || isAmong(member.key, kScores)) continue;
        if (!member.value.isNull()) others.members().push_back({member.key, {}});
    }
    omissions.unknownKeys(
        others,
        {"index", "name", "desc", "size", "type", "subtype", "armor_class", "hit_points", "speed",
         "proficiencies", "damage_vulnerabilities", "damage_resistances", "damage_immunities",
         "condition_immunities", "challenge_rating", "special_abilities", "actions",
         "legendary_actions", "reactions"},
        "");
}

}  // namespace

bool addMonster(const Value& monster, const std::string& id, Assets& assets, Omissions& omissions) {
    const Value& listedArmour = firstArmour(monster["armor_class"]);
    const std::optional<int> hp = wholeNumber(monster["hit_points"], 1, kMostHitPoints);
    const std::optional<int> armour = wholeNumber(listedArmour, 0, kLargestStat);
    if (!hp) omissions.badValue(Reason::BadMonster, "hit_points", monster["hit_points"]);
    if (!armour) omissions.badValue(Reason::BadMonster, "armor_class", listedArmour);
    if (!hp || !armour) return false;

    Unit& unit = assets.units[id];
    for (const auto& [key, field] : {std::pair{"name", &unit.name}, {"desc", &unit.description}}) {
        *field = cutTo(monster[key].text(), kLongestProse);
        if (!monster[key].isNull() && monster[key] != Value(*field)) {
            omissions.badValue(Reason::BadValue, key, monster[key]);
        }
    }
    unit.attributes = {{kHealthAttribute, std::to_string(*hp)}, {"ac", std::to_string(*armour)}};
    readScores(monster, unit, omissions);
    readProficiencies(monster, unit, omissions);
    readTags(monster, unit, omissions);
    readDefences(monster, unit, omissions);
    addRepertoire(monster, id, readTraits(monster, omissions), assets, omissions);
    listTheRest(monster, omissions);
    return true;
}

}  // namespace foe::srd
