#include "capi/batch_battle.h"

namespace foe::capi {

BatchBattle::BatchBattle(Runtime& runtime, BatchSlip slip, const Brain& brain)
    : runtime_(runtime),
      slip_(std::move(slip)),
      keeper_(*slip_.job->pack, brain, tally_, slip_.number) {}

BatchBattle::~BatchBattle() {
    if (tally_.battles > 0) return;
    runtime_.recorder.tellStudio(runtime_.controls.batches().giveUp(
        slip_, "The game gave up battle " + std::to_string(slip_.number) +
                   ": it was destroyed before foe_report_end."));
}

void BatchBattle::stage(Combatant& unit) const {
    applyStaging(slip_.job->order.staging, *slip_.job->pack, unit);
}

void BatchBattle::decided(const Situation& before, const Decision& decision) {
    if (!opening_) opening_.emplace(before).options.reset();
    keeper_.decided(before, decision, nullptr);
}

void BatchBattle::happened(const Situation& state, std::span<const Event> events, UnitId actor) {
    for (Event event : events) {
        if (event.source == kNobody) event.source = actor;
        keeper_.happened(state, {&event, 1});
    }
}

void BatchBattle::ended(const Situation& ending, const BattleResult& result, BattleId battle) {
    keeper_.ended(ending, result);
    runtime_.recorder.tellStudio(
        runtime_.controls.batches().finish(slip_, tally_, opening_.value_or(ending), battle));
}

}  // namespace foe::capi

foe_status foe_batch_next(foe_runtime* runtime, uint32_t milliseconds, foe_batch_battle* battle,
                          foe_error* error) {
    using foe::capi::Call;
    return foe::capi::run(error, [&](Call& call) {
        if (!call.has(runtime, "The runtime") || !call.fits(battle, "the battle")) return;
        foe_batch_battle wanted{};
        if (const auto next =
                runtime->shared->controls.batches().next(std::chrono::milliseconds(milliseconds))) {
            const foe::BatchOrder& order = next->second.job->order;
            wanted = {0, order.encounter, next->first, next->second.seed(),
                      order.staging.intelligence};
        }
        Call::write(battle, wanted);
    });
}
