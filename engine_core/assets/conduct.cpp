#include "assets/conduct.h"

#include "assets/table.h"

namespace foe {

using namespace table;

Typed<Conduct> conductTable() {
    const Typed<double> spread = number(0, 0.9).asShare();
    return Record<Conduct>()
        .group("Reactions")
        .row(&Conduct::reactionTime, "reaction_time", "Reaction time", scalar(0, 10),
             "How long a telegraph must have shown before it can dodge or block.")
        .unit("s")
        .row(&Conduct::reactionSpread, "reaction_spread", "Varies by", spread,
             "Each reaction is up to this much quicker or slower.")
        .group("Threat")
        .row(&Conduct::heedsThreat, "heeds_threat", "Targets by threat", flag(),
             "Once it has been hit, it attacks only the foe that its threat table names. "
             "Otherwise its weights choose.")
        .row(&Conduct::threatAHit, "threat_per_hit", "Threat a hit", number(0, 1e6),
             "What a foe gains in its table by hitting it.")
        .row(&Conduct::threatDecay, "threat_decay", "Decay a second", number(0, 0.99).asShare(),
             "The share of all threat that fades each second.")
        .row(&Conduct::threatSwitch, "threat_switch", "Changes target at", number(1, 100),
             "Another foe needs this much of its present target's threat.")
        .unit("times")
        .group("Group")
        .row(&Conduct::groupRole, "group_role", "Wants to be",
             choice<GroupRole>({{"any", "Whatever is needed"},
                                {"attacker", "An attacker"},
                                {"flanker", "A flanker"},
                                {"taunter", "A taunter"},
                                {"shooter", "A shooter"}}),
             "Its job among those that go for one target, as far as the encounter's caps allow.")
        .row(&Conduct::tokenPriority, "token_priority", "Token priority", integer(-100, 100),
             "It goes before those of a lower priority, and takes a token from one that has not "
             "begun its attack.")
        .group("Personality")
        .row(&Conduct::aggressionSpread, "aggression", "Aggression varies by", spread,
             "Each unit's Damage and Kill weights differ from the profile's by up to this much.")
        .row(&Conduct::cautionSpread, "caution", "Caution varies by", spread,
             "The same for its Danger and Dodge and block weights.")
        .row(&Conduct::tempoSpread, "tempo", "Tempo varies by", spread,
             "The same for how quickly it reacts and circles.");
}

Typed<std::vector<Bark>> barkListTable() {
    return listOf<Bark>(
        Record<Bark>()
            .row(&Bark::on, "on", "When it",
                 choice<BarkCause>({{"attack", "Begins an attack"},
                                    {"help", "Begins to help its side"},
                                    {"flank", "Goes to flank"},
                                    {"taunt", "Taunts"},
                                    {"dodge", "Dodges"},
                                    {"hurt", "Is hurt"},
                                    {"new_target", "Turns on a foe"},
                                    {"ally_fell", "Sees an ally fall"},
                                    {"arrive", "Joins the fight"}}),
                 "What it announces. Among several lines of one priority, one is drawn.")
            .row(&Bark::line, "line", "Line", text(), "What it says, or the key of a recording.")
            .row(&Bark::priority, "priority", "Priority", integer(-100, 100),
                 "It cuts short a bark of lower priority on its side.")
            .row(&Bark::cooldown, "cooldown", "Cooldown", number(0, 3600),
                 "How long before anyone on its side says this line again.")
            .unit("s"));
}

}  // namespace foe
