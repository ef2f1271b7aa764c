#include "explain/flips.h"

#include <fmt/format.h>

#include "assets/path.h"
#include "assets/value_io.h"
#include "brain/labels.h"

namespace foe {
namespace {

/// A weight of the draft's profile.
struct FlipDial {
    std::string path;
    std::string label;
    const Type* type;
    Scalar* scalar;
};

const Type& profileType() {
    return *infoOf(AssetKind::Profile).type;
}

double roundedTo(double value, double scale) {
    return std::round(value * scale) / scale + 0.0;
}

class FlipSearch {
public:
    FlipSearch(const Dilemma& dilemma, const Wish& wish)
        : dilemma_(dilemma),
          wish_(wish),
          draft_(dilemma.pack->draft()),
          profile_(draft_->editProfile(dilemma.actor().mind.profile)),
          brain_(*draft_, dilemma.callbacks),
          intelligence_(dilemma.actor().mind.intelligence) {}

    std::vector<Flip> run() {
        if (wins() || !wish_.bestIn(brain_)) return {};
        scores_.assign(brain_.sheet().scores().begin(), brain_.sheet().scores().end());
        std::vector<Flip> flips;
        for (const FlipDial& dial : dials()) {
            if (std::optional<Flip> flip = turn(dial)) flips.push_back(std::move(*flip));
        }
        std::ranges::stable_sort(flips, {}, [](const Flip& flip) {
            return std::pair(flip.from * flip.to < 0, std::abs(flip.to - flip.from));
        });
        for (const Field& field : profileType().field("gates")->type.fields) {
            double& gate = *static_cast<double*>(field.address(&profile_.gates));
            const double closed =
                std::exchange(gate, std::min(gate, std::floor(intelligence_ * 100) / 100));
            if (closed > intelligence_ && wins())
                flips.insert(flips.begin(), {"gates." + field.key, gate,
                                             "the gate " + inQuotes(field.label), closed, gate});
            gate = closed;
        }
        return flips;
    }

private:
    // A policy has the last word on what is taken, but none on what is best.
    bool wins() {
        dilemma_.decide(brain_, true);
        const auto isGuess = [](const Oracle::Lack& lack) {
            return lack.state == Answer::State::Unknown && lack.kind != CallbackKind::Policy;
        };
        if (!brain_.drawn() || std::ranges::any_of(brain_.oracle().lacks(), isGuess)) return false;
        return fits(*brain_.drawn());
    }

    bool fits(std::size_t position) const {
        const Option& option = brain_.list().options[position];
        return wish_.fits(option.intent, brain_.list().outcomesOf(option),
                          dilemma_.situation().actor);
    }

    std::vector<FlipDial> dials() {
        std::vector<FlipDial> all;
        const auto add = [&](const std::string& path, const std::string& label, Scalar& scalar) {
            all.push_back({path, label, *typeAt(profileType(), path), &scalar});
        };
        for (const char* key : {"weights", "role", "knobs"}) {
            const Field& part = *profileType().field(key);
            for (const Field& field : part.type.fields) {
                const std::string path = childPath(key, field.key);
                const bool weighs = field.type.min < 0 || path == "weights.threat" ||
                                    std::ranges::count(builtInTerms(), path, &Term::key) > 0;
                if (field.type.kind == FieldKind::Scalar && weighs)
                    add(path, field.label,
                        *static_cast<Scalar*>(field.address(part.address(&profile_))));
            }
        }
        if (const AbilityRule* ability = abilityOf(*draft_, wish_.intentIn(*draft_))) {
            for (const std::string& tag : draft_->assets().abilities.at(ability->id).tags)
                profile_.weights.tags[tag];
        }
        for (auto& [tag, weight] : profile_.weights.tags)
            add("weights.tags." + tag, "the tag " + inQuotes(tag), weight);
        for (std::size_t i = 0; i < profile_.scorers.size(); ++i)
            add(fmt::format("scorers.{}.weight", i),
                "the scorer " + inQuotes(profile_.scorers[i].label()), profile_.scorers[i].weight);
        for (std::size_t i = 0; i < profile_.rules.size(); ++i)
            add(fmt::format("rules.{}.bonus", i),
                "the bonus of " + inQuotes(profile_.rules[i].label()), profile_.rules[i].bonus);
        return all;
    }

    bool winsWith(const FlipDial& dial, const Scalar& original, double change) {
        constexpr double kDigits = 1e9;
        *dial.scalar = original;
        for (Scalar::Key& key : dial.scalar->keys)
            key.value =
                std::clamp(roundedTo(key.value + change, kDigits), dial.type->min, dial.type->max);
        return wins();
    }

