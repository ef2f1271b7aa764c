#include "brain/script.h"

#include <algorithm>

#include "assets/rule_compiler.h"
#include "options/strike.h"

namespace foe {
namespace {

double lowestHpOf(const Combatant& unit) {
    return std::min(unit.hp, unit.progress.lowestHp.value_or(unit.hp));
}

void keepPhases(Combatant& unit) {
    if (unit.progress.profile == kNoIndex) unit.progress.profile = unit.mind.profile;
}

}  // namespace

std::span<const Cue> Script::nextBeat(const Situation& situation) {
    cues_.clear();
    if (situation.encounter == kNoIndex) return cues_;
    judge_.oracle().begin();
    const std::vector<CompiledBeat>& beats = pack_.beats(situation.encounter);
    for (Index i = 0; i < beats.size() && cues_.empty(); ++i) {
        const CompiledBeat& beat = beats[i];
        if (situation.turn < beat.spec->round || std::ranges::count(situation.beatsPlayed, i) > 0)
            continue;
        const std::uint8_t side = beat.spec->side == BeatSide::Party ? kPartySide : kEnemySide;
        std::vector<const Combatant*> cast;
        for (const Combatant& unit : situation.units) {
            const bool fits = unit.standing() && unit.side == side &&
                              (beat.unit == kNoIndex || unit.unit == beat.unit);
            if (fits && judge_.allHold(beat.conditions, Viewpoint::of(situation, unit)))
                cast.push_back(&unit);
        }
        if (cast.empty()) continue;
        std::ranges::sort(cast, {}, &Combatant::id);
        cues_.push_back({CueKind::Beat, cast.front()->id, beat.scene, i});
        addWords(beat.scene, cast.front()->id);
        for (const Combatant* unit : cast) addChanges(beat.scene, *unit);
        addArrivals(beat.scene, cast.front()->id);
    }
    return cues_;
}

// Every phase is judged on the situation as it stands, so that one's second wind cannot hide a
// threshold that the same hit crossed.
std::span<const Cue> Script::duePhases(const Situation& situation) {
    cues_.clear();
    const Combatant& unit = *situation.find(situation.actor);
    const std::span<const CompiledPhase> phases = phasesOf(pack_, unit);
    if (!unit.standing() || unit.progress.entered >= phases.size()) return cues_;
    judge_.oracle().begin();
    const Viewpoint view = Viewpoint::of(situation, unit);
    const double floor = hpFloor(pack_, unit);
    bool wasSaved = floor > 0 && lowestHpOf(unit) <= floor;
    for (Index i = unit.progress.entered; i < phases.size(); ++i) {
        const CompiledPhase& phase = phases[i];
        if (!wasSaved && !isDue(phase, view)) break;
        wasSaved = wasSaved && !phase.spec->unskippable;
        cues_.push_back({CueKind::Phase, unit.id, phase.scene, i});
        addWords(phase.scene, unit.id);
        addChanges(phase.scene, unit);
        addArrivals(phase.scene, unit.id);
    }
    return cues_;
}

bool Script::isDue(const CompiledPhase& phase, const Viewpoint& view) {
    const Phase& spec = *phase.spec;
    const Combatant& unit = view.self;
    const auto isAllyDown = [&](const Combatant& other) {
        return other.side == unit.side && other.fallen();
    };
    return lowestHpOf(unit) / unit.maxHp < spec.hpBelow ||
           (spec.turn > 0 && unit.memory.turnsTaken >= spec.turn - 1) ||
           (spec.alliesDown > 0 &&
            std::ranges::count_if(view.situation.units, isAllyDown) >= spec.alliesDown) ||
           (!phase.conditions.empty() && judge_.allHold(phase.conditions, view));
}

void Script::addWords(Index scene, UnitId unit) {
    const Scene& then = *pack_.scenes()[scene].scene;
    for (const auto& [kind, text] : {std::pair{CueKind::Cinematic, &then.cinematic},
                                     {CueKind::Banner, &then.banner},
                                     {CueKind::Line, &then.line}}) {
        if (!text->empty()) cues_.push_back({kind, unit, scene, kNoIndex, *text});
    }
}

void Script::addChanges(Index scene, const Combatant& unit) {
    const Scene& then = *pack_.scenes()[scene].scene;
    const auto add = [&](CueKind kind, Domain domain, std::span<const std::string> ids) {
        for (const std::string& id : ids)
            cues_.push_back({kind, unit.id, scene, pack_.indexOf(domain, id), id});
    };
    if (!then.profile.empty()) {
        add(CueKind::Profile, Domain::Profile, {&then.profile, 1});
        add(CueKind::GainAbility, Domain::Ability, pack_.profile(cues_.back().subject).abilities);
    }
    add(CueKind::LoseStatus, Domain::Status, then.loseStatuses);
    add(CueKind::GainStatus, Domain::Status, then.gainStatuses);
    add(CueKind::LoseAbility, Domain::Ability, then.loseAbilities);
    add(CueKind::GainAbility, Domain::Ability, then.gainAbilities);
    if (then.secondWind > 0) {
        const double hp = settleAmount(pack_.ruleset(), then.secondWind * unit.maxHp, 1);
        cues_.push_back({.kind = CueKind::SecondWind,
                         .unit = unit.id,
                         .scene = scene,
                         .amount = std::min(hp, unit.maxHp)});
    }
}

void Script::addArrivals(Index scene, UnitId unit) {
    const Scene& then = *pack_.scenes()[scene].scene;
    for (const Summon& summon : then.summons) {
        cues_.push_back({.kind = CueKind::Summon,
                         .unit = unit,
                         .scene = scene,
                         .summon = summonRule(pack_, summon)});
    }
    for (const auto& [name, raised] : then.flags) {
        cues_.push_back({CueKind::Flag, unit, scene, kNoIndex, name, raised ? 1.0 : 0.0});
    }
    for (const auto& [name, value] : then.teamValues) {
        cues_.push_back({CueKind::TeamValue, unit, scene, kNoIndex, name, value});
    }
}

void commit(const Pack& pack, Situation& situation, const Cue& cue) {
    Combatant& unit = *situation.find(cue.unit);
    switch (cue.kind) {
        case CueKind::Phase:
            keepPhases(unit);
            unit.progress.entered = cue.subject + 1;
            unit.progress.lowestHp.reset();
            break;
        case CueKind::Beat: situation.beatsPlayed.push_back(cue.subject); break;
        case CueKind::Profile:
            // A phase changes how a boss thinks, but not the phases that are still to come.
            if (std::ranges::count(phasesOf(pack, unit), cue.scene, &CompiledPhase::scene) > 0) {
                unit.mind.profile = cue.subject;
            } else {
                swapProfile(pack, unit, cue.subject);
            }
            break;
        case CueKind::Flag:
            std::erase(situation.flags, symbolOf(cue.text));
            if (cue.amount != 0) situation.flags.push_back(symbolOf(cue.text));
            break;
        case CueKind::TeamValue:
            setTeamValue(situation, {unit.side, symbolOf(cue.text), cue.amount});
            break;
        default: break;
    }
}

void swapProfile(const Pack& pack, Combatant& unit, Index profile) {
    keepPhases(unit);
    unit.mind.profile = profile;
    if (profile != unit.progress.profile && !pack.tactics(profile).phases.empty())
        unit.progress = {profile};
}

void setTeamValue(Situation& situation, const TeamValue& value) {
    std::erase_if(situation.teamValues, [&](const TeamValue& old) {
        return old.side == value.side && old.name == value.name;
    });
    situation.teamValues.push_back(value);
}

}  // namespace foe
