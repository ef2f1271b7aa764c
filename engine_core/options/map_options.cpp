#include "options/map_options.h"

#include "options/action_options.h"
#include "options/legality.h"

namespace foe {
namespace {

constexpr std::size_t kSpotsAStep = 48;
/// While it has no shot, this share of the way is added to the gap, so that it keeps closing in on
/// a foe that is within range but behind a wall.
constexpr double kBlindShare = 0.25;

double gapWithoutShot(double distance, double range) {
    return std::max(0.0, distance - range) + kBlindShare * distance;
}

}  // namespace

void MapOptions::begin(const Situation& situation) {
    const Battlefield& field = field_.emplace(pack_, situation);
    const Combatant& actor = appraiser_.actor().unit();
    listActions(pack_, appraiser_, situation, actions_, list_);
    stage_ = Stage::Ways;
    compasses_.clear();
    chooseQuarry();
    aimForSlot();
    if (!quarry_.empty() && !isSlotAhead_) {
        toQuarry_.begin(field, actor, quarryPlaces_);
        compasses_.push_back(&toQuarry_);
    }
    goal_.clear();
    if (situation.objective == Objective::Reach && actor.side == kPartySide) {
        for (const Tile tile : field.terrain().arena().goal)
            goal_.push_back(field.terrain().centreOf(tile));
    }
    if (goal_.empty()) return;
    toGoal_.begin(field, actor, goal_);
    compasses_.push_back(&toGoal_);
}

// A unit closes in for its best attack. One that has none keeps within reach of its allies.
void MapOptions::chooseQuarry() {
    const Situation& situation = field_->situation();
    const Appraised& actor = appraiser_.actor();
    const Combatant& unit = actor.unit();
    quarry_.clear();
    quarryPlaces_.clear();
    weapon_ = actor.favourite;
    for (const Aim aim : {Aim::Foe, Aim::Ally}) {
        for (const KnownAbility& known : unit.abilities) {
            const AbilityRule& ability = pack_.abilities()[known.ability];
            if (weapon_ == nullptr && ability.target == aim) weapon_ = &ability;
        }
    }
    const bool hasOtherAim =
        unit.side == kPartySide &&
        (situation.objective == Objective::Survive || situation.objective == Objective::Reach);
    if (weapon_ == nullptr || hasOtherAim || situation.allowance.actions <= 0) return;
    const Combatant* taunter = bindingTaunter(pack_, situation, *weapon_, unit);
    for (const Appraised& other : appraiser_.units()) {
        if (&other == &actor || (taunter != nullptr && taunter != &other.unit()) ||
            targetRefusal(*weapon_, unit, other.unit(), false) != Refusal::None)
            continue;
        quarry_.push_back(&other);
        quarryPlaces_.push_back(other.unit().position);
    }
}

void MapOptions::aimForSlot() {
    const std::optional<Engagement>& engagement = field_->situation().engagement;
    slot_ = engagement && !quarry_.empty() ? engagement->slot : std::nullopt;
    if (slot_ && !field_->terrain().contains(*slot_)) slot_.reset();
    isSlotAhead_ =
        slot_ && field_->board().isEvenBetween(appraiser_.actor().unit().position, *slot_);
    if (slot_) quarryPlaces_.assign(1, *slot_);
}

double MapOptions::gapFrom(const Vec3& place) {
    if (isSlotAhead_) return flat::distance(place, *slot_);
    const double distance = toQuarry_.distanceFrom(place);
    return slot_ ? distance : gapWithoutShot(distance, weapon_->range);
}

bool MapOptions::step() {
    switch (stage_) {
        case Stage::Ways:
            if (std::ranges::all_of(compasses_, &Compass::step)) stage_ = Stage::Spots;
            return false;
        case Stage::Spots:
            spots_ = candidates_.find(*field_, appraiser_, compasses_,
                                      isSlotAhead_ ? slot_ : std::nullopt);
            footing_.begin(*field_, appraiser_, spots_);
            stage_ = Stage::Footing;
            next_ = 0;
            return false;
        case Stage::Footing:
            footing_.measure(next_, std::min(next_ + kSpotsAStep, spots_.size()));
            next_ += kSpotsAStep;
            if (next_ < spots_.size()) return false;
            rateSpots();
            stage_ = Stage::Aims;
            next_ = 0;
            return false;
        case Stage::Aims: break;
    }
    if (next_ < actions_.size()) {
        aims_.add(*field_, spots_, actions_[next_++]);
        return false;
    }
    if (field_->isAction()) chargeForWalking(pack_, appraiser_.actor().unit(), list_);
    addMoves();
    if (field_->terrain().hasDoors() && field_->situation().allowance.actions > 0) addDoors();
    return true;
}

// Until the best of them is known, `approach` and `advance` hold the metres still to go.
void MapOptions::rateSpots() {
    const Combatant& actor = appraiser_.actor().unit();
    if (pack_.ruleset().actBeforeMove && !field_->isAction())
        footing_.allowForWithdrawal(movementLeft(field_->situation(), actor));
    if (!quarry_.empty()) {
        measureGaps();
        leastGap_ = std::ranges::min_element(spots_, {}, &Spot::approach)->approach;
        for (Spot& spot : spots_) spot.approach = approachOf(spot.approach - leastGap_);
    }
    if (goal_.empty()) return;
    for (Spot& spot : spots_) {
        const bool arrives = std::ranges::count(field_->terrain().arena().goal, spot.tile) > 0;
        spot.advance = arrives ? 0 : toGoal_.distanceFrom(spot.place);
    }
    leastToGoal_ = std::ranges::min_element(spots_, {}, &Spot::advance)->advance;
    for (Spot& spot : spots_) spot.advance = approachOf(spot.advance - leastToGoal_);
}

void MapOptions::measureGaps() {
    constexpr double kUnknown = -1;
    for (Spot& spot : spots_) spot.approach = kUnknown;
    for (const Appraised* other : std::span(quarry_).first(slot_ ? 0 : quarry_.size())) {
        const std::span<const Sightline> lines = footing_.linesTo(appraiser_.indexOf(*other));
        const double reach = field_->reach(*weapon_, appraiser_.actor().unit(), other->unit());
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            const bool hasShot = lines[i].squared <= reach * reach && lines[i].isClear;
            spots_[i].approach = hasShot ? 0 : spots_[i].approach;
        }
    }
    for (Spot& spot : spots_) {
        if (spot.approach == kUnknown) spot.approach = gapFrom(spot.place);
    }
}

