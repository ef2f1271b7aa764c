// The part of the crowd that keeps up with units, time and events.

#include "realtime/crowd.h"

#include "base/random.h"

namespace foe {
namespace {

/// Groups are formed anew this often.
constexpr Tick kRegroupTicks = 12;
constexpr Tick kJeerTicks = Tick{5} * kTicksPerSecond;
constexpr std::uint64_t kDirectorSalt = 0xD12EC702;

}  // namespace

Crowd::Crowd(const Pack& pack)
    : pack_(pack),
      pressure_(&pack.pressure(kNoIndex)),
      detail_(pack.ruleset().action.detail),
      barks_{Barks(pack), Barks(pack)} {}

void Crowd::begin(const Situation& situation, bool hasWalls) {
    situation_ = &situation;
    pressure_ = &pack_.pressure(situation.encounter);
    hasWalls_ = hasWalls;
    listener_ = nullptr;
    count_ = 0;
    news_.clear();
    telegraphs_.clear();
    for (Tokens& tokens : tokens_) tokens.clear();
    for (Barks& barks : barks_) barks.clear();
    director_ = {};
    absorbing_ = kNobody;
    enemyIntelligence_ = Mind().intelligence;
    passedTo_ = regroupedAt_ = situation.tick;
    lastPass_ = 1;
    takeStock();
    settle();
}

void Crowd::takeOver(const Crowd& other, const Situation& carried) {
    situation_ = &carried;
    pressure_ = &pack_.pressure(carried.encounter);
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        tokens_[i].takeOver(other.tokens_[i]);
        barks_[i].takeOver(other.barks_[i]);
    }
    agents_ = other.agents_;
    count_ = other.count_;
    positions_ = other.positions_;
    telegraphs_ = other.telegraphs_;
    for (Telegraph& one : telegraphs_) {
        if (one.ability != kNoIndex)
            one.ability = pack_.indexOf(Domain::Ability, other.pack_.abilities()[one.ability].id);
    }
    director_ = other.director_;
    hasWalls_ = other.hasWalls_;
    viewer_ = other.viewer_;
    enemyIntelligence_ = other.enemyIntelligence_;
    passedTo_ = other.passedTo_;
    lastPass_ = other.lastPass_;
    regroupedAt_ = other.regroupedAt_;
    isUnsettled_ = other.isUnsettled_;
    present_ = other.present_;
}

std::optional<std::size_t> Crowd::find(UnitId id) const {
    if (id - 1 < count_ && agents_[id - 1].id == id) return id - 1;
    const auto found = std::ranges::lower_bound(positions_, std::pair<UnitId, std::size_t>(id, 0));
    return found != positions_.end() && found->first == id ? std::optional(found->second)
                                                           : std::nullopt;
}

// Units keep their order, whichever of them are removed, and new ones come last.
void Crowd::realign() {
    const std::vector<Combatant>& units = situation_->units;
    std::size_t kept = 0;
    const std::size_t before = count_;
    for (std::size_t i = 0; i < before; ++i) {
        if (kept < units.size() && agents_[i].id == units[kept].id)
            std::swap(agents_[kept++], agents_[i]);
    }
    count_ = units.size();
    // The agents of those that have gone are now after the kept, and about to be used again.
    lost_.clear();
    for (std::size_t i = kept; i < before; ++i) lost_.push_back(agents_[i].id);
    if (agents_.size() < count_) agents_.resize(count_);
    for (std::size_t i = kept; i < count_; ++i) {
        const std::uint64_t seed = deriveSeed(situation_->battleSeed ^ kDirectorSalt, units[i].id);
        ThreatTable threat = std::move(agents_[i].threat);
        threat.clear();
        agents_[i] = {.id = units[i].id,
                      .seed = seed,
                      .stagger = static_cast<Tick>(seed >> 48U),
                      .threat = std::move(threat)};
    }
    positions_.clear();
    for (std::size_t i = 0; i < count_; ++i) positions_.emplace_back(units[i].id, i);
    std::ranges::sort(positions_);
    for (const UnitId id : lost_) lose(id);
}

