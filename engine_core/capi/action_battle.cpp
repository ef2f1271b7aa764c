// The part of a game's battle that runs in real time.

#include "capi/action_values.h"
#include "capi/events.h"
#include "capi/game_battle.h"

namespace foe::capi {

Crowd* GameBattle::crowd(Call& call) {
    if (!isInAction()) call.fail(FOE_WRONG_STATE, "That is only for a battle of FOE_MODE_ACTION.");
    if (!call.isOk() || (isRefereed_ && !begin(call))) return nullptr;
    // A referee settles it at set moments, so that asking changes no battle.
    if (!isRefereed_) kit_->battle.crowd().settle();
    return &kit_->battle.crowd();
}

foe_clock GameBattle::tick(Call& call, std::uint32_t ticks) {
    constexpr double kAnHour = 3600.0 * kTicksPerSecond;
    if (isRefereed_ && !runtime_->isHost)
        call.fail(FOE_WRONG_STATE,
                  "Only a host runs a refereed action battle. Send its state to the others, or let "
                  "each be a host and share the players' commands.");
    Crowd* parts = call.isIn(ticks, 0, kAnHour, "ticks") ? crowd(call) : nullptr;
    if (parts == nullptr) return {};
    Battle& battle = kit_->battle;
    const Tick from = state().tick;
    if (!isRefereed_) {
        const int turn = pack().common().ticksPerTurn;
        state_.tick += ticks;
        state_.turn = static_cast<int>(std::min<Tick>(state_.tick / turn + 1, INT32_MAX));
        for (Combatant& unit : state_.units) {
            if (unit.standing())
                unit.memory.turnsTaken += static_cast<int>(state_.tick / turn - from / turn);
        }
        parts->pass();
        takeNews();
        if (from == 0 || from / kGlimpseTicks != state_.tick / kGlimpseTicks) glimpsed(*parts);
    }
    while (isRefereed_ && call.isOk() && !runtime_->controls.isPaused()) {
        const UnitId id = battle.next(*this, from + ticks);
        if (id == kNobody) break;
        foe_choice choice{sizeof choice};
        decide(call, {.unit = id}, false, &choice);
        if (call.isOk()) acceptPending(id);
    }
    hasOptions_ = false;
    if (isRefereed_ && battle.isOver()) end(battle.result().winner);
    handOver();
    return {.is_over = winner_.has_value(),
            .winner = toC(winner_.value_or(Winner::Nobody)),
            .tick = state().tick,
            .hash = isRefereed_ ? battle.result().hash : 0};
}

void GameBattle::glimpsed(const Crowd& crowd) {
    if (batch_) batch_->glimpsed(crowd);
    if (id_ == 0 || !runtime_->recorder.isOn()) return;
    glimpseFrame_.battle = id_;
    takeGlimpse(crowd, glimpseFrame_.glimpse);
    runtime_->recorder.record(setup_.pack, glimpseFrame_, false,
                              glimpseFrame_.glimpse.figures.size() * sizeof(Figure));
}

void GameBattle::setDriver(Call& call, UnitId id, bool isGames) {
    if (!isRefereed(call) || unit(call, id) == nullptr) return;
    extras_[id].isGames = isGames;
    if (hasBegun_ && isInAction())
        kit_->battle.realTime().setGames(*kit_->battle.crowd().find(id), isGames);
}

void GameBattle::applyClaims() {
    if (!hasBegun_ || !isInAction()) return;
    RealTime& realTime = kit_->battle.realTime();
    for (std::uint32_t side = 0; side <= UINT8_MAX; ++side)
        realTime.claimSide(static_cast<std::uint8_t>(side), claimants_.contains(side));
    for (const auto& [id, extra] : extras_) {
        if (const std::optional<std::size_t> index = kit_->battle.crowd().find(id))
            realTime.setGames(*index, extra.isGames);
    }
}

void GameBattle::placeUnit(Call& call, UnitId id, const Vec3& position, double facing) {
    const Crowd* parts = isRefereed(call) ? crowd(call) : nullptr;
    const std::size_t index = parts != nullptr ? unitIn(call, *parts, id, true) : 0;
    if (!call.isOk() ||
        !call.check(Battlefield(pack(), state()).board().hasRoom(position, 0),
                    "The position is outside the arena, or in something that blocks movement."))
        return;
    kit_->battle.realTime().place(index, position, facing);
    takeNews();
}

void GameBattle::interrupt(std::size_t unit) {
    Crowd& parts = kit_->battle.crowd();
    const UnitId id = parts.agent(unit).id;
    if (isRefereed_) return kit_->battle.interrupt(id, *this);
    const Telegraph* telegraph = parts.telegraphOf(id);
    parts.tell({.kind = EventKind::Interrupted,
                .unit = id,
                .subject = telegraph != nullptr ? telegraph->ability : kNoIndex});
}

bool GameBattle::isBusy(std::size_t unit) const {
    const Battle& battle = kit_->battle;
    if (isRefereed_) return !battle.realTime().isFree(unit) || battle.realTime().isClosing(unit);
    return battle.crowd().telegraphOf(battle.crowd().agent(unit).id) != nullptr;
}

}  // namespace foe::capi
