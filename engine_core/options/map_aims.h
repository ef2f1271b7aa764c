#pragma once

#include "options/footing.h"
#include "options/repertoire.h"

namespace foe {

/// The id of an action on a map. Staying put has the lowest of an action's ids, and so wins ties.
constexpr OptionId placedOptionId(Symbol action, std::uint32_t aim, const Spot& spot) {
    return optionId(Symbol{static_cast<std::uint32_t>(action) + aim}, spot.code);
}

/// An option that ends at a spot, with all that it takes from that.
inline void placeAt(Option& option, const Spot& spot) {
    option.intent.position = spot.place;
    option.distanceMoved = spot.route.length;
    option.hazard = spot.route.harm;
    option.danger = spot.danger - spot.withdrawn;
    option.cover = spot.cover;
    option.approach = spot.approach;
    option.between = spot.between;
    option.advance = spot.advance;
}

/// Adds the options of one action on a map: each target, from each position that reaches it.
/// Options with the same prediction share their outcomes, which are worked out once.
class MapAims {
public:
    MapAims(Appraiser& appraiser, const Footing& footing, OptionList& list)
        : appraiser_(appraiser), footing_(footing), list_(list) {}

    void add(const Battlefield& field, std::span<const Spot> spots, const Action& action);

private:
    struct Target {
        const Combatant* unit;
        /// Null for the fallen.
        const Appraised* appraised;
        /// Squared metres: to it, and beyond which no area that goes out from the actor catches it.
        double squared;
        double farthest;
        /// From each spot; null for the fallen.
        const Sightline* lines;
    };
    /// What a prediction on one unit depends on.
    struct Hit {
        const Target* target;
        Vantage vantage;

        bool operator==(const Hit&) const = default;
    };
    struct Known {
        Slice hits;
        Slice outcomes;
    };

    void listTargets();
    void addDirect(const Target& target);
    void addAreas(const Target& target);
    void addThrown(const Target& target, const Vec3& at);
    void addSwept(const Target& target, const Vec3& at);
    template <class Catches>
    bool gather(const Spot& spot, Catches catches);
    Sightline lineTo(const Target& target, std::size_t spot) const;
    Hit hitOn(const Target& target, const Spot& spot, Vantage vantage) const;
    Slice outcomesOfHits();
    /// Makes `next_` the option on a target, to be copied to each position.
    void aimAt(const Target& target, const std::optional<Vec3>& point = {},
               std::uint32_t variant = 0);
    Option& offerAt(const Spot& spot, Slice outcomes);
    void addCounters(Option& option);

    Appraiser& appraiser_;
    const Footing& footing_;
    OptionList& list_;
    const Battlefield* field_ = nullptr;
    std::span<const Spot> spots_;
    const Action* action_ = nullptr;
    const AbilityRule* ability_ = nullptr;
    const Combatant* actor_ = nullptr;
    /// The foe that every option must touch, if a taunt binds the action.
    const Combatant* taunter_ = nullptr;
    bool isCountered_ = false;
    /// Whether its predictions depend on the distance or the direction.
    bool variesByPlace_ = false;
    Option next_;
    /// All that the action may touch, by rising id, and those of them that it is aimed at.
    std::vector<Target> touchable_;
    std::vector<const Target*> aims_;
    std::vector<Hit> hits_;
    std::vector<Hit> knownHits_;
    std::vector<Known> known_;
};

}  // namespace foe
