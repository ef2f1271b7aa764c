#pragma once

#include <deque>

#include "battle/battle.h"
#include "log/log_source.h"
#include "log/recorded_battle.h"
#include "world/world.h"

namespace foe {

/// A world in which a designer walks a player about, makes noises and gives orders. It keeps a
/// history, and a recording of its last minutes. Calls that can fail throw `Failure`.
class Sandbox : BattleObserver {
public:
    /// With an empty id it is an open field. It adds a player unless the arena has one.
    Sandbox(PackPtr pack, const std::string& arena, double intelligence = 0.5);

    void run(Tick ticks);
    /// Goes on with edited assets. False, with nothing changed, if the arena's spawners or its size
    /// are others, or a unit cannot be carried over: only a new sandbox would show that edit.
    bool usePack(PackPtr pack);
    /// Of all but the player's side.
    void setIntelligence(double intelligence);

    const PackPtr& pack() const { return pack_; }
    const Situation& situation() const { return battle_->situation(); }
    const Battle& battle() const { return *battle_; }
    World& world() { return *battle_->world(); }
    UnitId player() const { return player_; }
    Instant instant() const;
    /// The last few thousand, oldest first, and how many there have been.
    const std::deque<Happening>& history() const { return history_; }
    std::uint64_t happenings() const { return happenings_; }
    /// What has been recorded, for the debugger.
    LogPtr log() const;

    /// By paths, doors and links.
    void walkTo(const Vec3& place);
    /// It walks that way for as long as this is called each frame.
    void steer(const Vec3& direction);
    /// At once. It does nothing for a place where nobody can stand.
    void putPlayer(const Vec3& place);
    /// The player goes for a foe with its first attack that is ready, until told otherwise.
    void attack(UnitId target);
    /// Whether the player gets its HP back after every hit.
    void setSturdy(bool isSturdy) { isSturdy_ = isSturdy; }

    void makeNoise(const Vec3& place, double loudness);
    /// From the player, with a new id.
    OrderOutcome order(Order order);
    /// The last order once more. Nothing if there has been none.
    std::optional<OrderOutcome> echo();
    void signal(const std::string& name);

    /// Adds an agent for the life of this sandbox.
    UnitId add(const std::string& archetype, const Vec3& place);
    void setSpawned(UnitId unit, bool isSpawned);
    /// Writes the world out as a saved game would, and goes on from what is read back.
    void saveAndLoad();

private:
    /// Some of the recording, all with one pack.
    struct Stretch {
        PackPtr pack;
        std::string frames;
    };

    bool wantsRecords() const override { return true; }
    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* record) override;
    void resolved(const Situation& after, std::span<const Event> events) override;
    void happened(const Situation& after, std::span<const Event> events) override;
    void glimpsed(const Crowd& crowd) override;

    void begin(WorldState state);
    void note(const Situation& after, std::span<const Event> events);
    void closeStretch();
    void pressAttack();
    bool playerStands() const { return situation().find(player_)->standing(); }

    PackPtr pack_;
    std::unique_ptr<Battle> battle_;
    std::optional<double> intelligence_;
    UnitId player_ = kNobody;
    UnitId quarry_ = kNobody;
    bool isSturdy_ = true;
    std::optional<Order> lastOrder_;

    std::deque<Happening> history_;
    std::uint64_t happenings_ = 0;
    /// Enough to show what has just been said, and what has happened since its last still.
    Reel recent_;
    std::vector<Event> unseen_;
    RecordedBattle recording_{{.number = 1}};
    BattleRecorder recorder_{recording_};
    std::deque<Stretch> stretches_;
};

/// The side that a new agent of an archetype is likely meant for: the party's if it takes orders.
int usualSideOf(const Assets& assets, const std::string& archetype);

}  // namespace foe
