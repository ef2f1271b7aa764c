#pragma once

#include "brain/judge.h"

namespace foe {

enum class CueKind : std::uint8_t {
    /// A phase is entered, or a beat plays. `subject` is its position among them.
    Phase,
    Beat,
    /// To be shown, said or played: `text`.
    Banner,
    Line,
    Cinematic,
    /// `subject` is the status.
    LoseStatus,
    GainStatus,
    /// `text` is the ability's id, and `subject` its index, unless it is one of the game's own.
    LoseAbility,
    GainAbility,
    /// `subject` is the new profile.
    Profile,
    /// `amount` is the HP that the unit is to have, if it has less.
    SecondWind,
    Summon,
    /// `text` is its name, and `amount` its new value; 0 lowers a flag.
    Flag,
    TeamValue,
};

/// One thing that a phase or a beat asks the game to do.
struct Cue {
    CueKind kind = CueKind::Phase;
    UnitId unit = kNobody;
    /// In `Pack::scenes`.
    Index scene = kNoIndex;
    Index subject = kNoIndex;
    /// It lives as long as the pack.
    std::string_view text;
    double amount = 0;
    SummonRule summon;
};

/// Says which beats and phases are due. It changes nothing: the game carries out the cues in order,
/// calls `commit` with each, and then asks for a decision. The pack must outlive it.
class Script {
public:
    explicit Script(const Pack& pack, CallbacksPtr callbacks = {})
        : pack_(pack), judge_(pack, std::move(callbacks)) {}

    /// The cues of the first of the encounter's beats that is due; none if none is. Ask again once
    /// they are carried out. They last until the next call.
    std::span<const Cue> nextBeat(const Situation& situation);

    /// The cues of every phase that the actor is to enter now, in order.
    std::span<const Cue> duePhases(const Situation& situation);

private:
    bool isDue(const CompiledPhase& phase, const Viewpoint& view);
    void addWords(Index scene, UnitId unit);
    void addChanges(Index scene, const Combatant& unit);
    void addArrivals(Index scene, UnitId unit);

    const Pack& pack_;
    Judge judge_;
    std::vector<Cue> cues_;
};

/// Does the part of a cue that concerns the brain: phases entered, beats played, profiles, flags
/// and team values. All else is the game's to do.
void commit(const Pack& pack, Situation& situation, const Cue& cue);

/// Makes a unit think by another profile from now on. If that has phases, it starts on those;
/// otherwise it goes on with the phases that it had.
void swapProfile(const Pack& pack, Combatant& unit, Index profile);

void setTeamValue(Situation& situation, const TeamValue& value);

}  // namespace foe
