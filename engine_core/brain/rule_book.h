#pragma once

#include "brain/judge.h"
#include "brain/mindset.h"

namespace foe {

/// Applies the actor's rules, in order, to the options of one decision.
class RuleBook {
public:
    enum class Verdict : std::uint8_t {
        /// The intelligence is outside its band.
        Asleep,
        Unmet,
        /// Its conditions hold, but no legal option is one that it is about.
        NoOption,
        Applied,
        /// An earlier rule has forced an action.
        Outranked,
    };

    struct Ruling {
        const CompiledRule* rule = nullptr;
        Verdict verdict = Verdict::Unmet;
        /// For each option, from here on in `matches_`; only if it was applied.
        std::size_t firstMatch = 0;
    };

    explicit RuleBook(Judge& judge) : judge_(judge) {}

    /// The arguments must outlive the calls that follow.
    void apply(const OptionList& list, const Viewpoint& view, const Mindset& mindset);

    /// Those of the latest phase first, and the profile's own last.
    std::span<const Ruling> rulings() const { return rulings_; }
    bool matches(const Ruling& ruling, std::size_t option) const {
        return matches_[ruling.firstMatch + option] != 0;
    }
    bool forbidsAny() const { return !forbidders_.empty(); }
    /// The rule that forbids an option, or null.
    const CompiledRule* forbidder(std::size_t option) const {
        return forbidders_.empty() ? nullptr : forbidders_[option];
    }
    /// The ruling that forces an action, or null.
    const Ruling* forcing() const { return forced_ ? &rulings_[*forced_] : nullptr; }

    /// Whether a rule is about an action, whatever its target.
    static bool names(const CompiledRule& rule, const Intent& intent, std::span<const Symbol> tags);

private:
    void apply(const CompiledRule& rule, const OptionList& list, const Viewpoint& view);
    Verdict match(const CompiledRule& rule, const OptionList& list, const Viewpoint& view);
    bool holdsFor(const CompiledRule& rule, const OptionList& list, const Option& option,
                  Viewpoint view);

    Judge& judge_;
    std::vector<Ruling> rulings_;
    std::vector<std::uint8_t> matches_;
    /// For each option; empty until a rule forbids any.
    std::vector<const CompiledRule*> forbidders_;
    std::optional<std::size_t> forced_;
};

}  // namespace foe
