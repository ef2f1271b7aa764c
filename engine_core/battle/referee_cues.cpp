// The part of the referee that carries out the cues of phases and beats, and lets units join.

#include <algorithm>

#include "battle/deployment.h"
#include "battle/pacts.h"
#include "battle/referee.h"
#include "battle/staging.h"
#include "options/legality.h"

namespace foe {

void Referee::carryOut(std::span<const Cue> cues) {
    events_.clear();
    for (const Cue& cue : cues) {
        commit(pack_, situation_, cue);
        carryOut(cue);
    }
    keepPacts(pack_, situation_, events_);
    if (turnOpen_) endTurnIfDisabled(*situation_.find(situation_.actor));
}

void Referee::carryOut(const Cue& cue) {
    Combatant& unit = *situation_.find(cue.unit);
    const auto tell = [&](EventKind kind, Index subject, double amount = 0) {
        events_.push_back({.kind = kind, .unit = unit.id, .amount = amount, .subject = subject});
    };
    switch (cue.kind) {
        case CueKind::Phase: tell(EventKind::EnteredPhase, cue.scene); break;
        case CueKind::Beat: tell(EventKind::PlayedBeat, cue.scene); break;
        case CueKind::Banner: tell(EventKind::Banner, cue.scene); break;
        case CueKind::Line: tell(EventKind::Line, cue.scene); break;
        case CueKind::Cinematic: tell(EventKind::Cinematic, cue.scene); break;
        case CueKind::Profile: tell(EventKind::ChangedProfile, cue.subject); break;
        case CueKind::LoseStatus: lift(unit, cue.subject, true, kNobody); break;
        case CueKind::GainStatus:
            if (std::ranges::count(unit.immunities, cue.subject) > 0) break;
            giveStatus(unit, {cue.subject, pack_.statuses()[cue.subject].duration}, kNobody);
            break;
        case CueKind::LoseAbility:
            if (std::erase_if(unit.abilities, [&](const KnownAbility& known) {
                    return known.ability == cue.subject;
                }) > 0) {
                tell(EventKind::LostAbility, cue.subject);
            }
            break;
        case CueKind::GainAbility:
            if (cue.subject != kNoIndex && learn(unit, cue.subject))
                tell(EventKind::GainedAbility, cue.subject);
            break;
        case CueKind::SecondWind:
            if (cue.amount <= unit.hp) break;
            tell(EventKind::SecondWind, cue.scene, cue.amount - unit.hp);
            unit.hp = cue.amount;
            break;
        case CueKind::Summon: summon(cue.summon, unit.id); break;
        case CueKind::Flag:
        case CueKind::TeamValue: break;
    }
}

void Referee::summon(const SummonRule& rule, UnitId summoner) {
    const Combatant& recruit = recruiter_.recruit(rule, *situation_.find(summoner));
    const int count = std::min(rule.count, summonRoom(pack_, situation_, recruit.side));
    for (int i = 0; i < count; ++i) {
        std::optional<Vec3> room;
        if (isOnMap(situation_.mode)) {
            room = roomFor({pack_, situation_}, recruit, recruit.position, search_);
            if (!room) break;
        }
        const Combatant& joined = join(situation_, recruit, room);
        events_.push_back({.kind = EventKind::Joined,
                           .unit = joined.id,
                           .source = summoner,
                           .subject = rule.unit,
                           .place = joined.position});
    }
    formPacts(pack_, situation_);
}

}  // namespace foe
