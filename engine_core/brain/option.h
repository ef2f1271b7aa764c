#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/rules.h"
#include "brain/ids.h"

namespace foe {

/// Among options of equal score, the earlier kind wins: doing nothing beats doing something
/// useless.
enum class ActionKind : std::uint8_t { Guard, Wait, Ability, Item, Move, Flee, Open, Dodge };

/// "Guard", "Ability".
std::string_view describe(ActionKind kind);

/// What a unit might do. The brain returns the one that it wants; the game carries it out.
struct Intent {
    ActionKind kind = ActionKind::Wait;
    /// Which ability or item, by a name that needs no assets: `symbolOf` an ability's id.
    Symbol action{};
    /// The ability or the item in the pack. A game's own options may leave it `kNoIndex`.
    Index index = kNoIndex;
    /// The unit aimed at. An area is aimed at any unit within it.
    UnitId target = kNobody;
    /// Where the actor stands when it acts.
    Vec3 position;
    /// The door that it opens, or the point that an area is aimed at, if not the target itself.
    std::optional<Vec3> aim;

    bool usesAbility() const { return kind == ActionKind::Ability || kind == ActionKind::Item; }

    bool operator==(const Intent&) const = default;
};

/// What an option is predicted to do to one unit. Amounts are expected HP, after every chance.
struct Outcome {
    UnitId unit = kNobody;
    double damage = 0;
    double killChance = 0;
    double healing = 0;
    /// The damage that its statuses add or prevent while they last: positive if the unit's side
    /// gains by them, negative if it loses.
    double statusWorth = 0;
    /// The damage that the unit escapes by guarding or fleeing.
    double averted = 0;
    /// The damage that its shield takes instead.
    double absorbed = 0;
    /// The HP that a fallen unit comes back with.
    double revived = 0;
    /// The extra damage that its new statuses let its foes deal it with a combo.
    double comboWorth = 0;
    /// That it must attack the actor from now on, and that its charge is stopped though it lives.
    double tauntChance = 0;
    double interruptChance = 0;
    /// `symbolOf` the element, if a weakness or a resistance is in play. An actor that has
    /// forgotten it believes the two that follow: what would happen without it.
    Symbol weakness{};
    double plainDamage = 0;
    double plainKillChance = 0;

    bool operator==(const Outcome&) const = default;
};

/// A run of entries in one of `OptionList`'s shared lists.
struct Slice {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const Slice&) const = default;
};

/// A legal choice and its prediction. Described rules and a game's own both give exactly this.
struct Option {
    OptionId id = 0;
    Intent intent;
    /// The share of a full pool, or of limited uses, that it spends, added over all that it spends.
    double cost = 0;
    double itemsUsed = 0;
    /// In metres.
    double distanceMoved = 0;
    /// The damage, in HP, that the units which it calls in are expected to add or absorb.
    double summonWorth = 0;
    /// The share of what is left, of the scarcest thing that it spends. If 0, `cost` stands in.
    double scarcity = 0;
    /// The further turns that the actor spends charging it.
    double chargeTurns = 0;
    /// The damage, in HP, that the actor can expect before its next turn.
    double danger = 0;
    /// The HP that the way there is sure to cost it.
    double hazard = 0;
    /// From 0 to 1: the cover where it ends, and how far it strikes from the flank.
    double cover = 0;
    double flanking = 0;
    /// From 0 to 1, each being 1 at the best place: how near it ends to where the actor can attack,
    /// to standing between an ally and a foe, and to the place that its side must reach.
    double approach = 0;
    double between = 0;
    double advance = 0;
    /// Options may share these.
    Slice outcomes;
    Slice tags;
    /// A game's own name for it, as an index into `OptionList::labels`.
    Index label = kNoIndex;
    /// Its position in the array that a game gave the C API.
    Index given = kNoIndex;

    bool operator==(const Option&) const = default;
};

/// Why an action cannot be taken.
enum class Refusal : std::uint8_t {
    None,
    NotItsTurn,
    NotAllowed,
    NotOwned,
    CannotPay,
    OnCooldown,
    NoUsesLeft,
    NotRecharged,
    BadTarget,
    OutOfReach,
    /// For a reason of the game's own.
    ByGame,
    Blocked,
    Taunted,
    NoRoom,
    /// A rule of the profile forbids it. The referee would allow it.
    ByRule,
    OutOfRange,
    NoSight,
    /// The actor cannot get to the position, or stand there.
    NoPath,
    NoActionsLeft,
    /// These four are of action battles.
    NoToken,
    NotItsTarget,
    TooLate,
    Busy,
};

/// In plain words: "it is on cooldown".
std::string_view describe(Refusal refusal);

/// An action that the unit has, but cannot take now.
struct Withheld {
    Intent intent;
    Refusal reason = Refusal::ByGame;
    /// A game's own name for it and its own words for the reason, in `OptionList::labels`.
    Index label = kNoIndex;
    Index reasonText = kNoIndex;

    bool operator==(const Withheld&) const = default;
};

/// The id that a game gave one of its own abilities or items.
struct OwnAction {
    Symbol symbol{};
    std::string id;

    bool operator==(const OwnAction&) const = default;
};

/// The options of one decision, in flat lists that are reused without allocating.
struct OptionList {
    std::vector<Option> options;
    std::vector<Outcome> outcomes;
    std::vector<Symbol> tags;
    std::vector<Withheld> withheld;
    std::vector<std::string> labels;
    std::vector<OwnAction> actions;

    void clear();
    /// Appends an option with its tags. The calls to `addOutcome` that follow belong to it.
    Option& add(const Option& option, std::span<const Symbol> optionTags = {}) {
        Option& added = options.emplace_back(option);
        added.outcomes = {static_cast<std::uint32_t>(outcomes.size()), 0};
        added.tags = optionTags.empty() ? Slice{} : addTags(optionTags);
        return added;
    }
    void addOutcome(const Outcome& outcome) {
        outcomes.push_back(outcome);
        ++options.back().outcomes.count;
    }
    Slice addTags(std::span<const Symbol> optionTags);
    Index addLabel(std::string label);

    std::span<const Outcome> outcomesOf(const Option& option) const {
        return {outcomes.data() + option.outcomes.first, option.outcomes.count};
    }
    std::span<const Symbol> tagsOf(const Option& option) const {
        return {tags.data() + option.tags.first, option.tags.count};
    }

    bool operator==(const OptionList&) const = default;
};

/// The id of an action aimed at something. Ids of one action are in the order of `aim`.
constexpr OptionId optionId(Symbol action, std::uint32_t aim) {
    return static_cast<OptionId>(action) << 32U | aim;
}

}  // namespace foe
