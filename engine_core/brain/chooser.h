#pragma once

#include <span>
#include <vector>

#include "brain/score_sheet.h"

namespace foe {

/// Whether two options differ only in where the actor stands, or where exactly it aims.
inline bool isSameAction(const Intent& one, const Intent& other) {
    return one.action != Symbol{} && one.kind == other.kind && one.action == other.action &&
           one.target == other.target;
}

/// Gives scored options their chances under the profile's method, and draws one. It sorts them all
/// only if the method needs that, or someone asks for the ranking.
class Chooser {
public:
    struct Ranked {
        /// Its position among the options.
        std::uint32_t option = 0;
        double chance = 0;
        /// The score, rounded so that a difference in the last bits does not decide the order.
        double standing = 0;
        ActionKind kind = ActionKind::Wait;
        OptionId id = 0;
    };

    /// The one that is forced or drawn, or with no seed, the first that could be; nothing if rules
    /// forbid them all. The arguments must outlive the calls that follow.
    std::optional<Ranked> choose(std::span<const Option> options, const ScoreSheet& sheet,
                                 const RuleBook& rules, const Mindset& mindset,
                                 std::optional<std::uint64_t> seed);

    /// The standing of the best option that no rule forbids.
    double topStanding() const { return top_; }
    /// Every option that no rule forbids, best first.
    std::span<const Ranked> ranking();

private:
    Ranked ranked(std::size_t option) const;
    template <class Fits>
    std::optional<Ranked> bestOf(Fits fits, double least = -HUGE_VAL) const;
    void addRunnersUp(double idle, double temperature);
    void weighByPercentile(double difficulty, double variance);

    std::span<const Option> options_;
    std::span<const double> scores_;
    const RuleBook* rules_ = nullptr;
    double top_ = 0;
    /// Those with a chance, best first, unless the ranking holds the chances already.
    std::vector<Ranked> shortlist_;
    std::vector<Ranked> ranking_;
    bool isRanked_ = false;
};

}  // namespace foe
