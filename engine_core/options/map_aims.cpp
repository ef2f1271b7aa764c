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
    isCountered_ = provokesCounter(field.pack(), field.situation().mode, *ability_);
    variesByPlace_ = ability_->readsDistance || ability_->push != 0;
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
    if (taunter_ != nullptr && aims_.size() > 1)
        withhold(taunter_ == taunterOf(field.situation(), *actor_) ? Refusal::Taunted
                                                                   : Refusal::NotItsTarget);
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
        if (!mayTouch(*ability_, *actor_, unit)) return;
        const double farthest = field_->reach(*ability_, *actor_, unit) +
                                (ability_->area == Area::Circle ? ability_->radius + unit.size : 0);
        touchable_.push_back(
            {&unit, appraised, flat::squared(unit.position, actor_->position), farthest * farthest,
             appraised != nullptr ? footing_.linesTo(appraiser_.indexOf(*appraised)).data()
                                  : nullptr});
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

inline Sightline MapAims::lineTo(const Target& target, std::size_t spot) const {
    if (target.lines != nullptr) return target.lines[spot];
    const Vec3& from = spots_[spot].place;
    return {.squared = flat::squared(from, target.unit->position),
            .isClear = field_->sees(from, target.unit->position)};
}

[[gnu::always_inline]] inline Option& MapAims::offerAt(const Spot& spot, Slice outcomes) {
    Option& option = list_.options.emplace_back(next_);
    option.id |= spot.code;
    option.outcomes = outcomes;
    placeAt(option, spot);
    if (isCountered_) addCounters(option);
    return option;
}

void MapAims::addCounters(Option& option) {
    for (std::size_t i = 0; i < hits_.size(); ++i) {
        const Target& struck = *hits_[i].target;
        if (struck.unit->side != actor_->side &&
            field_->touches(*actor_, option.intent.position, *struck.unit))
            option.danger += appraiser_.counterDamage(*struck.appraised,
                                                      list_.outcomes[option.outcomes.first + i]);
    }
}

void MapAims::addDirect(const Target& target) {
    const Combatant& unit = *target.unit;
    const double reach = field_->reach(*ability_, *actor_, unit);
    const bool isAttack = isDirectAttack(*ability_);
    const bool heedsCover = isAttack && !ability_->melee;
    aimAt(target);
    Slice outcomes;
    Vantage last;
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        const Sightline line = lineTo(target, i);
        if (line.squared > reach * reach || !line.isClear) continue;
        const Spot& spot = spots_[i];
        const double cover = heedsCover ? line.cover : 0;
        const bool flanking = isAttack && line.flanking;
        const bool above = isAttack && spot.place.y > unit.position.y;
        if (outcomes.count == 0 || variesByPlace_ || cover != last.cover ||
            flanking != last.flanking || above != last.above) {
            last = {cover, flanking, above};
            hits_.assign(1, hitOn(target, spot, last));
            outcomes = outcomesOfHits();
        }
        offerAt(spot, outcomes).flanking = flanking && ability_->isAttack ? 1 : 0;
    }
}

// Besides the target itself, it tries the point between it and its nearest companion, and one that
// leans away from the nearest unit that the area had better miss.
void MapAims::addAreas(const Target& target) {
    const bool thrown = isThrown(*ability_) || ability_->area == Area::Side;
    const auto addArea = [&](const std::optional<Vec3>& point, std::uint32_t variant) {
        aimAt(target, point, variant);
        const Vec3 at = point.value_or(target.unit->position);
        if (thrown && target.unit != actor_) {
            addThrown(target, at);
        } else {
            addSwept(target, at);
        }
    };
    addArea(std::nullopt, 0);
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
    const double span = thrown ? 2 * ability_->radius + target.unit->size
                               : 2 * field_->reach(*ability_, *actor_, *target.unit);
    if (const auto [companion, apart] = nearest(true);
        apart <= span && ability_->area != Area::Line)
        addArea((place + companion->position) * 0.5, 1);
    if (const auto [friendly, apart] = nearest(false); thrown && apart <= span)
        addArea(
            place + flat::direction(friendly->position, place) * (kOffCentre * ability_->radius),
            2);
}

// False if the shot is not offered: it would catch its own user, or miss the foe that taunts it.
template <class Catches>
bool MapAims::gather(const Spot& spot, Catches catches) {
    hits_.clear();
    bool heedsTaunt = taunter_ == nullptr;
    for (const Target& other : touchable_) {
        if (!catches(other, other.unit == actor_ ? spot.place : other.unit->position)) continue;
        if (other.unit == actor_ && ability_->target == Aim::Foe) return false;
        heedsTaunt = heedsTaunt || other.unit == taunter_;
        hits_.push_back(hitOn(other, spot, {}));
    }
    return heedsTaunt;
}

// Such an area catches the same units from wherever it is thrown, but for the thrower itself.
void MapAims::addThrown(const Target& target, const Vec3& at) {
    const Combatant& unit = *target.unit;
    // If it would not land on its target from the point itself, it would not from anywhere.
    if (field_->refusal({*ability_, *actor_, at, unit, at}) != Refusal::None) return;
    const double reach = field_->reach(*ability_, *actor_, unit);
    const bool isClear = footing_.isOpenGround() && !next_.intent.aim;
    const bool mayCatchActor = mayTouch(*ability_, *actor_, *actor_);
    std::optional<bool> caughtActor;
    Slice outcomes;
    for (const Spot& spot : spots_) {
        if (flat::squared(spot.place, at) > reach * reach ||
            (!isClear && !field_->sees(spot.place, at)))
            continue;
        const Shot shot{*ability_, *actor_, spot.place, unit, at};
        const auto catches = [&](const Target& other, const Vec3& place) {
            return field_->catches(shot, *other.unit, place);
        };
        const bool catchesActor = mayCatchActor && field_->catches(shot, *actor_, spot.place);
        if (catchesActor && ability_->target == Aim::Foe) continue;
        if (variesByPlace_ || std::exchange(caughtActor, catchesActor) != catchesActor)
            outcomes = gather(spot, catches) ? outcomesOfHits() : Slice{};
        if (outcomes.count > 0) offerAt(spot, outcomes);
    }
}

// This one goes out from wherever its user stands.
void MapAims::addSwept(const Target& target, const Vec3& at) {
    const Combatant& unit = *target.unit;
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        const Spot& spot = spots_[i];
        const Shot shot{*ability_, *actor_, spot.place, unit, &unit == actor_ ? spot.place : at};
        const auto catches = [&](const Target& other, const Vec3& place) {
            const Sightline line = lineTo(other, i);
            return line.squared <= other.farthest && line.isClear &&
                   field_->isInArea(shot, *other.unit, place);
        };
        const auto catchesSide = [](const Target& /*other*/, const Vec3& /*place*/) {
            return true;
        };
        const bool isOffered =
            ability_->area == Area::Side
                ? gather(spot, catchesSide)
                : catches(target, &unit == actor_ ? spot.place : unit.position) &&
                      gather(spot, catches);
        if (isOffered) offerAt(spot, outcomesOfHits());
    }
}

MapAims::Hit MapAims::hitOn(const Target& target, const Spot& spot, Vantage vantage) const {
    if (!variesByPlace_) return {&target, vantage};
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

void MapAims::aimAt(const Target& target, const std::optional<Vec3>& point, std::uint32_t variant) {
    next_ = action_->option;
    next_.id = placedOptionId(next_.intent.action, target.unit->id, {}) | OptionId{variant}
                                                                              << kVariantShift;
    next_.intent.target = target.unit->id;
    next_.intent.aim = point;
}

}  // namespace foe
