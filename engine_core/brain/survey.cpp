#include "brain/survey.h"

#include <algorithm>
#include <cmath>

#include "options/appraiser.h"

namespace foe {
namespace {

/// Even a harmless unit has to be beaten in the end, so hurting it is never worth nothing.
constexpr double kLeastImportance = 0.05;

template <class Fits>
bool hasTagOrAbility(const Pack& pack, const Combatant& unit, Symbol tag, Fits fits) {
    return std::ranges::count(unit.tags, tag) > 0 ||
           std::ranges::any_of(unit.abilities, [&](const KnownAbility& known) {
               return fits(pack.abilities()[known.ability]);
           });
}

bool isSupport(const Pack& pack, const Combatant& unit) {
    const Role role =
        unit.mind.profile == kNoIndex ? Role::None : pack.profile(unit.mind.profile).role.kind;
    return role == Role::Healer || role == Role::Support || isHealer(pack, unit);
}

}  // namespace

bool isHealer(const Pack& pack, const Combatant& unit) {
    constexpr Symbol kTag = symbolOf("healer");
    return hasTagOrAbility(pack, unit, kTag,
                           [](const AbilityRule& ability) { return ability.isHealing; });
}

bool isCaster(const Pack& pack, const Combatant& unit) {
    constexpr Symbol kTag = symbolOf("caster");
    return hasTagOrAbility(pack, unit, kTag, [](const AbilityRule& ability) {
        constexpr Symbol kMagical = symbolOf("magical");
        return ability.chargeTime.running() || std::ranges::count(ability.tags, kMagical) > 0;
    });
}

void Survey::take(const Pack& pack, const Situation& situation,
                  std::span<const Appraised> appraised, const OptionList& options,
                  const Mindset& mindset) {
    const std::uint8_t side = situation.find(situation.actor)->side;
    units_.clear();
    for (const Combatant& unit : situation.units) {
        units_.push_back({&unit, unit.id, 0, unit.side != side, unit.threat.value_or(-1),
                          unit.exposure.value_or(-1)});
    }
    if (!std::ranges::is_sorted(units_, {}, &UnitFacts::id))
        std::ranges::sort(units_, {}, &UnitFacts::id);
    firstId_ = units_.front().id;
    inOrder_ = 0;
    for (std::uint32_t i = 0; i < units_.size(); ++i) {
        units_[i].position = i;
        inOrder_ += units_[i].id - firstId_ == i ? 1 : 0;
    }
    actor_ = find(situation.actor);
    memorySeed_ = Hasher().add(situation.battleSeed).add(situation.actor).value();
    knowledge_ = mindset.at(mindset.profile.knobs.weaknessKnowledge);

    double health = 0;
    double count = 0;
    for (const UnitFacts& facts : units_) {
        if (facts.unit->summoner != kNobody) continue;
        health += facts.unit->maxHp;
        ++count;
    }
    perHealth_ = count > 0 ? count / health : 1 / actor_->unit->maxHp;

    readUnits(pack, situation, appraised, mindset.at(mindset.profile.knobs.focusFire));
    if (appraised.empty()) guessExposure(options);
    weighThreat(mindset.at(mindset.profile.weights.threat));
    chooseFocus();
    singleOut();
    setBounds(pack);
}

void Survey::setBounds(const Pack& pack) {
    for (UnitFacts& facts : units_) {
        const Combatant& unit = *facts.unit;
        if (!unit.standing()) continue;
        const double floor = hpFloor(pack, unit);
        const double harm = facts.isFoe ? 1 : -1;
        const double kill = facts.counted >= unit.hp ? kSpareShare : 1;
        facts.bounds = {.hp = unit.hp,
                        .losable = unit.hp - floor,
                        .needed = std::max(0.0, unit.hp - facts.counted),
                        .missing = unit.maxHp - unit.hp,
                        .help = -harm * perHealth_,
                        .kill = floor > 0 ? 0 : harm * kill,
                        .taunt = alone_ ? 0 : harm,
                        .interrupt = unit.charge ? harm : 0};
    }
}

void Survey::readUnits(const Pack& pack, const Situation& situation,
                       std::span<const Appraised> appraised, double teamwork) {
    for (const Appraised& one : appraised) {
        UnitFacts& facts = *entry(one.unit().id);
        if (facts.threat < 0) facts.threat = one.threat;
        if (facts.exposure < 0) facts.exposure = one.exposure;
        facts.counted = one.committed;
        facts.chargeWorth = one.chargeWorth;
    }
    for (UnitFacts& facts : units_) {
        const Combatant& unit = *facts.unit;

        facts.missingShare = unit.fled ? 0 : 1 - std::max(unit.hp, 0.0) / unit.maxHp;
        facts.counted = facts.isFoe ? teamwork * unit.committed.value_or(facts.counted) : 0;
        if (unit.charge) facts.chargeWorth = unit.charge->worth.value_or(facts.chargeWorth);
        facts.isSupport = !facts.isFoe && isSupport(pack, unit);
    }
    for (const Pact& pact : situation.pacts) {
        UnitFacts& first = *entry(pact.first);
        UnitFacts& second = *entry(pact.second);
        if (!first.unit->standing() || !second.unit->standing()) continue;
        first.inPact = first.isFoe;
        second.inPact = second.isFoe;
    }
}

// Each fact has its own fixed draw for the battle, so what is known only grows with the knob.
bool Survey::drawsBlank(const Outcome& outcome) const {
    if (const UnitFacts* facts = find(outcome.unit); facts == nullptr || !facts->isFoe)
        return false;
    const std::uint64_t fact = optionId(outcome.weakness, outcome.unit);
    return Random(deriveSeed(memorySeed_, fact)).unit() >= knowledge_;
}

void Survey::singleOut() {
    worstHurt_ = strongestAlly_ = strongestFoe_ = nullptr;
    alone_ = true;
    for (const UnitFacts& facts : units_) {
        if (!facts.unit->standing()) continue;
        alone_ = alone_ && (facts.isFoe || &facts == actor_);
        const UnitFacts*& strongest = facts.isFoe ? strongestFoe_ : strongestAlly_;
        if (facts.threat > (strongest != nullptr ? strongest->threat : 0)) strongest = &facts;
        if (!facts.isFoe &&
            facts.missingShare > (worstHurt_ != nullptr ? worstHurt_->missingShare : 0))
            worstHurt_ = &facts;
    }
}

const UnitFacts* Survey::search(UnitId id) const {
    const auto found = std::ranges::lower_bound(units_, id, {}, &UnitFacts::id);
    return found != units_.end() && found->unit->id == id ? &*found : nullptr;
}

UnitFacts* Survey::entry(UnitId id) {
    return const_cast<UnitFacts*>(find(id));
}

// With nothing better, what the actor can do to a foe stands for what its team can.
void Survey::guessExposure(const OptionList& options) {
    const auto isUnknown = [](const UnitFacts& facts) { return facts.isFoe && facts.exposure < 0; };
    if (std::ranges::none_of(units_, isUnknown)) return;
    guesses_.assign(units_.size(), -1);
    for (auto run = options.outcomes.begin(); run != options.outcomes.end();) {
        const UnitId unit = run->unit;
        double most = -1;
        for (; run != options.outcomes.end() && run->unit == unit; ++run)
            most = std::max(most, run->damage);
        const UnitFacts* facts = find(unit);
        if (facts == nullptr || !facts->isFoe) continue;
        double& guess = guesses_[facts->position];
        guess = std::max(guess, most);
    }
    for (std::size_t i = 0; i < units_.size(); ++i) {
        if (units_[i].exposure < 0) units_[i].exposure = guesses_[i];
    }
}

// The square root keeps the scale mild among ordinary units, yet steep toward the harmless.
void Survey::weighThreat(double regard) {
    const auto counts = [](const UnitFacts& facts) {
        return facts.threat >= 0 && facts.unit->standing();
    };
    for (const bool foes : {false, true}) {
        double total = 0;
        double count = 0;
        for (const UnitFacts& facts : units_) {
            if (facts.isFoe != foes || !counts(facts)) continue;
            total += facts.threat;
            ++count;
        }
        if (total <= 0) continue;
        for (UnitFacts& facts : units_) {
            if (facts.isFoe != foes || !counts(facts)) continue;
            facts.relativeThreat = facts.threat * count / total;
            facts.importance =
                std::max(kLeastImportance, 1 + regard * (std::sqrt(facts.relativeThreat) - 1));
        }
    }
}

void Survey::chooseFocus() {
    // Times this close are a tie, which goes to the team's present focus and then to the lower id.
    constexpr double kTie = 1e-9;
    focus_ = kNobody;
    double soonest = HUGE_VAL;
    for (const UnitFacts& facts : units_) {
        if (!facts.isFoe || !facts.unit->standing() || facts.exposure <= 0) continue;
        const double rounds = facts.unit->hp / facts.exposure;
        const bool isFocus = facts.unit->id == actor_->unit->memory.teamFocus;
        if (rounds < soonest + (isFocus ? kTie : -kTie)) {
            soonest = rounds;
            focus_ = facts.unit->id;
        }
    }
}

}  // namespace foe
