#include "brain/terms.h"

#include <algorithm>
#include <array>

namespace foe {
namespace {

template <class PerUnit>
double sum(const TermInput& input, PerUnit perUnit) {
    double total = 0;
    for (const Touch& touch : input.touches) total += perUnit(touch, *touch.facts);
    return total;
}

double damage(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& unit) {
        return touch.damage * unit.importance;
    });
}

double kill(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& unit) {
        return touch.kill * unit.importance;
    });
}

double healing(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& unit) {
        return touch.healing * 2 * unit.missingShare() * unit.importance;
    });
}

double status(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& /*unit*/) { return touch.status; });
}

double summon(const TermInput& input) {
    return input.option.summonWorth / input.survey.meanHealth();
}

double targets(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& /*unit*/) {
        if (touch.gain() == 0) return 0.0;
        return touch.gain() > 0 ? 1.0 : -1.0;
    });
}

double cost(const TermInput& input) {
    return input.option.cost * input.outlook.stakes;
}

double itemUse(const TermInput& input) {
    return input.option.itemsUsed * input.outlook.stakes;
}

double distance(const TermInput& input) {
    return input.option.distanceMoved;
}

/// The other ally that an option looks after by touching a unit: that unit, or its last target.
const UnitFacts* wardThrough(const TermInput& input, const UnitFacts& unit) {
    const UnitFacts* ward = unit.isFoe ? input.survey.find(unit.unit->memory.lastTarget) : &unit;
    const bool counts =
        ward != nullptr && !ward->isFoe && ward != &input.survey.actor() && ward->unit->standing();
    return counts ? ward : nullptr;
}

/// Help for a hurt ally, and harm to the foe that last singled that ally out, each counted by the
/// share of its HP that the ally is missing.
double protect(const TermInput& input) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        const UnitFacts* ward = wardThrough(input, unit);
        if (ward == nullptr) return 0.0;
        return (touch.damage + touch.healing + touch.status) * ward->missingShare();
    });
}

double focus(const TermInput& input) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        return unit.unit->id == input.survey.focus() ? touch.damage * unit.importance : 0;
    });
}

double retreat(const TermInput& input) {
    if (!input.outlook.retreating) return 0;
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        if (&unit != &input.survey.actor()) return 0.0;
        return touch.averted + touch.damage + touch.healing + touch.status;
    });
}

double persistence(const TermInput& input) {
    const bool again = input.option.id == input.survey.actor().unit->memory.lastOption;
    return again && input.isUseful() ? 1 : 0;
}

double danger(const TermInput& input) {
    return input.option.danger / input.survey.meanHealth();
}

double cover(const TermInput& input) {
    return input.option.cover;
}

double flanking(const TermInput& input) {
    return input.isUseful() ? input.option.flanking : 0;
}

/// Harm to a foe that last singled out a healer or a support, and help for one that is hurt.
double protectSupport(const TermInput& input) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        const UnitFacts* ward = wardThrough(input, unit);
        const bool counts =
            ward != nullptr && ward->isSupport && (unit.isFoe || ward->missingShare() > 0);
        return counts ? touch.damage + touch.healing + touch.status : 0;
    });
}

double combo(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& /*unit*/) { return touch.combo; });
}

/// The damage and kill values, on those foes alone that `counts`.
template <class Counts>
double harmTo(const TermInput& input, Counts counts) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        return unit.isFoe && counts(unit) ? touch.damage + touch.kill / 2 : 0;
    });
}

double vip(const TermInput& input) {
    return harmTo(input, [](const UnitFacts& unit) { return unit.unit->vip != Vip::None; });
}

double pact(const TermInput& input) {
    return harmTo(input, [](const UnitFacts& unit) { return unit.inPact; });
}

double interrupt(const TermInput& input) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        return touch.interrupt * unit.chargeWorth / input.survey.meanHealth();
    });
}

/// The last of something must beat the best free option by half, unless a life hangs on it.
double thrift(const TermInput& input) {
    constexpr double kMargin = 0.5;
    constexpr double kDire = 0.6;
    const Option& option = input.option;
    const double scarcity =
        std::min(1.0, option.scarcity > 0 ? option.scarcity : option.cost + option.itemsUsed);
    const auto isUrgent = [](const Touch& touch) {
        return touch.kill >= 0.5 ||
               (!touch.facts->isFoe && touch.gain() > 0 && touch.facts->missingShare() > kDire);
    };
    if (scarcity <= 0 || input.survey.actor().missingShare() > kDire ||
        std::ranges::any_of(input.touches, isUrgent))
        return 0;
    return -kMargin * scarcity * input.outlook.freeChange;
}

double finish(const TermInput& input) {
    return harmTo(input,
                  [&](const UnitFacts& unit) { return unit.unit->id == input.survey.focus(); });
}

