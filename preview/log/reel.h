#pragma once

#include <map>

#include "assets/pack.h"
#include "trace/frames.h"

namespace foe {

/// A glimpse of an action battle, with its place in a log.
struct Still {
    PackPtr pack;
    Glimpse glimpse;
    /// What has happened since the one before.
    std::vector<Event> events;
    /// The battle's last decision before it; 0 if the reel has none.
    std::uint64_t decision = 0;
};

/// A noise or an alarm, as it spreads.
struct Ripple {
    Vec3 place;
    /// In metres: how far it carries.
    double reach = 0;
    /// From 0 as it is made, to 1 as it has faded.
    double age = 0;
    bool isAlarm = false;
};

/// An action battle at any instant.
struct Instant {
    PackPtr pack;
    /// With its units where they are by then, and the telegraphs that are then under way.
    Glimpse glimpse;
    double tick = 0;
    std::uint64_t decision = 0;
    /// What units are saying, and in a few characters, what has just befallen them.
    std::map<UnitId, std::string> barks;
    std::map<UnitId, std::string> tolls;
    std::vector<Ripple> ripples;

    /// Null unless it is of a world, in which the unit is an agent.
    const Likeness* likenessOf(UnitId unit) const;
};

/// A stretch of one action battle, as it was seen. It plays without the brain or the referee.
struct Reel {
    /// In order of time.
    std::vector<Still> stills;

    /// The reel must not be empty. A tick outside it is taken for its nearer end.
    Instant at(double tick) const;
    /// The first still that shows the result of a decision, or else the last. Null if there is
    /// none.
    const Still* after(std::uint64_t decision) const;
};

/// Makes a reel from a log's frames.
class ReelMaker {
public:
    /// It is of the battle of the decision `wanted`. `before` decisions precede the first frame.
    ReelMaker(std::uint64_t wanted, std::uint64_t before) : wanted_(wanted), number_(before) {}

    /// Makes it of a battle that is known from the start, whether or not any decision is made in
    /// it.
    void follow(BattleId battle) { battle_ = battle; }

    void add(std::string_view timeline, const PackPtr& pack);
    Reel finish();

private:
    struct Strand {
        Reel reel;
        Still next;
    };

    std::uint64_t wanted_;
    std::uint64_t number_;
    /// Until it is known which battle is wanted, it keeps them all.
    std::optional<BattleId> battle_;
    std::map<BattleId, Strand> strands_;
    bool isOver_ = false;
};

/// An instant as a situation, for drawing. `setting` gives its arena and all else that a glimpse
/// lacks.
Situation situationAt(const Instant& instant, const Situation& setting);

}  // namespace foe
