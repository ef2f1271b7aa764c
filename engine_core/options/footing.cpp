#include "options/footing.h"

#include "options/legality.h"

namespace foe {
namespace {

constexpr auto kEastingOf = [](const Combatant* unit) { return unit->position.x; };

/// The share of a ranged threat that is left out of its sight, since it can move to look.
constexpr double kOutOfSight = 0.3;
/// The detour through a position, in metres, at which it no longer stands between two others.
constexpr double kWidestDetour = 2;

}  // namespace

void Footing::begin(const Battlefield& field, Appraiser& appraiser, std::span<Spot> spots) {
    field_ = &field;
    appraiser_ = &appraiser;
    spots_ = spots;
    const std::span<const Appraised> units = appraiser.units();
    lines_.resize(units.size() * spots.size());
    lasting_.resize(spots.size());
    foes_.clear();
    menaces_.clear();
    flanks_.clear();
    chargers_.clear();
    shooters_ = 0;
    allies_.clear();
    for (const Appraised& one : units) {
        if (one.side == appraiser.actor().side) allies_.push_back(&one.unit());
    }
    std::ranges::sort(allies_, {}, kEastingOf);
    widest_ = std::ranges::max(allies_, {}, &Combatant::size);

    const Terrain& terrain = field.terrain();
    Tile low = spots.front().tile;
    Tile high = low;
    const auto include = [&](Tile tile) {
        low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
        high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
    };
    for (const Spot& spot : spots) include(spot.tile);
    const Appraised* falling = doomed();
    for (std::size_t i = 0; i < units.size(); ++i) {
        const Combatant& unit = units[i].unit();
        include(terrain.tileAt(unit.position));
        if (unit.charge) chargers_.push_back(&units[i]);
        if (unit.side != appraiser.actor().unit().side)
            addFoe(i, (!unit.charge || field.isAction()) && !units[i].stats.disabled &&
                          &units[i] != falling);
    }
    isOpenGround_ = terrain.isPlainBetween(low, high) && terrain.isClearBetween(low, high);
    chooseWard();
}

// When sides take turns, the allies still to act can finish one foe before any foe moves.
const Appraised* Footing::doomed() const {
    const Appraised* worst = nullptr;
    for (const Appraised& foe : appraiser_->units()) {
        if (foe.impending >= foe.unit().hp + foe.stats.shield &&
            foe.unit().side != appraiser_->actor().unit().side &&
            (worst == nullptr || foe.threat > worst->threat))
            worst = &foe;
    }
    return worst;
}

void Footing::addFoe(std::size_t index, bool acts) {
    const Appraised& appraised = appraiser_->units()[index];
    const Combatant& unit = appraised.unit();
    const Combatant& actor = appraiser_->actor().unit();
    const Ruleset& ruleset = field_->pack().ruleset();
    Foe foe{.appraised = &appraised,
            .index = index,
            .tile = field_->terrain().tileAt(unit.position),
            .menaces = {static_cast<std::uint32_t>(menaces_.size())},
            .flanks = {static_cast<std::uint32_t>(flanks_.size())}};
    for (const Attack& attack : appraised.attacks) {
        const double reach = unit.speed + field_->reach(*attack.rule, unit, actor);
        // It is taken to share its attention evenly over all that it can reach.
        double choices = 1;
        for (const Appraised& other : appraiser_->units()) {
            const Combatant& ally = other.unit();
            const bool isNear = flat::squared(ally.position, unit.position) <= reach * reach;
            choices += ally.side == actor.side && &ally != &actor && isNear ? 1 : 0;
        }
        const double damage =
            appraiser_->damageATurn(attack, appraised.stats, appraiser_->actor().stats);
        foe.shoots |= !attack.rule->melee && isDirectAttack(*attack.rule);
        const Menace menace{reach * reach, damage / choices, !attack.rule->melee};
        const auto isWorse = [&](const Menace& other) {
            return other.reachSquared >= menace.reachSquared && other.damage >= menace.damage &&
                   (!other.isRanged || menace.isRanged);
        };
        if (acts && std::none_of(menaces_.begin() + foe.menaces.first, menaces_.end(), isWorse))
            menaces_.push_back(menace);
    }
    if (ruleset.facing) flanks_.push_back(headingOf(unit.facing));
    const double beyond = 2 * field_->touch(*widest_, unit);
    for (auto ally = std::ranges::lower_bound(allies_, unit.position.x - beyond, {}, kEastingOf);
         ally != allies_.end() && kEastingOf(*ally) <= unit.position.x + beyond; ++ally) {
        if (field_->pins(**ally, actor, unit)) flanks_.push_back((*ally)->position - unit.position);
    }
    foe.menaces.count = static_cast<std::uint32_t>(menaces_.size()) - foe.menaces.first;
    foe.flanks.count = static_cast<std::uint32_t>(flanks_.size()) - foe.flanks.first;
    if (ruleset.opportunityAttacks && !field_->isAction() &&
        field_->touches(actor, actor.position, unit))
        foe.parting = appraiser_->reactionDamage(appraised);
    shooters_ += foe.shoots ? 1 : 0;
    foes_.push_back(foe);
}

// The ward is the ally that would last the least time: one of the back row, if there is any.
void Footing::chooseWard() {
    const Combatant& actor = appraiser_->actor().unit();
    ward_ = assailant_ = nullptr;
    std::pair<bool, double> most{false, -1};
    for (const Appraised& other : appraiser_->units()) {
        const Combatant& ally = other.unit();
        const std::pair need{ally.row == Row::Back || ally.vip != Vip::None,
                             other.exposure / ally.hp};
        if (ally.side != actor.side || &ally == &actor || need <= most) continue;
        most = need;
        ward_ = &ally;
    }
    if (ward_ == nullptr || foes_.empty()) {
        ward_ = nullptr;
        return;
    }
    assailant_ = &std::ranges::min(foes_, {}, [&](const Foe& foe) {
                      return flat::squared(foe.appraised->unit().position, ward_->position);
                  }).appraised->unit();
    wardsGap_ = flat::distance(ward_->position, assailant_->position);
}

void Footing::measure(std::size_t first, std::size_t end) {
    for (std::size_t unit = 0; unit < appraiser_->units().size(); ++unit)
        drawLines(unit, first, end);
    const Terrain& terrain = field_->terrain();
    for (std::size_t i = first; i < end; ++i) {
        Spot& spot = spots_[i];
        double lying = chargesAt(spot);
        if (terrain.hasHazards())
            lying += field_->harm(terrain.idOf(spot.tile), appraiser_->actor().stats);
        lasting_[i] = lying;
        spot.danger = spot.dangerRunning = lying;
        if (ward_ == nullptr) continue;
        const double detour = flat::distance(ward_->position, spot.place) +
                              flat::distance(spot.place, assailant_->position) - wardsGap_;
        spot.between = std::clamp(1 - detour / kWidestDetour, 0.0, 1.0);
    }
    for (Foe& foe : foes_) addThreat(foe, first, end);
}

void Footing::drawLines(std::size_t unit, std::size_t first, std::size_t end) {
    const std::span<Sightline> lines = std::span(lines_).subspan(unit * spots_.size());
    if (&appraiser_->units()[unit] == &appraiser_->actor()) {
        std::ranges::fill(lines.subspan(first, end - first), Sightline{});
        return;
    }
    const Vec3 place = appraiser_->units()[unit].unit().position;
    for (std::size_t i = first; i < end; ++i)
        lines[i] = {.squared = flat::squared(spots_[i].place, place)};
    if (isOpenGround_) return;
    const Tile tile = field_->terrain().tileAt(place);
    for (std::size_t i = first; i < end; ++i)
        lines[i].isClear = field_->board().sees(spots_[i].tile, tile);
}

void Footing::addThreat(Foe& foe, std::size_t first, std::size_t end) {
    const std::span<Sightline> lines = std::span(lines_).subspan(foe.index * spots_.size());
    const std::span<const Menace> menaces =
        std::span(menaces_).subspan(foe.menaces.first, foe.menaces.count);
    const Combatant& unit = foe.appraised->unit();
    const Vec3 place = unit.position;
    const double coverMiss = field_->pack().ruleset().coverMiss;
    const double fromAbove = field_->pack().ruleset().heightDamage;
    const double coverShare = foe.shoots ? 1 / shooters_ : 0;
    for (std::size_t i = first; i < end; ++i) {
        Spot& spot = spots_[i];
        Sightline& line = lines[i];
        double exposed = 1;
        if (!isOpenGround_) {
            const double cover = line.isClear ? field_->board().cover(spot.tile, foe.tile) : 1;
            if (line.isClear) line.cover = field_->board().cover(foe.tile, spot.tile);
            exposed = line.isClear ? 1 - cover * coverMiss : kOutOfSight;
            spot.cover += cover * coverShare;
        }
        double danger = 0;
        for (const Menace& menace : menaces) {
            const auto reaches = static_cast<double>(line.squared <= menace.reachSquared);
            danger = std::max(danger, reaches * menace.damage * (menace.isRanged ? exposed : 1));
        }
        if (place.y > spot.place.y) danger *= fromAbove;
        if (i == 0) foe.here = danger;
        lasting_[i] += danger;
        spot.danger += danger;
        spot.dangerRunning += std::max(danger, foe.here);
    }
    for (const Vec3& direction : std::span(flanks_).subspan(foe.flanks.first, foe.flanks.count)) {
        for (std::size_t i = first; i < end; ++i)
            lines[i].flanking |= Battlefield::isOpposite(direction, place, spots_[i].place);
    }
    for (std::size_t i = first; i < end && foe.parting > 0; ++i) {
        if (field_->touches(appraiser_->actor().unit(), spots_[i].place, unit)) continue;
        spots_[i].danger += foe.parting;
        spots_[i].dangerRunning += foe.parting;
    }
}

double Footing::chargesAt(const Spot& spot) const {
    double damage = 0;
    for (const Appraised* charger : chargers_)
        damage += appraiser_->chargeOnActor(*charger, spot.place);
    return damage;
}

// Going back to the start and on from there is one way that is surely open.
void Footing::allowForWithdrawal(double metres) {
    for (std::size_t i = 0; i < spots_.size(); ++i) {
        const double left = metres - 2 * spots_[i].route.length;
        double least = lasting_[i];
        for (std::size_t j = 0; j < spots_.size() && left >= 0; ++j) {
            if (spots_[j].route.length <= left)
                least = std::min(least, spots_[j].danger + spots_[j].route.harm);
        }
        spots_[i].withdrawn = lasting_[i] - least;
    }
}

}  // namespace foe
