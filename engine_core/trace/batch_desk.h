#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "assets/pack.h"
#include "tally/tally.h"
#include "trace/records.h"

namespace foe {

/// An order that the game is working through.
struct BatchJob {
    BatchOrder order;
    PackPtr pack;
    std::uint64_t handedOut = 0;
    Tally tally;
    BatchResults results;
};

/// One battle of an order.
struct BatchSlip {
    std::shared_ptr<BatchJob> job;
    /// Within the whole batch, from 1.
    std::uint64_t number = 0;

    std::uint64_t seed() const { return deriveSeed(job->order.seed, number); }
};

/// Where a studio's orders wait for a game that referees them. Any thread may call anything here.
class BatchDesk {
public:
    void take(BatchOrder order, PackPtr pack);
    /// Forgets every order. Battles that are under way count for nothing.
    void clear();

    /// Hands out the next battle under a ticket, waiting so long at most for one.
    std::optional<std::pair<std::uint64_t, BatchSlip>> next(std::chrono::milliseconds most);
    /// The battle of a ticket, which is good once.
    std::optional<BatchSlip> redeem(std::uint64_t ticket);

    /// Each gives the frame for the studio if the order is now done with, and else nothing.
    /// `battle` is the one in the record, if it was recorded.
    std::string finish(const BatchSlip& slip, const Tally& tally, const Situation& opening,
                       BattleId battle);
    std::string giveUp(const BatchSlip& slip, const std::string& why);

private:
    std::mutex mutex_;
    std::condition_variable hasWork_;
    std::deque<std::shared_ptr<BatchJob>> jobs_;
    std::map<std::uint64_t, BatchSlip> tickets_;
    std::uint64_t lastTicket_ = 0;
};

/// Gives a unit the intelligence and the profile that a batch asks for.
void applyStaging(const Staging& staging, const Pack& pack, Combatant& unit);

}  // namespace foe