void Crowd::takeStock() {
    const std::vector<Combatant>& units = situation_->units;
    if (count_ == 0 || !std::ranges::equal(units, std::span(agents_).first(count_), {},
                                           &Combatant::id, &Agent::id))
        realign();
    for (std::size_t i = 0; i < count_; ++i) {
        if (agents_[i].isPresent == units[i].standing()) continue;
        agents_[i].isPresent = units[i].standing();
        isUnsettled_ = true;
        if (!agents_[i].isPresent) lose(agents_[i].id);
    }
}

void Crowd::lose(UnitId id) {
    isUnsettled_ = true;
    endTelegraph(id);
    for (Tokens& tokens : tokens_) tokens.forget(id);
    for (std::size_t i = 0; i < count_; ++i) {
        Agent& agent = agents_[i];
        if (agent.id == id) agent.threat.clear();
        if (agent.ordered == id) agent.ordered = kNobody;
        const UnitId before = agent.threat.target();
        agent.threat.forget(id);
        noteTarget(i, before);
    }
}

void Crowd::pass() {
    lastPass_ = now() - std::exchange(passedTo_, now());
    while (true) {
        const auto due = std::ranges::find_if(
            telegraphs_, [&](const Telegraph& one) { return one.lands <= now(); });
        if (due == telegraphs_.end()) break;
        tell({.kind = EventKind::Landed,
              .unit = due->unit,
              .source = due->target,
              .subject = due->ability});
    }
    for (Tokens& tokens : tokens_) tokens.passTo(now());
    isUnsettled_ = isUnsettled_ || now() - regroupedAt_ >= kRegroupTicks;
    settle();
    if (!pressure_->director.spawns.empty()) direct();
}

void Crowd::tell(const Event& event) {
    news_.push_back(event);
    hear(event);
}

void Crowd::hear(const Event& event) {
    using enum EventKind;
    if (event.kind == Fell || event.kind == Fled || event.kind == Left || event.kind == Revived ||
        event.kind == Joined)
        takeStock();
    if (const std::optional<std::size_t> unit = find(event.unit)) answer(*unit, event);
    if (event.kind != Absorbed && event.kind != LostStatus) absorbing_ = kNobody;
    if (listener_ != nullptr) listener_->hear(event);
}

void Crowd::answer(std::size_t unit, const Event& event) {
    Agent& agent = agents_[unit];
    const Tick cooldown = ticksIn(pack_.ruleset().action.reactionCooldown);
    switch (event.kind) {
        case EventKind::Damaged:
        case EventKind::Absorbed: answerHit(unit, event); break;
        case EventKind::Fell:
            if (const std::optional<std::size_t> killer = find(event.source);
                killer && unitAt(*killer).side != unitAt(unit).side)
                addStress(*killer, pressure_->director.killStress);
            mourn(unit);
            break;
        case EventKind::Landed:
            endTelegraph(event.unit);
            if (needsTokens(unit)) poolsOf(unit).finish(event.unit);
            break;
        case EventKind::Interrupted: interrupt(unit); break;
        case EventKind::BeganDodge:
            agent.dodgedAt = now();
            bark(unit, BarkCause::Dodge);
            [[fallthrough]];
        case EventKind::Guarded: agent.mayReactAt = now() + cooldown; break;
        case EventKind::Jeered:
            agent.mayJeerAt = now() + kJeerTicks;
            bark(unit, BarkCause::Taunt);
            break;
        case EventKind::BeganCharge: bark(unit, BarkCause::Help); break;
        case EventKind::Joined: bark(unit, BarkCause::Arrive); break;
        default: break;
    }
}

void Crowd::answerHit(std::size_t unit, const Event& event) {
    const Combatant& victim = unitAt(unit);
    if (event.kind == EventKind::Damaged)
        addStress(unit, pressure_->director.hurtStress * event.amount / victim.maxHp);
    const std::optional<std::size_t> foe = find(event.source);
    const bool isSameHit =
        std::exchange(absorbing_, event.kind == EventKind::Absorbed ? event.unit : kNobody) ==
        event.unit;
    if (!foe || isSameHit || unitAt(*foe).side == victim.side || !victim.standing()) return;
    if (agents_[unit].modules.gathersThreat)
        addThreat(unit, event.source, conductOf(unit).threatAHit);
    bark(unit, BarkCause::Hurt);
}

