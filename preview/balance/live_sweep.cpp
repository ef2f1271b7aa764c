#include "balance/live_sweep.h"

#include <atomic>
#include <chrono>
#include <deque>
#include <future>

#include "battle/battle.h"
#include "tally/tally_keeper.h"

namespace foe {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds kFirstShowing{0.05};
constexpr Seconds kLongestRound{0.3};
constexpr std::uint64_t kMostBattles = 2000;
constexpr std::uint64_t kFewestBattles = 20;
/// The work after which a curve is left as it is: some twenty seconds of one core.
constexpr std::uint64_t kMostOptions = 50'000'000;

class Sweeper {
public:
    Sweeper(std::span<const Fight> fights, std::stop_token stop)
        : drivers_(std::clamp(std::thread::hardware_concurrency(), 2U, kSweepSteps + 1U) - 1),
          stop_(std::move(stop)) {
        for (const Fight& fight : fights) {
            curves.push_back({fight});
            for (std::deque<Battle>& own : drivers_) own.emplace_back(*fight.pack, fight.callbacks);
            for (std::size_t point = 0; point < kSweepSteps; ++point)
                openings_.push_back(
                    withIntelligence(fight, kEnemySide, LiveCurve::intelligenceOf(point)).opening);
        }
    }

    /// Brings every point up to so many battles.
    void playUpTo(std::uint64_t battles) {
        nextLane_ = 0;
        std::vector<std::future<void>> helpers;
        for (std::deque<Battle>& own : std::span(drivers_).subspan(1))
            helpers.push_back(std::async(std::launch::async, [&, battles] { work(own, battles); }));
        work(drivers_.front(), battles);
        for (std::future<void>& helper : helpers) helper.get();
    }

    std::vector<LiveCurve> curves;

private:
    void work(std::deque<Battle>& drivers, std::uint64_t battles) {
        for (std::size_t lane = nextLane_++; lane < openings_.size(); lane = nextLane_++) {
            LiveCurve& curve = curves[lane / kSweepSteps];
            Tally& tally = curve.points[lane % kSweepSteps];
            while (tally.battles < battles && !stop_.stop_requested()) {
                const std::uint64_t number = tally.battles + 1;
                Battle& driver = drivers[lane / kSweepSteps];
                TallyKeeper keeper(*curve.fight.pack, driver.brain(), tally, number);
                const BattleResult result =
                    driver.play(openings_[lane], battleSeed(1, number), keeper);
                keeper.ended(driver.situation(), result);
            }
        }
    }

    /// For each thread, one for each fight. They keep their caches from round to round.
    std::vector<std::deque<Battle>> drivers_;
    /// A lane is one point of one fight.
    std::vector<Situation> openings_;
    std::atomic<std::size_t> nextLane_ = 0;
    std::stop_token stop_;
};

}  // namespace

Rate LiveCurve::rateAt(double intelligence) const {
    const double place = intelligence * (kSweepSteps - 1);
    const std::size_t left =
        std::min<std::size_t>(static_cast<std::size_t>(place), kSweepSteps - 2);
    const double share = place - static_cast<double>(left);
    const Rate low = rateOf(points[left].enemyWins, points[left].battles);
    const Rate high = rateOf(points[left + 1].enemyWins, points[left + 1].battles);
    return {std::lerp(low.value, high.value, share), std::lerp(low.low, high.low, share),
            std::lerp(low.high, high.high, share)};
}

const Tally& LiveCurve::nearest(double intelligence) const {
    return points[static_cast<std::size_t>(std::lround(intelligence * (kSweepSteps - 1)))];
}

const PhaseStatistics* PhaseResults::find(const std::string& phase) const {
    const auto found = std::ranges::find(phases, phase, &PhaseStatistics::phase);
    return found != phases.end() ? &*found : nullptr;
}

PhaseResults LiveCurve::phasesOf(const std::string& profile, double intelligence) const {
    const Tally& tally = nearest(intelligence);
    PhaseResults results{.battles = tally.battles, .phases = phaseStatisticsOf(fight, tally)};
    std::erase_if(results.phases,
                  [&](const PhaseStatistics& one) { return one.profile != profile; });
    const Index index = fight.pack->indexOf(Domain::Profile, profile);
    const auto bosses = std::ranges::count_if(fight.opening.units, [&](const Combatant& unit) {
        return unit.side == kEnemySide && unit.mind.profile == index;
    });
    if (const auto own = tally.profiles.find(index); own != tally.profiles.end())
        results.openingTurns = ratio(own->second.openingTurns, static_cast<double>(tally.battles) *
                                                                   static_cast<double>(bosses));
    return results;
}

bool LiveCurve::anyPlayerHas(const std::string& profile,
                             const std::vector<std::string>& abilities) const {
    const Pack& pack = *fight.pack;
    const auto isMeant = [&](const KnownAbility& known) {
        return std::ranges::count(abilities, pack.abilities()[known.ability].id) > 0;
    };
    return std::ranges::any_of(fight.opening.units, [&](const Combatant& unit) {
        return unit.side == kEnemySide &&
               unit.mind.profile == pack.indexOf(Domain::Profile, profile) &&
               std::ranges::any_of(unit.abilities, isMeant);
    });
}

std::optional<double> LiveCurve::firingShare(const std::string& profile, const std::string& rule,
                                             double intelligence) const {
    const Tally& tally = nearest(intelligence);
    const auto own = tally.profiles.find(fight.pack->indexOf(Domain::Profile, profile));
    if (own == tally.profiles.end()) return std::nullopt;
    const std::vector<Rule>& rules = fight.pack->profile(own->first).rules;
    const auto index =
        static_cast<Index>(std::ranges::find(rules, rule, &Rule::id) - rules.begin());
    if (!own->second.rules.contains(index)) return std::nullopt;
    return ratio(own->second.rules.at(index).uses, own->second.decisions);
}

void sharpenCurves(std::span<const Fight> fights, const CurveListener& listener,
                   const std::stop_token& stop) {
    const Clock::time_point began = Clock::now();
    Sweeper sweeper(fights, stop);
    sweeper.playUpTo(1);
    std::uint64_t options = 1;
    for (const Tally& point : sweeper.curves.front().points) options += point.optionsScored;
    const std::uint64_t most = std::clamp(kMostOptions / options, kFewestBattles, kMostBattles);
    for (std::uint64_t played = 1; !stop.stop_requested();) {
        const Seconds spent = Clock::now() - began;
        if (spent >= kFirstShowing || played == most) listener(sweeper.curves, played == most);
        if (played == most) return;
        // Each round doubles the battles, until that would take too long between two showings.
        const double growth = std::min(1.0, kLongestRound / spent);
        played = std::min(
            most,
            played + 1 + static_cast<std::uint64_t>(growth * static_cast<double>(played - 1)));
        sweeper.playUpTo(played);
    }
}

std::optional<int> clearLead(const Rate& one, const Rate& other) {
    const double lead = one.value - other.value;
    const double noise = std::hypot(one.high - one.low, other.high - other.low) / 2;
    return std::abs(lead) > noise ? std::optional(static_cast<int>(std::lround(lead * 100)))
                                  : std::nullopt;
}

}  // namespace foe
