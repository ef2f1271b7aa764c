#pragma once

#include "assets/field.h"
#include "brain/option.h"

namespace foe {

/// Logs store these numbers: add new kinds at the end.
enum class EventKind : std::uint8_t {
    Damaged,
    Healed,
    Missed,
    /// Made a saving throw.
    Saved,
    GainedStatus,
    LostStatus,
    Fell,
    Guarded,
    Fled,
    FailedToFlee,
    Waited,
    LostTurn,
    Recharged,
    Refused,
    /// Its shield, the status `subject`, took `amount`.
    Absorbed,
    /// At `place`.
    Revived,
    Taunted,
    /// For these five, `subject` is the ability.
    BeganCharge,
    KeptCharging,
    ReleasedCharge,
    Interrupted,
    LostTarget,
    /// A combo struck it because it had the status `subject`.
    Combo,
    /// `subject` is its unit asset, and `place` where it stands.
    Joined,
    /// Its time as a summons ran out.
    Left,
    /// It lost the status `subject`.
    PactBroke,
    /// For these six, `subject` is in `Pack::scenes`.
    EnteredPhase,
    PlayedBeat,
    Banner,
    Line,
    Cinematic,
    SecondWind,
    GainedAbility,
    LostAbility,
    /// `subject` is the new one.
    ChangedProfile,
    /// For these two, `amount` is the metres, and `place` where it ends.
    Moved,
    Pushed,
    /// `place` is the door's.
    OpenedDoor,
    /// It strikes `source` out of turn, with the ability `subject`.
    Countered,
    TookOpportunity,
    /// It stands on ground that hurts, whose combat role is `subject`. The damage follows.
    MetHazard,
    /// The rest are of action battles. For these two, `subject` is a `TokenKind`. `amount` is the
    /// seconds that it waited, `loss` says why it went, and `source` is any thief.
    GainedToken,
    LostToken,
    /// `subject` is a `GroupRole`.
    TookRole,
    /// The director enters the `DirectorState` `subject`. The unit is the hero under most stress,
    /// `amount`.
    Paced,
    /// `subject` is in `Pack::barks`.
    Barked,
    /// Threat turns it on `source`, whose threat is `amount`.
    ChangedTarget,
    /// The director wants the unit asset `subject` to join, at the level `amount`.
    SpawnDue,
    /// It begins the attack `subject` on `source`, aimed at `place`, to land in `amount` seconds.
    Telegraphed,
    /// Its ability `subject` lands, on `source`. What that does follows.
    Landed,
    /// Toward `place`.
    BeganDodge,
    /// It escaped, or blocked, the attack of `source`.
    Dodged,
    Blocked,
    /// It taunts `source`, which binds nobody.
    Jeered,
    /// The rest are of worlds. Its innermost state is now `subject`, in `Trees::states`, and
    /// `cause` is a `StateCause`.
    ChangedState,
    /// `subject` is an `Alert`, and `source` whoever raised it.
    ChangedAlert,
    /// It is sure of `source`, or hears a noise, at `place`.
    Spotted,
    Heard,
    /// For these two, it carries `amount` metres from `place`. A noise may be nobody's.
    MadeNoise,
    RaisedAlarm,
    /// `subject` is an `OrderKind`, `amount` its id, and `cause` an `OrderOutcome`.
    Ordered,
    /// It makes no headway toward `place`, and takes the `Strategy` `subject`.
    Rerouted,
    /// It sets out on a link of the kind `subject`, to reach `place` in `amount` seconds.
    TookLink,
    /// For these two, `subject` is in `Trees::tasks`.
    Said,
    Signalled,
    /// It wants the encounter `subject` to start.
    BattleDue,
    /// `subject` is a `Presence`.
    ChangedPresence,
};

/// Why an agent's state has changed. Logs store these numbers. A transition's is the last, plus its
/// position in `Trees::transitions`.
enum class StateCause : std::uint8_t {
    Start,
    Chosen,
    NextStep,
    ActionReady,
    ActionDone,
    ActionFailed,
    Game,
    Transition = 32
};

constexpr bool isOfAWorld(EventKind kind) {
    return kind >= EventKind::ChangedState;
}

/// Why a unit no longer has a token. Logs store these numbers.
enum class TokenLoss : std::uint8_t { None, Used, Unused, TimedOut, Stolen, Interrupted, Gone };

/// Whether an event's subject is one of a few words, rather than anything in a pack.
constexpr bool isOfAWord(EventKind kind) {
    return kind >= EventKind::GainedToken && kind <= EventKind::Paced;
}

/// Whether an event's subject is in `Pack::scenes`.
constexpr bool isOfAScene(EventKind kind) {
    return kind >= EventKind::EnteredPhase && kind <= EventKind::SecondWind;
}

/// What the subject of any other event is, but for a bark and a world's.
constexpr Domain subjectDomainOf(EventKind kind) {
    using enum EventKind;
    if (kind == Joined || kind == SpawnDue) return Domain::Unit;
    if (kind == ChangedProfile) return Domain::Profile;
    if (kind == MetHazard) return Domain::CombatRole;
    const bool isAbility = kind == Recharged || (kind >= BeganCharge && kind <= LostTarget) ||
                           kind == GainedAbility || kind == LostAbility || kind == Countered ||
                           kind == TookOpportunity || kind == Telegraphed || kind == Landed;
    return isAbility ? Domain::Ability : Domain::Status;
}

/// Something that happened to a unit.
struct Event {
    EventKind kind = EventKind::Waited;
    UnitId unit = kNobody;
    /// Who did it; nobody for the tick of a status.
    UnitId source = kNobody;
    /// The HP really lost or restored.
    double amount = 0;
    /// The overkill or overhealing beyond that.
    double surplus = 0;
    /// The status gained, lost, ticking or disabling, or the ability recharged.
    Index subject = kNoIndex;
    bool critical = false;
    /// For `Refused`.
    Refusal refusal = Refusal::None;
    Vec3 place;
    /// For `LostToken`.
    TokenLoss loss = TokenLoss::None;
    /// For `ChangedState` and `Ordered`.
    Index cause = 0;

    bool operator==(const Event&) const = default;
};

}  // namespace foe