    /// The changes that would do it if every score were a straight line in the weight, as most
    /// are. The span within which a wish wins can be too narrow for any fixed steps to find.
    std::vector<double> proposals(double probe) const {
        std::vector<double> slopes;
        slopes.reserve(scores_.size());
        for (std::size_t i = 0; i < scores_.size(); ++i)
            slopes.push_back((brain_.sheet().scores()[i] - scores_[i]) / probe);
        std::vector<std::size_t> wished;
        std::vector<std::size_t> rivals;
        for (std::size_t i = 0; i < scores_.size(); ++i) {
            if (brain_.rules().forbidder(i) == nullptr) (fits(i) ? wished : rivals).push_back(i);
        }
        std::vector<double> changes;
        for (const std::size_t own : wished) {
            double least = -HUGE_VAL;
            double most = HUGE_VAL;
            for (const std::size_t rival : rivals) {
                const double gain = slopes[own] - slopes[rival];
                const double gap = scores_[rival] - scores_[own];
                if (std::abs(gain) < kLevel) {
                    if (gap > kLevel) most = -HUGE_VAL;
                } else if (gain > 0) {
                    least = std::max(least, gap / gain);
                } else {
                    most = std::min(most, gap / gain);
                }
            }
            if (least < most && std::isfinite(least + most)) changes.push_back((least + most) / 2);
        }
        return changes;
    }

    /// The change of the least size that wins, to within a small share of itself.
    std::optional<double> leastChange(const FlipDial& dial, const Scalar& original) {
        const double now = original.at(intelligence_);
        const double probe = now + 0.5 <= dial.type->max ? 0.5 : -0.5;
        winsWith(dial, original, probe);
        if (std::ranges::equal(scores_, brain_.sheet().scores())) return std::nullopt;
        std::vector<double> changes = proposals(probe);
        for (int power = -10; std::ldexp(1, power - 1) < dial.type->max - dial.type->min; ++power) {
            for (const double sign : {1, -1})
                changes.push_back(
                    std::clamp(now + sign * std::ldexp(1, power), dial.type->min, dial.type->max) -
                    now);
        }
        std::ranges::stable_sort(changes, {}, [](double change) { return std::abs(change); });

        std::optional<double> best;
        std::array<double, 2> lost{};
        std::array<bool, 2> isFound{};
        for (double change : changes) {
            const std::size_t side = change > 0 ? 1 : 0;
            if (isFound[side] || (best && std::abs(lost[side]) >= std::abs(*best))) continue;
            isFound[side] = winsWith(dial, original, change);
            if (!isFound[side]) lost[side] = change;
            for (int halvings = 0; isFound[side] && halvings < 16; ++halvings) {
                const double middle = (lost[side] + change) / 2;
                (winsWith(dial, original, middle) ? change : lost[side]) = middle;
            }
            if (isFound[side] && (!best || std::abs(change) < std::abs(*best))) best = change;
        }
        return best;
    }

    // The change is rounded away from zero, to as few digits as still win.
    std::optional<Flip> turn(const FlipDial& dial) {
        const Scalar original = *dial.scalar;
        const double now = original.at(intelligence_);
        const std::optional<double> least = leastChange(dial, original);
        const bool isFine = least && std::abs(*least) < 0.01 && std::abs(now) < 0.1;
        std::optional<Flip> flip;
        for (int digits = isFine ? 3 : 2; least && !flip && digits <= 6; ++digits) {
            const double scale = std::round(std::pow(10, digits));
            const double change =
                std::copysign(std::ceil(std::abs(*least) * scale) / scale, *least);
            if (winsWith(dial, original, change))
                flip = {dial.path, toValue(*dial.scalar), dial.label, now,
                        dial.scalar->at(intelligence_)};
        }
        *dial.scalar = original;
        return flip;
    }

    static constexpr double kLevel = 1e-12;

    const Dilemma& dilemma_;
    const Wish& wish_;
    std::shared_ptr<Pack> draft_;
    Profile& profile_;
    Brain brain_;
    double intelligence_;
    /// Before any change.
    std::vector<double> scores_;
};

}  // namespace

std::vector<Flip> flipsFor(const Dilemma& dilemma, const Wish& wish) {
    return FlipSearch(dilemma, wish).run();
}

std::string describe(const Flip& flip, const char* pattern) {
    const auto isHidden = [](double number, int digits) {
        return number != 0 && std::abs(number) * std::pow(10, digits) < 0.99;
    };
    int digits = 2;
    while (digits < 6 &&
           (isHidden(flip.to - flip.from, digits) ||
            (digits < 4 && (isHidden(flip.from, digits) || isHidden(flip.to, digits)))))
        ++digits;
    return fmt::format(fmt::runtime(pattern), flip.label, fmt::format("{:.{}f}", flip.from, digits),
                       fmt::format("{:.{}f}", flip.to, digits));
}

}  // namespace foe
