#pragma once

#include "assets/asset.h"
#include "assets/scalar.h"

namespace foe {

/// Whether an agent has a module: ours, none, or the game's in its place.
enum class Supply : std::uint8_t { On, Off, Game };

enum class Alert : std::uint8_t { Calm, Suspicious, Searching, Fighting };
enum class InterestKind : std::uint8_t { Threat, Prey, Desirable };
enum class Among : std::uint8_t { Foes, Allies, Anyone };
enum class Approach : std::uint8_t { Shortest, Straight };

struct Sensing {
    Supply use = Supply::On;
    double proximity = 1.5;
    double sightRange = 25;
    double combatRange = 200;
    double sightWidth = 120;
    double sightHeight = 60;
    Scalar noticeTime = Scalar::range(1.5, 0.5);
    double hearing = 1;
    double throughWalls = 0.5;
    double memory = 15;
};

/// One kind of unit that the analyzer looks out for.
struct Interest {
    InterestKind kind = InterestKind::Threat;
    Among among = Among::Foes;
    std::string tag;
    double within = 200;
    bool needsPath = false;
    double weight = 1;
    bool interrupts = true;
};

struct Targeting {
    Supply use = Supply::On;
    std::vector<Interest> interests{{}};
    double suspicion = 0.3;
    double loseAfter = 5;
    double searchTime = 8;
    double calmTime = 6;
};

/// A module with no settings of its own.
struct PlainModule {
    Supply use = Supply::On;
};

struct Scripting {
    Supply use = Supply::On;
    std::string tree;
};

struct Grouping {
    Supply use = Supply::On;
    double alarmDelay = 1;
    double alarmRadius = 15;
};

struct Positioning {
    Supply use = Supply::On;
    Approach approach = Approach::Shortest;
    double patience = 1;
    bool jumps = true;
    bool climbs = true;
    bool opensDoors = true;
    double leash = 30;
};

/// A kind of agent: a unit, and the modules that drive it outside a battle.
struct Archetype : Asset {
    std::string unit;
    double turnSpeed = 180;
    Sensing sensing;
    PlainModule threat;
    Targeting targeting;
    PlainModule reactions;
    Scripting states;
    Grouping group;
    Positioning positioning;
};

/// That of an agent which has none, such as the player: it only goes where it is sent.
const Archetype& puppet();

table::Typed<Alert> alertChoice();
table::Typed<InterestKind> interestChoice();
table::Typed<Archetype> archetypeTable();

}  // namespace foe
