#pragma once

#include "brain/brain.h"
#include "log/step.h"
#include "trace/situation_document.h"

namespace foe {

/// All that it takes to make a decision again.
struct Dilemma {
    PackPtr pack;
    /// For what was not asked at the time. May be null.
    CallbacksPtr callbacks;
    Moment moment;
    std::uint64_t seed = 0;

    const Situation& situation() const { return moment.situation; }
    const Combatant& actor() const { return *situation().find(situation().actor); }
    const std::string& profileId() const {
        return pack->ids(Domain::Profile)[actor().mind.profile];
    }

    /// With a brain of its pack, or of a draft of that.
    Decision decide(Brain& brain, bool takesBest = false, DecisionRecord* record = nullptr) const {
        return brain.decide(situation(), actor().mind, seed, record, {&moment.answers, takesBest});
    }
};

Dilemma dilemmaOf(const Step& step, CallbacksPtr callbacks = {});

/// The same under the pack that `carrier` leads to. A problem if it needs what that pack lacks.
Result<Dilemma> carry(Dilemma dilemma, const Carrier& carrier, PackPtr to);

/// Why the brain cannot decide in a situation that has come from a document, if it cannot.
std::optional<std::string> dilemmaFault(const Dilemma& dilemma);

/// The callbacks that the brain's last decision did without, as in `the policy "x"`: those that
/// were not registered when it was first made, and those that were not asked this then.
std::vector<std::string> absentFrom(const Brain& brain);
std::vector<std::string> unknownTo(const Brain& brain);

/// An action's chance of being drawn, at evenly spread intelligences from 0 to 1.
struct ChanceLine {
    std::string label;
    std::vector<double> chances;
};

/// The likeliest few actions, those that gain with intelligence first, and then all the rest as
/// one.
std::vector<ChanceLine> chancesOverIntelligence(Dilemma dilemma);

}  // namespace foe
