#include "trace/batch_desk.h"

#include "base/json.h"
#include "tally/tally_document.h"
#include "trace/frames.h"

namespace foe {

void BatchDesk::take(BatchOrder order, PackPtr pack) {
    auto job = std::make_shared<BatchJob>(BatchJob{std::move(order), std::move(pack)});
    job->results = {.order = job->order.id, .winners = std::string(job->order.count, '?')};
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    hasWork_.notify_all();
}

void BatchDesk::clear() {
    const std::scoped_lock lock(mutex_);
    jobs_.clear();
}

std::optional<std::pair<std::uint64_t, BatchSlip>> BatchDesk::next(std::chrono::milliseconds most) {
    // A game that drops its tickets must not leak.
    constexpr std::size_t kMostTickets = 4096;
    std::unique_lock lock(mutex_);
    const auto open = [&] {
        return std::ranges::find_if(
            jobs_, [](const auto& job) { return job->handedOut < job->order.count; });
    };
    if (!hasWork_.wait_for(lock, most, [&] { return open() != jobs_.end(); })) return std::nullopt;
    const std::shared_ptr<BatchJob>& job = *open();
    if (tickets_.size() == kMostTickets) tickets_.erase(tickets_.begin());
    return *tickets_.emplace(++lastTicket_, BatchSlip{job, job->order.first + job->handedOut++})
                .first;
}

std::optional<BatchSlip> BatchDesk::redeem(std::uint64_t ticket) {
    const std::scoped_lock lock(mutex_);
    const auto entry = tickets_.extract(ticket);
    return entry ? std::optional(entry.mapped()) : std::nullopt;
}

std::string BatchDesk::finish(const BatchSlip& slip, const Tally& tally, const Situation& opening,
                              BattleId battle) {
    const std::scoped_lock lock(mutex_);
    BatchJob& job = *slip.job;
    job.tally.add(tally);
    job.results.winners[slip.number - job.order.first] = tally.draws > 0       ? 'd'
                                                         : tally.enemyWins > 0 ? 'e'
                                                                               : 'p';
    if (slip.number == job.order.first) {
        job.results.opening = opening;
        job.results.battle = battle;
    }
    if (job.tally.battles < job.order.count || std::erase(jobs_, slip.job) == 0) return {};
    job.results.tally = writeJsonLine(toDocument(job.tally));
    return frameOf(job.results);
}

std::string BatchDesk::giveUp(const BatchSlip& slip, const std::string& why) {
    const std::scoped_lock lock(mutex_);
    if (std::erase(jobs_, slip.job) == 0) return {};
    return frameOf(BatchResults{slip.job->order.id, why});
}

void applyStaging(const Staging& staging, const Pack& pack, Combatant& unit) {
    const bool isParty = unit.side == kPartySide;
    unit.mind.intelligence =
        isParty ? staging.partyIntelligence.value_or(unit.mind.intelligence) : staging.intelligence;
    for (const ProfileSwap& swap : staging.swaps) {
        const bool isMeant = swap.from.empty()
                                 ? unit.summoner == kNobody
                                 : unit.mind.profile == pack.indexOf(Domain::Profile, swap.from);
        if (isMeant && swap.isForParty == isParty)
            unit.mind.profile = pack.indexOf(Domain::Profile, swap.to);
    }
}

}  // namespace foe
