#pragma once

#include <initializer_list>
#include <optional>

#include "api/importer.h"
#include "base/value.h"

namespace foe::srd {

/// Why something is left out or approximated. Each has one sentence, by which reports are grouped.
enum class Reason : std::uint8_t {
    BadMonster,
    RepeatedId,
    NewId,
    BadAction,
    BadValue,
    UnknownKey,
    Detail,
    Distance,
    Area,
    OtherArmour,
    Trait,
    MagicWeapons,
    Spells,
    Legendary,
    Reaction,
    NoAction,
    NoEffect,
    Prerequisite,
    AnyTarget,
    Prose,
    ConditionalDamage,
    Condition,
    Multiattack,
    Step,
    Count,
    Alternatives,
    SharedRecharge,
    SharedLimit,
    Order,
    Defence,
    AlwaysOn,
    WeaponMaterial,
    Immunity
};

/// Where one monster's omissions are listed.
class Omissions {
public:
    Omissions(std::string id, std::vector<Skipped>& list)
        : id_(std::move(id)), list_(list), first_(list.size()) {}

    /// Lists something, unless it is a repeat.
    void add(Reason reason, std::string what);
    /// Lists a field whose value cannot be used.
    void badValue(Reason reason, const std::string& field, const Value& value);
    /// Lists each member of `object` that is not known. `owner` may be empty.
    void unknownKeys(const Value& object, std::initializer_list<std::string_view> known,
                     const std::string& owner);
    /// The items of an optional list. Any other value is listed, and has none.
    const std::vector<Value>& itemsOf(const Value& object, const std::string& key);

    /// How many have been listed, and a way to take back those that came after so many.
    std::size_t size() const { return list_.size() - first_; }
    void truncate(std::size_t count) { list_.resize(first_ + count); }

private:
    std::string id_;
    std::vector<Skipped>& list_;
    std::size_t first_;
};

}  // namespace foe::srd