// It falls in a straight line, so that no two positions can each look better from the other.
double MapOptions::approachOf(double gap) const {
    const double move = std::max(appraiser_.actor().unit().speed, field_->terrain().tileSize());
    return std::max(0.0, 1 - gap / (2 * (1 + kBlindShare) * move));
}

void MapOptions::addMoves() {
    const Situation& situation = field_->situation();
    const Appraised& actor = appraiser_.actor();
    const Spot& here = spots_.front();
    const Option move{.intent = {ActionKind::Move, kMoveAction}};
    for (const Spot& spot : spots_.subspan(1)) {
        Option& option = list_.add(move);
        option.id = placedOptionId(kMoveAction, 0, spot);
        placeAt(option, spot);
        if (isSlotAhead_ && spot.code == 1)
            option.intent.action =
                kManoeuvreActions[static_cast<std::size_t>(situation.engagement->manoeuvre)];
        // Giving up an action to run only buys a turn from a foe that can reach it already.
        option.danger = situation.allowance.actions > 0 ? spot.dangerRunning : spot.danger;
        if (spot.danger < here.danger)
            list_.addOutcome({.unit = actor.unit().id, .averted = here.danger - spot.danger});
    }
    Option still;
    placeAt(still, here);
    still.danger = here.danger;
    if (field_->isAction()) addReactions(*field_, appraiser_, still, list_);
    addStillOptions(pack_, appraiser_, situation, still,
                    here.danger - actor.danger * (1 - pack_.ruleset().guardDamage), list_);
}

// Opening a door counts as having got a step beyond it, which is nearer only if it is on the way.
void MapOptions::addDoors() {
    const Terrain& terrain = field_->terrain();
    for (const Spot& spot : spots_) {
        for (const Stride& stride : std::span(kStrides).first(4)) {
            const Tile tile{spot.tile.x + stride.x, spot.tile.y + stride.y};
            if (!terrain.contains(tile) || !field_->board().isShutDoor(terrain.idOf(tile)))
                continue;
            const Vec3 door = terrain.centreOf(tile);
            Option& option = list_.add(
                {.id = placedOptionId(kOpenAction, terrain.idOf(tile), spot),
                 .intent = {.kind = ActionKind::Open, .action = kOpenAction, .aim = door}});
            placeAt(option, spot);
            option.danger = spot.dangerRunning;
            const auto leadsThrough = [&](Compass& compass) {
                return compass.nextFrom(terrain.idOf(spot.tile)) == terrain.idOf(tile);
            };
            if (!quarry_.empty() && !isSlotAhead_ && leadsThrough(toQuarry_)) {
                option.approach = std::max(spot.approach, approachOf(gapFrom(door) - leastGap_));
            }
            if (!goal_.empty() && leadsThrough(toGoal_))
                option.advance = approachOf(toGoal_.distanceFrom(door) - leastToGoal_);
        }
    }
}

}  // namespace foe
