#include "realtime/horizon.h"

#include <numeric>
#include <ranges>
#include <utility>

#include "options/action_options.h"

namespace foe {
namespace {

void copyAllButUnits(const Situation& whole, Situation& into) {
    into.mode = whole.mode;
    into.tick = whole.tick;
    into.turn = whole.turn;
    into.battleSeed = whole.battleSeed;
    into.pacts = whole.pacts;
    into.arena = whole.arena;
    into.openDoors = whole.openDoors;
    into.objective = whole.objective;
    into.surviveRounds = whole.surviveRounds;
    into.flags = whole.flags;
    into.teamValues = whole.teamValues;
    into.encounter = whole.encounter;
    into.beatsPlayed = whole.beatsPlayed;
    into.intelligenceSource = whole.intelligenceSource;
    into.options.reset();
}

}  // namespace

void Horizon::describe(const Crowd& crowd, std::size_t actor, bool seesAll, Situation& into) {
    const Situation& whole = crowd.situation();
    const Combatant& own = whole.units[actor];
    chosen_.clear();
    if (seesAll ||
        (std::cmp_less_equal(whole.units.size(), crowd.pack().ruleset().action.knownUnits) &&
         !crowd.agent(actor).modules.isOfAWorld)) {
        chosen_.resize(whole.units.size());
        std::iota(chosen_.begin(), chosen_.end(), 0);
    } else {
        chooseUnits(crowd, actor);
    }
    copyUnits(whole, into);
    copyAllButUnits(whole, into);
    std::erase_if(into.pacts, [&](const Pact& pact) {
        return into.find(pact.first) == nullptr || into.find(pact.second) == nullptr;
    });
    into.actor = own.id;
    into.allowance = {1, strideOf(crowd.pack(), own)};
    into.engagement = crowd.engagementOf(actor);

    for (const Telegraph& telegraph : crowd.telegraphs()) {
        Combatant* attacker = into.find(telegraph.unit);
        if (attacker == nullptr) continue;
        attacker->charge.reset();
        if (attacker->side != own.side && !crowd.hasNoticed(actor, telegraph)) continue;
        attacker->charge = {telegraph.ability,
                            telegraph.target,
                            {static_cast<std::int32_t>(telegraph.lands - whole.tick), true}};
        if (crowd.pack().terrain(whole.arena).contains(telegraph.zone.at))
            attacker->charge->aim = telegraph.zone.at;
    }
}

// Foes and allies get half of the places each, and either has those that the other leaves.
void Horizon::chooseUnits(const Crowd& crowd, std::size_t actor) {
    const Pack& pack = crowd.pack();
    const std::vector<Combatant>& units = crowd.situation().units;
    const Combatant& own = units[actor];
    const auto most = static_cast<std::size_t>(pack.ruleset().action.knownUnits) - 1;
    const Modules& modules = crowd.agent(actor).modules;
    bool revives = false;
    bool summons = false;
    for (const KnownAbility& known : own.abilities) {
        revives = revives || pack.abilities()[known.ability].target == Aim::Fallen;
        summons = summons || !pack.abilities()[known.ability].summons.empty();
    }
    for (const CarriedItem& carried : own.items) {
        const Index ability = pack.items()[carried.item].ability;
        revives =
            revives || (ability != kNoIndex && pack.abilities()[ability].target == Aim::Fallen);
    }

    for (std::vector<Seen>& list : nearest_) list.clear();
    for (std::size_t i = 0; i < units.size(); ++i) {
        const Combatant& other = units[i];
        const bool isAlly = other.side == own.side;
        if (i == actor || !(other.standing() || (revives && isAlly && other.fallen()))) continue;
        if (!isAlly && !modules.knows(other.id)) continue;
        // It needs them all to know whether there is room for more.
        if (summons && isAlly && other.summoner != kNobody && other.summoner != other.id)
            chosen_.push_back(i);
        std::vector<Seen>& list = nearest_[isAlly ? 0 : 1];
        const Seen seen{flat::squared(own.position, other.position), i};
        if (list.size() == most && seen >= list.back()) continue;
        if (list.size() == most) list.pop_back();
        list.insert(std::ranges::upper_bound(list, seen), seen);
    }
    const auto& [allies, foes] = nearest_;
    const std::size_t knownFoes = std::min(foes.size(), most - std::min(allies.size(), most / 2));
    for (const Seen& seen : std::span(foes).first(knownFoes)) chosen_.push_back(seen.unit);
    for (const Seen& seen : allies | std::views::take(most - knownFoes))
        chosen_.push_back(seen.unit);

    chosen_.push_back(actor);
    if (const std::optional<std::size_t> target = crowd.find(crowd.agent(actor).target))
        chosen_.push_back(*target);
    if (const Telegraph* incoming = crowd.incoming(actor)) {
        chosen_.push_back(*crowd.find(incoming->unit));
        if (const std::optional<std::size_t> aim = crowd.find(incoming->target))
            chosen_.push_back(*aim);
    }
    std::ranges::sort(chosen_);
    chosen_.erase(std::ranges::unique(chosen_).begin(), chosen_.end());
}

// A unit that is not needed now is put by, so that its lists keep their memory.
void Horizon::copyUnits(const Situation& whole, Situation& into) {
    std::vector<Combatant>& units = into.units;
    for (; units.size() > chosen_.size(); units.pop_back())
        spare_.push_back(std::move(units.back()));
    for (; units.size() < chosen_.size() && !spare_.empty(); spare_.pop_back())
        units.push_back(std::move(spare_.back()));
    units.resize(chosen_.size());
    for (std::size_t i = 0; i < chosen_.size(); ++i) units[i] = whole.units[chosen_[i]];
}

}  // namespace foe
