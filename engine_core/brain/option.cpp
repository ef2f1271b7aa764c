#include "brain/option.h"

namespace foe {

std::string_view describe(ActionKind kind) {
    constexpr std::array kNames{"Guard", "Wait", "Ability", "Item",
                                "Move",  "Flee", "Open",    "Dodge"};
    return static_cast<std::size_t>(kind) < kNames.size() ? kNames[static_cast<std::size_t>(kind)]
                                                          : "Action";
}

std::string_view describe(Refusal refusal) {
    switch (refusal) {
        case Refusal::None: return "it is allowed";
        case Refusal::NotItsTurn: return "it is not this unit's turn";
        case Refusal::NotAllowed: return "the rules of this battle do not allow it";
        case Refusal::NotOwned: return "the unit does not have it";
        case Refusal::CannotPay: return "the unit cannot pay for it";
        case Refusal::OnCooldown: return "it is on cooldown";
        case Refusal::NoUsesLeft: return "there are none left";
        case Refusal::NotRecharged: return "it has not recharged";
        case Refusal::BadTarget: return "it has no such target";
        case Refusal::OutOfReach: return "the target is behind the front row";
        case Refusal::ByGame: return "the game withheld it";
        case Refusal::Blocked: return "a status blocks it";
        case Refusal::Taunted: return "the unit must attack the foe that taunted it";
        case Refusal::NoRoom: return "no more summons may join";
        case Refusal::ByRule: return "a rule forbids it";
        case Refusal::OutOfRange: return "no target is in range";
        case Refusal::NoSight: return "the target is out of sight";
        case Refusal::NoPath: return "the unit cannot get there";
        case Refusal::NoActionsLeft: return "the unit has no action left this turn";
        case Refusal::NoToken: return "the unit has no attack token";
        case Refusal::NotItsTarget: return "threat holds the unit to another target";
        case Refusal::TooLate: return "no dodge would get clear in time";
        case Refusal::Busy: return "the unit is in the middle of an action, or is disabled";
    }
    return {};
}

void OptionList::clear() {
    options.clear();
    outcomes.clear();
    tags.clear();
    withheld.clear();
    labels.clear();
    actions.clear();
}

Slice OptionList::addTags(std::span<const Symbol> optionTags) {
    const Slice slice{static_cast<std::uint32_t>(tags.size()),
                      static_cast<std::uint32_t>(optionTags.size())};
    for (const Symbol tag : optionTags) tags.push_back(tag);
    return slice;
}

Index OptionList::addLabel(std::string label) {
    labels.push_back(std::move(label));
    return static_cast<Index>(labels.size() - 1);
}

}  // namespace foe
