#pragma once

#include "assets/state_tree.h"
#include "brain/brain.h"
#include "space/terrain.h"

/// What a world keeps about its agents. Times are by an agent's own clock, which stands still while
/// it is away, and assets are named by their ids. That lets it be saved, and outlive a pack.
namespace foe {

/// How an agent could get to a unit.
enum class Access : std::uint8_t { Walking, ByLink, None };

/// What an agent knows of another unit.
struct Contact {
    static constexpr Tick kLongAgo = Tick{-3600} * kTicksPerSecond;

    UnitId unit = kNobody;
    /// From 0 to 1. It is sure from when that is full until it has lost track.
    double awareness = 0;
    bool isSure = false;
    bool isSensed = false;
    /// The game's sensing says that it senses it.
    bool isReported = false;
    Tick sensedAt = kLongAgo;
    /// Where it was then.
    Vec3 place;
    /// As the crowd last had it, which forgets it while the agent is away.
    double threat = 0;
    Access access = Access::Walking;
    Tick accessAt = kLongAgo;
};

enum class Course : std::uint8_t { Running, Done, Failed };

/// How far a task has got.
struct TaskRun {
    Course course = Course::Running;
    /// Whether it has got to its place, or begun its deed, and the ticks that it has spent since.
    bool hasBegun = false;
    Tick ticks = 0;
    /// The facing about which it looks around.
    double facing = 0;
    std::optional<Tick> failedAt;
};

struct ActiveState {
    std::string id;
    Tick enteredAt = 0;
    /// One for each of its tasks.
    std::vector<TaskRun> runs;
    /// In `Trees::states`.
    Index index = kNoIndex;
};

/// What an agent remembers of a state that it has been in.
struct StateNote {
    std::string id;
    /// The state within it that it was left in.
    std::string resumesAt;
    /// For an action.
    Tick readyAt = 0;
};

/// An evaluator's value, once it has had one.
struct Readout {
    std::string id;
    std::optional<double> value;
};

enum class OrderKind : std::uint8_t { Follow, Move, Attack, Cancel };

struct Order {
    OrderKind kind = OrderKind::Cancel;
    /// A second order with the same id is an echo. 0 never is.
    std::uint32_t id = 0;
    /// Nobody for the game itself.
    UnitId from = kNobody;
    UnitId to = kNobody;
    UnitId target = kNobody;
    Vec3 marker;
    /// The metres that it carries as a sound. At 0 it is not one, and always arrives.
    double loudness = 0;
};

/// Logs store these numbers.
enum class OrderOutcome : std::uint8_t { Accepted, Echo, Unheard, NotLeader, BadTarget, NotTaken };

/// How an agent is trying to get somewhere. Logs store these numbers.
enum class Strategy : std::uint8_t { Straight, Path, Detour, Stuck };

struct Waypoint {
    Vec3 place;
    /// The link by which it is reached, if any.
    const Link* link = nullptr;
};

/// A move that is under way. It is planned again after a load.
struct Journey {
    bool isOn = false;
    Strategy strategy = Strategy::Straight;
    /// What it was planned for, and whether the path gets there or only near.
    Vec3 goal;
    bool endsAtGoal = true;
    /// The last first.
    std::vector<Waypoint> path;
    /// Tiles that a detour keeps off, and how many detours it has tried.
    std::vector<TileId> barred;
    int detours = 0;
    /// Where it last made headway, and the ticks since.
    Vec3 anchor;
    Tick idle = 0;
    /// The ticks that it has spent on a link.
    Tick crossed = 0;
    /// Once it is stuck, it does not try for the same goal before this.
    Tick restsUntil = 0;
};

/// Somewhere that an agent means to get to.
struct Destination {
    /// In metres: as near as makes no difference.
    static constexpr double kExactly = 0.15;

    Vec3 goal;
    double within = 0.5;
    double pace = 1;
};

/// Logs store these numbers.
enum class Presence : std::uint8_t { Active, Suspended, Despawned };

struct Resident {
    /// Its spawner's, or the game's own name for it.
    std::string id;
    UnitId unit = kNobody;
    /// Empty for one that the game drives.
    std::string archetype;
    std::string route;
    Vec3 home;
    double homeFacing = 0;
    /// With nobody, the first of its side that the game drives.
    UnitId leader = kNobody;
    Presence presence = Presence::Active;
    /// The game has suspended it, wherever it is.
    bool isHeld = false;
    Tick clock = 0;

    std::vector<Contact> contacts;
    Tick perceivedAt = 0;
    /// Where it last noticed anything.
    std::optional<Vec3> spot;
    /// Whom its analyzer ranks first, and as what.
    UnitId focus = kNobody;
    InterestKind interest = InterestKind::Threat;
    UnitId target = kNobody;
    Alert alert = Alert::Calm;
    Tick waryUntil = 0;
    Tick searchesUntil = 0;
    std::optional<Tick> alarmAt;

    /// From the top of its tree inward.
    std::vector<ActiveState> states;
    Tick ranAt = 0;
    std::vector<StateNote> notes;
    std::vector<Readout> readings;
    /// What its tree has yet to answer: a bit for each `Trigger`, and the game's signals.
    std::uint32_t triggers = 0;
    std::vector<Symbol> signalled;
    /// The point of its route that it goes to next, and whether it is on the way back.
    int routePoint = 0;
    bool goesBack = false;

    /// The order that it is carrying out, until it leaves the state `orderState`.
    std::optional<Order> order;
    std::string orderState;
    /// The ids of the last few that reached it.
    std::vector<std::uint32_t> ordersHeard;
    /// Where the game has sent one that it drives.
    std::optional<Destination> errand;

    /// The rest is not saved. These two are in the pack.
    Index archetypeIndex = kNoIndex;
    Index tree = kNoIndex;
    /// The task that has its body.
    const StateTask* holder = nullptr;
    /// Whether any of its tasks is one of combat.
    bool fights = false;
    Journey journey;
    std::optional<Decision> pick;

    void raise(Trigger trigger) { triggers |= 1U << static_cast<unsigned>(trigger); }
    void lower(Trigger trigger) { triggers &= ~(1U << static_cast<unsigned>(trigger)); }
    bool has(Trigger trigger) const {
        return (triggers >> static_cast<unsigned>(trigger) & 1U) != 0;
    }
    /// Null if it knows nothing of the unit.
    Contact* contactOf(UnitId other) {
        const auto found = std::ranges::find(contacts, other, &Contact::unit);
        return found != contacts.end() ? &*found : nullptr;
    }
    /// The most that it has of anyone.
    double awareness() const {
        double most = 0;
        for (const Contact& contact : contacts) most = std::max(most, contact.awareness);
        return most;
    }
};

/// All of a world but its situation.
struct Population {
    /// By rising unit id. None is ever removed.
    std::vector<Resident> residents;
    /// The ids of the arena's areas that are not loaded.
    std::vector<std::string> unloaded;
    /// For agents that have yet to spawn.
    double intelligence = 0.5;
    double partyIntelligence = 0.5;
};

}  // namespace foe
