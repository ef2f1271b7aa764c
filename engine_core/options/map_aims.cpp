#include "options/map_aims.h"

#include <ranges>

#include "options/legality.h"

namespace foe {
namespace {

/// Where an id holds which of a target's aiming points is meant, above any spot's code.
constexpr unsigned kVariantShift = 28;
/// An area that is aimed to one side of its target still has it this far within its radius.
constexpr double kOffCentre = 0.9;
/// Looking through more known predictions than this takes longer than making one.
constexpr std::size_t kRecalled = 32;

}  // namespace

void MapAims::add(const Battlefield& field, std::span<const Spot> spots, const Action& action) {
    field_ = &field;
    spots_ = spots;
    action_ = &action;
    ability_ = &field.pack().abilities()[action.ability];
    actor_ = &appraiser_.actor().unit();
    taunter_ = bindingTaunter(field.pack(), field.situation(), *ability_, *actor_);
    isCountered_ = provokesCounter(field.pack(), *ability_);
    listTargets();
    const auto withhold = [&](Refusal why) {
        list_.withheld.push_back({action.option.intent, why});
    };
    if (aims_.empty() || lacksRoom(field.pack(), field.situation(), *ability_, *actor_)) {
        withhold(aims_.empty() ? Refusal::BadTarget : Refusal::NoRoom);
        return;
    }
    const std::size_t before = list_.options.size();
    known_.clear();
    knownHits_.clear();
    for (const Target* target : aims_) {
        if (ability_->area != Area::Single) {
            addAreas(*target);
        } else if (taunter_ == nullptr || taunter_ == target->unit) {
            addDirect(*target);
        }
    }
    if (taunter_ != nullptr && aims_.size() > 1) withhold(Refusal::Taunted);
    if (list_.options.size() > before) return;
    const double metres = movementLeft(field.situation(), *actor_);
    const bool isNear = std::ranges::any_of(aims_, [&](const Target* target) {
        return std::sqrt(target->squared) <=
               field.reach(*ability_, *actor_, *target->unit) + (ability_->melee ? 0 : metres / 2);
    });
    const bool isSeen = std::ranges::any_of(aims_, [&](const Target* target) {
        return field.sees(actor_->position, target->unit->position);
    });
    withhold(isNear && !isSeen ? Refusal::NoSight : Refusal::OutOfRange);
}

void MapAims::listTargets() {
    touchable_.clear();
    const auto consider = [&](const Combatant& unit, const Appraised* appraised) {
        if (mayTouch(*ability_, *actor_, unit))
            touchable_.push_back(
                {&unit, appraised, flat::squared(unit.position, actor_->position)});
    };
    for (const Appraised& other : appraiser_.units()) consider(other.unit(), &other);
    for (const Combatant* fallen : appraiser_.fallen()) consider(*fallen, nullptr);
    aims_.clear();
    for (const Target& target : touchable_) {
        if (targetRefusal(*ability_, *actor_, *target.unit, false) == Refusal::None)
            aims_.push_back(&target);
    }
    const auto most = static_cast<std::size_t>(field_->pack().ruleset().maxTargets);
    if (aims_.size() <= most) return;
    std::ranges::sort(aims_, {}, [&](const Target* target) {
        return std::tuple(target->unit != taunter_, target->squared, target->unit->id);
    });
    aims_.resize(most);
}

void MapAims::addDirect(const Target& target) {
    const Combatant& unit = *target.unit;
    const double reach = field_->reach(*ability_, *actor_, unit);
    const bool isAttack = isDirectAttack(*ability_);
    const std::span<const Sightline> lines =
        target.appraised == nullptr ? std::span<const Sightline>()
                                    : footing_.linesTo(appraiser_.indexOf(*target.appraised));
    Slice outcomes;
    hits_.assign(1, {nullptr, {}});
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        const Spot& spot = spots_[i];
        const Sightline line = !lines.empty()
                                   ? lines[i]
                                   : Sightline{.squared = flat::squared(spot.place, unit.position),
                                               .isClear = field_->sees(spot.place, unit.position)};
        if (line.squared > reach * reach || !line.isClear) continue;
        const Hit hit = hitOn(target, spot,
                              isAttack ? Vantage{.cover = ability_->melee ? 0 : line.cover,
                                                 .flanking = line.flanking,
                                                 .above = spot.place.y > unit.position.y}
                                       : Vantage{});
        if (hit != hits_.front()) {
            hits_.front() = hit;
            outcomes = outcomesOfHits();
        }
        emit(target, spot, outcomes).flanking = hit.vantage.flanking && ability_->isAttack ? 1 : 0;
    }
}

