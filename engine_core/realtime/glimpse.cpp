#include "realtime/glimpse.h"

#include "realtime/crowd.h"

namespace foe {

double coarse(double value) {
    constexpr double kSteps = 64;
    return std::round(value * kSteps) / kSteps;
}

Vec3 coarse(const Vec3& place) {
    return {coarse(place.x), coarse(place.y), coarse(place.z)};
}

namespace {

void sketch(const Crowd& crowd, std::size_t index, Figure& figure) {
    const Combatant& unit = crowd.situation().units[index];
    const Agent& agent = crowd.agent(index);
    const Tokens& tokens = crowd.tokensOf(unit.side);
    figure.id = unit.id;
    figure.name = unit.name;
    figure.side = unit.side;
    figure.size = unit.size;
    figure.maxHp = unit.maxHp;
    figure.hp = unit.hp;
    figure.position = coarse(unit.position);
    figure.facing = coarse(unit.facing);
    figure.isGuarding = unit.guarding;
    figure.statuses.clear();
    for (const HeldStatus& held : unit.statuses) figure.statuses.push_back(held.status);
    figure.token = tokens.heldBy(unit.id);
    figure.isWaiting = tokens.isWaiting(unit.id);
    figure.role = crowd.isBound(index) ? agent.role : GroupRole::Any;
    figure.tier = agent.tier;
    const std::optional<Vec3> slot = crowd.isBound(index) ? crowd.slotOf(index) : std::nullopt;
    figure.slot = slot ? std::optional(coarse(*slot)) : std::nullopt;
    figure.target = agent.isHeld ? agent.target : kNobody;
    figure.threat = std::round(crowd.threatOf(index, figure.target));
}

}  // namespace

void takeGlimpse(const Crowd& crowd, Glimpse& glimpse) {
    const std::vector<Combatant>& units = crowd.situation().units;
    glimpse.tick = crowd.now();
    glimpse.figures.resize(std::ranges::count(units, false, &Combatant::fled));
    auto figure = glimpse.figures.begin();
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (!units[i].fled) sketch(crowd, i, *figure++);
    }
    glimpse.telegraphs.assign(crowd.telegraphs().begin(), crowd.telegraphs().end());
    glimpse.meleeTokens = crowd.tokensOf(kEnemySide).size(TokenKind::Melee);
    glimpse.rangedTokens = crowd.tokensOf(kEnemySide).size(TokenKind::Ranged);
    glimpse.director = crowd.pressure().director.spawns.empty()
                           ? std::nullopt
                           : std::optional(crowd.director().state());
    const std::optional<std::size_t> hero = crowd.mostStressed();
    glimpse.stress = hero ? coarse(crowd.stressOf(*hero)) : 0;
    if (crowd.listener() != nullptr) {
        crowd.listener()->sketch(glimpse);
    } else {
        glimpse.world.reset();
    }
}

}  // namespace foe
