#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace foe {

/// A battle of a batch and a decision in it, each counted from 1.
struct Sighting {
    std::uint64_t battle = 0;
    std::uint64_t decision = 0;

    auto operator<=>(const Sighting&) const = default;
};

/// How often something happened, and where it did first.
struct Occurrences {
    double count = 0;
    Sighting first;

    void add(const Occurrences& other) {
        if (other.count > 0 && (count == 0 || other.first < first)) first = other.first;
        count += other.count;
    }
};

/// Something that kept an ability from being used, a rule from applying, or a unit from acting.
struct Obstacle {
    /// Stored runs and the link hold these numbers: add new ones at the end.
    enum class Kind : std::uint8_t {
        /// `what` follows "because".
        Withheld,
        NoOption,
        /// For these two, `what` is the rule's name.
        Forbidden,
        Forced,
        Outscored,
        Policy,
        Unmet,
    };

    Kind kind = Kind::NoOption;
    std::string what;
    Occurrences seen;
};

/// Each obstacle once, in an order that does not depend on when it was met.
struct Obstacles {
    std::vector<Obstacle> list;

    void add(Obstacle::Kind kind, std::string_view what, const Occurrences& seen);
    void add(const Obstacles& other);
    /// Of them all together.
    Occurrences total() const;
};

}  // namespace foe