// Besides the target itself, it tries the point between it and its nearest companion, and one that
// leans away from the nearest unit that the area had better miss.
void MapAims::addAreas(const Target& target) {
    addArea(target, std::nullopt, 0);
    if (!ability_->isShaped() || (ability_->area == Area::Circle && ability_->melee) ||
        target.unit == actor_)
        return;
    const Vec3& place = target.unit->position;
    const auto nearest = [&](bool isCompanion) {
        const Combatant* found = nullptr;
        double least = HUGE_VAL;
        for (const Target& other : touchable_) {
            const double squared = flat::squared(other.unit->position, place);
            if ((other.unit->side == target.unit->side) != isCompanion || &other == &target ||
                other.unit == actor_ || squared >= least)
                continue;
            found = other.unit;
            least = squared;
        }
        return std::pair(found, std::sqrt(least));
    };
    const bool thrown = isThrown(*ability_);
    const double span = thrown ? 2 * ability_->radius + target.unit->size
                               : 2 * field_->reach(*ability_, *actor_, *target.unit);
    if (const auto [companion, apart] = nearest(true);
        apart <= span && ability_->area != Area::Line)
        addArea(target, (place + companion->position) * 0.5, 1);
    if (const auto [friendly, apart] = nearest(false); thrown && apart <= span)
        addArea(
            target,
            place + flat::direction(friendly->position, place) * (kOffCentre * ability_->radius),
            2);
}

void MapAims::addArea(const Target& target, const std::optional<Vec3>& point,
                      std::uint32_t variant) {
    const Combatant& unit = *target.unit;
    const double reach = field_->reach(*ability_, *actor_, unit) +
                         (ability_->area == Area::Circle ? ability_->radius + unit.size : 0);
    for (const Spot& spot : spots_) {
        const Vec3& place = &unit == actor_ ? spot.place : unit.position;
        if (flat::squared(spot.place, place) > reach * reach) continue;
        const Shot shot{*ability_, *actor_, spot.place, unit, point.value_or(place)};
        if (field_->refusal(shot) != Refusal::None || !gather(shot, spot)) continue;
        Option& option = emit(target, spot, outcomesOfHits());
        option.id |= OptionId{variant} << kVariantShift;
        option.intent.aim = point;
    }
}

// False if the shot is not offered: it would catch its own user, or miss the foe that taunts it.
bool MapAims::gather(const Shot& shot, const Spot& spot) {
    hits_.clear();
    bool heedsTaunt = taunter_ == nullptr;
    for (const Target& other : touchable_) {
        const bool isActor = other.unit == actor_;
        if (!field_->catches(shot, *other.unit, isActor ? spot.place : other.unit->position))
            continue;
        if (isActor && ability_->target == Aim::Foe) return false;
        heedsTaunt = heedsTaunt || other.unit == taunter_;
        hits_.push_back(hitOn(other, spot, {}));
    }
    return heedsTaunt;
}

MapAims::Hit MapAims::hitOn(const Target& target, const Spot& spot, Vantage vantage) const {
    if (ability_->readsDistance)
        vantage.distance =
            target.unit == actor_ ? 0 : distanceBetween(spot.place, target.unit->position);
    if (ability_->push != 0 && target.appraised != nullptr)
        vantage.pushHarm = appraiser_.pushHarm(*target.appraised, spot.place, ability_->push);
    return {&target, vantage};
}

Slice MapAims::outcomesOfHits() {
    for (const Known& known : known_ | std::views::reverse | std::views::take(kRecalled)) {
        if (std::ranges::equal(std::span(knownHits_).subspan(known.hits.first, known.hits.count),
                               hits_))
            return known.outcomes;
    }
    const auto count = static_cast<std::uint32_t>(hits_.size());
    known_.push_back({{static_cast<std::uint32_t>(knownHits_.size()), count},
                      {static_cast<std::uint32_t>(list_.outcomes.size()), count}});
    for (const Hit& hit : hits_) {
        const Target& target = *hit.target;
        knownHits_.push_back(hit);
        list_.outcomes.push_back(
            target.appraised != nullptr
                ? appraiser_.predict(action_->ability, *target.appraised, hit.vantage)
                : appraiser_.predictRevival(action_->ability, *target.unit, hit.vantage));
    }
    return known_.back().outcomes;
}

Option& MapAims::emit(const Target& target, const Spot& spot, Slice outcomes) {
    Option& option = list_.options.emplace_back(action_->option);
    option.id = placedOptionId(option.intent.action, target.unit->id, spot);
    option.intent.target = target.unit->id;
    option.outcomes = outcomes;
    placeAt(option, spot);
    for (std::size_t i = 0; isCountered_ && i < hits_.size(); ++i) {
        const Target& struck = *hits_[i].target;
        if (struck.unit->side != actor_->side && field_->touches(*actor_, spot.place, *struck.unit))
            option.danger +=
                appraiser_.counterDamage(*struck.appraised, list_.outcomes[outcomes.first + i]);
    }
    return option;
}

}  // namespace foe