void Crowd::mourn(std::size_t unit) {
    const Combatant& fallen = unitAt(unit);
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < count_; ++i) {
        const Combatant& ally = unitAt(i);
        if (ally.side != fallen.side || i == unit || !ally.standing()) continue;
        if (!nearest || flat::squared(ally.position, fallen.position) <
                            flat::squared(unitAt(*nearest).position, fallen.position))
            nearest = i;
    }
    if (nearest) bark(*nearest, BarkCause::AllyFell);
}

const Conduct& Crowd::conductOf(std::size_t unit) const {
    return pack_.profile(unitAt(unit).mind.profile).action;
}

double Crowd::intelligenceOf(std::size_t unit) const {
    const Combatant& one = unitAt(unit);
    return override_ && one.side != kPartySide ? *override_ : one.mind.intelligence;
}

bool Crowd::isBound(std::size_t unit) const {
    return unitAt(unit).side != kPartySide || pressure_->bindsParty;
}

Personality Crowd::personalityOf(std::size_t unit) const {
    const Conduct& conduct = conductOf(unit);
    Random random(agents_[unit].seed);
    const auto vary = [&](double spread) { return 1 + spread * (2 * random.unit() - 1); };
    return {vary(conduct.aggressionSpread), vary(conduct.cautionSpread), vary(conduct.tempoSpread)};
}

bool Crowd::bark(std::size_t unit, BarkCause cause) {
    Agent& agent = agents_[unit];
    const Combatant& one = unitAt(unit);
    const int period = detail_.period(agent.tier, Module::Bark);
    if (period == 0 || now() < agent.mayBarkAt || !one.standing()) return false;
    const Index said = barks_[one.side == kPartySide ? 0 : 1].say(
        one.mind.profile, cause, now(), agent.seed + static_cast<std::uint64_t>(now()));
    if (said == kNoIndex) return false;
    agent.mayBarkAt = now() + period;
    news_.push_back({.kind = EventKind::Barked,
                     .unit = one.id,
                     .amount = pack_.ruleset().action.barkTime,
                     .subject = said});
    return true;
}

void Crowd::addStress(std::size_t unit, double amount) {
    if (unitAt(unit).side == kPartySide)
        agents_[unit].stress.add(pressure_->director, amount, now());
}

double Crowd::stressOf(std::size_t unit) const {
    return agents_[unit].stress.at(pressure_->director, now());
}

std::optional<std::size_t> Crowd::mostStressed() const {
    std::optional<std::size_t> most;
    for (std::size_t i = 0; i < count_; ++i) {
        if (agents_[i].isPresent && unitAt(i).side == kPartySide &&
            (!most || stressOf(i) > stressOf(*most)))
            most = i;
    }
    return most;
}

void Crowd::direct() {
    const std::optional<std::size_t> hero = mostStressed();
    if (!hero) return;
    const DirectorRules& rules = pressure_->director;
    if (director_.pace(rules, stressOf(*hero), now()))
        news_.push_back({.kind = EventKind::Paced,
                         .unit = agents_[*hero].id,
                         .amount = stressOf(*hero),
                         .subject = static_cast<Index>(director_.state())});
    const auto alive =
        std::ranges::count_if(present_, [](const Stander& one) { return one.side != kPartySide; });
    const Reinforcement* spawn =
        director_.takeSpawn(rules, enemyIntelligence_, static_cast<int>(alive), now(),
                            deriveSeed(situation_->battleSeed, kDirectorSalt));
    if (spawn != nullptr)
        news_.push_back({.kind = EventKind::SpawnDue,
                         .unit = agents_[*hero].id,
                         .amount = static_cast<double>(spawn->level),
                         .subject = pack_.indexOf(Domain::Unit, spawn->unit)});
}

}  // namespace foe