double taunt(const TermInput& input) {
    // Where no threat is known, a foe is taken to deal a quarter of a mean full health.
    constexpr double kUsualThreat = 0.25;

    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        return touch.taunt *
               (unit.threat < 0 ? kUsualThreat : unit.threat / input.survey.meanHealth());
    });
}

double triage(const TermInput& input) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        const bool first =
            &unit == input.survey.worstHurt() || (!unit.isFoe && unit.unit->fallen());
        return first ? touch.healing * unit.missingShare() : 0;
    });
}

double statusOn(const TermInput& input, const UnitFacts* wanted) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        return &unit == wanted ? touch.status : 0;
    });
}

double strengthen(const TermInput& input) {
    return statusOn(input, input.survey.strongestAlly());
}

double disable(const TermInput& input) {
    return statusOn(input, input.survey.strongestFoe());
}

double backLine(const TermInput& input) {
    return harmTo(input, [](const UnitFacts& unit) { return unit.unit->row == Row::Back; });
}

double getOut(const TermInput& input) {
    return -danger(input);
}

template <Scalar Weights::* Member>
double weight(const Mindset& mindset) {
    return mindset.at(mindset.profile.weights.*Member);
}

template <Scalar Weights::* Member, double Tuning::* Multiplier>
double tuned(const Mindset& mindset) {
    return weight<Member>(mindset) * mindset.tuning.*Multiplier;
}

template <Scalar Knobs::* Member>
double knob(const Mindset& mindset) {
    return mindset.at(mindset.profile.knobs.*Member);
}

template <Scalar TeamRole::* Member>
double ofRole(const Mindset& mindset) {
    return mindset.at(mindset.profile.role.*Member);
}

// Joining the team takes teamwork. Going its own way, as a negative weight has it, takes none.
double focusWeight(const Mindset& mindset) {
    const double wanted = tuned<&Weights::focus, &Tuning::focus>(mindset);
    return wanted > 0 ? wanted * knob<&Knobs::focusFire>(mindset) : wanted;
}

double dangerWeight(const Mindset& mindset) {
    return weight<&Weights::danger>(mindset) * knob<&Knobs::dangerAwareness>(mindset);
}

constexpr auto kTerms = std::to_array<Term>({
    {"damage", damage, weight<&Weights::damage>},
    {"kill", kill, weight<&Weights::kill>},
    {"healing", healing, weight<&Weights::healing>},
    {"status", status, weight<&Weights::status>},
    {"summon", summon, tuned<&Weights::summon, &Tuning::summon>},
    {"targets", targets, weight<&Weights::targets>},
    {"cost", cost, weight<&Weights::cost>},
    {"item_use", itemUse, tuned<&Weights::itemUse, &Tuning::itemUse>},
    {.key = "distance", .raw = distance, .weight = weight<&Weights::distance>, .ofPosition = true},
    {.key = "danger", .raw = danger, .weight = dangerWeight, .ofPosition = true},
    {.key = "cover", .raw = cover, .weight = weight<&Weights::cover>, .ofPosition = true},
    {"flanking", flanking, weight<&Weights::flanking>, Role::None, &Gates::flanking},
    {"protect", protect, weight<&Weights::protect>},
    {"protect_support", protectSupport, weight<&Weights::protectSupport>, Role::None,
     &Gates::protectSupport},
    {"combo", combo, weight<&Weights::combo>, Role::None, &Gates::combos},
    {"focus", focus, focusWeight},
    {"retreat", retreat, weight<&Weights::retreat>},
    {"persistence", persistence, weight<&Weights::persistence>},
    {"knobs.vip_focus", vip, knob<&Knobs::vipFocus>},
    {"knobs.pact_awareness", pact, knob<&Knobs::pactAwareness>},
    {"knobs.charge_interrupt", interrupt, knob<&Knobs::chargeInterrupt>},
    {"knobs.resource_management", thrift, knob<&Knobs::resourceManagement>},
    {"role.finish", finish, ofRole<&TeamRole::finish>, Role::Striker},
    {"role.taunt", taunt, ofRole<&TeamRole::taunt>, Role::Tank},
    {"role.triage", triage, ofRole<&TeamRole::triage>, Role::Healer},
    {"role.strengthen", strengthen, ofRole<&TeamRole::strengthen>, Role::Support},
    {"role.disable", disable, ofRole<&TeamRole::disable>, Role::Controller},
    {"role.back_line", backLine, ofRole<&TeamRole::backLine>, Role::Skirmisher},
    {"role.get_out", getOut, ofRole<&TeamRole::getOut>, Role::Skirmisher, nullptr, true},
});

}  // namespace

bool TermInput::isUseful() const {
    return option.summonWorth > 0 ||
           std::ranges::any_of(touches, [](const Touch& touch) { return touch.gain() > 0; });
}

double TermInput::change() const {
    return sum(*this,
               [](const Touch& touch, const UnitFacts& /*unit*/) { return touch.change(); }) +
           summon(*this);
}

std::span<const Term> builtInTerms() {
    return kTerms;
}

}  // namespace foe
