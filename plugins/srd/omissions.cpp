#include "srd/omissions.h"

#include <algorithm>

#include "srd/prose.h"

namespace foe::srd {
namespace {

constexpr std::size_t kLongestWhat = 1000;
/// How far back to look for a repeat. Repeats come from the alternatives of one action.
constexpr std::size_t kRecent = 64;

const char* sentenceFor(Reason reason) {
    using enum Reason;
    switch (reason) {
        case BadMonster: return "The monster is left out, because its entry cannot be read.";
        case RepeatedId: return "The monster is left out, because an earlier one has its id.";
        case NewId: return "The index cannot be an id, so the monster was given another.";
        case BadAction: return "The action is left out, because its entry cannot be read.";
        case BadValue: return "The value is missing or cannot be read, so the default applies.";
        case UnknownKey: return "The importer does not know this key.";
        case Detail: return "Skills, senses and other details play no part in a battle.";
        case Distance: return "Turn battles have rows, not speeds, reach or range.";
        case Area: return "An area becomes one row of foes, or all of them, and spares allies.";
        case OtherArmour: return "A unit has one armour class: the first that is listed.";
        case Trait: return "Special abilities are not imported.";
        case MagicWeapons: return "The trait only makes the monster's weapon damage magical.";
        case Spells: return "Spells are not imported.";
        case Legendary: return "Legendary actions are not imported: units act on their own turn.";
        case Reaction: return "Reactions are not imported: units act on their own turn.";
        case NoAction: return "The monster has no action that can be imported, so it only waits.";
        case NoEffect: return "The action is left out: nothing that it does can be represented.";
        case Prerequisite: return "The action is left out: it needs a held or charmed target.";
        case AnyTarget: return "The attack can be used on any foe, whatever its text requires.";
        case Prose: return "This part of the action's text is left out, wholly or in part.";
        case ConditionalDamage: return "The damage is left out: it is conditional or comes later.";
        case Condition: return "The condition becomes a status with only its main effects.";
        case Multiattack: return "A multiattack makes all its listed attacks, on one target.";
        case Step: return "This part of a multiattack is left out of it.";
        case Count: return "A number of attacks that varies becomes a fixed one.";
        case Alternatives: return "Each alternative of the action is imported on its own.";
        case SharedRecharge: return "Alternatives that share a recharge take its average time.";
        case SharedLimit: return "The alternative is left out: a unit has one shared limit.";
        case Order: return "Each stage can be used once, in any order.";
        case Defence: return "This resistance, immunity or vulnerability cannot be represented.";
        case AlwaysOn: return "A defence that comes from a spell is taken to be always on.";
        case WeaponMaterial: return "No weapon is silvered or adamantine; only magic gets through.";
        case Immunity: break;
    }
    return "The project has no status for this condition, so nothing can cause it.";
}

}  // namespace

void Omissions::add(Reason reason, std::string what) {
    if (what.size() > kLongestWhat) what = cutTo(what, kLongestWhat) + " [...]";
    std::ranges::replace(what, '\n', ' ');
    while (what.ends_with('.') || what.ends_with(' ')) what.pop_back();
    const char* why = sentenceFor(reason);
    const std::size_t from = list_.size() - std::min(size(), kRecent);
    for (std::size_t i = from; i < list_.size(); ++i) {
        if (list_[i].what == what && list_[i].why == why) return;
    }
    list_.push_back({id_, std::move(what), why});
}

void Omissions::badValue(Reason reason, const std::string& field, const Value& value) {
    add(reason, field + " is " + (value.isNull() ? "missing" : describe(value)));
}

void Omissions::unknownKeys(const Value& object, std::initializer_list<std::string_view> known,
                            const std::string& owner) {
    for (const Value::Member& member : object.members()) {
        if (std::ranges::find(known, member.key) != known.end()) continue;
        add(Reason::UnknownKey, owner.empty() ? member.key : owner + ": " + member.key);
    }
}

const std::vector<Value>& Omissions::itemsOf(const Value& object, const std::string& key) {
    const Value& list = object[key];
    if (!list.isList() && !list.isNull()) badValue(Reason::BadValue, key, list);
    return list.items();
}

}  // namespace foe::srd
