#include "capi/events.h"

#include "base/limits.h"
#include "realtime/words.h"
#include "world/world_words.h"

namespace foe::capi {
namespace {

static_assert(FOE_EVENT_CHANGED_PRESENCE == static_cast<int>(EventKind::ChangedPresence) &&
              FOE_EVENT_JEERED == static_cast<int>(EventKind::Jeered) &&
              FOE_EVENT_TELEGRAPHED == static_cast<int>(EventKind::Telegraphed) &&
              FOE_EVENT_ENTERED_PHASE == static_cast<int>(EventKind::EnteredPhase) &&
              FOE_CUE_TEAM_VALUE == static_cast<int>(CueKind::TeamValue));

}  // namespace

void readEvents(Call& call, const Pack& pack, const foe_array& given, std::vector<Event>& events) {
    events.clear();
    call.forEach<foe_event>(given, "events", [&](const foe_event& one, std::uint32_t /*position*/) {
        const auto kind = static_cast<EventKind>(one.kind);
        for (const double number : {one.amount, one.surplus, one.place.x, one.place.y, one.place.z})
            call.isIn(number, -limits::kMagnitude, limits::kMagnitude, "A number");
        if (!call.isIn(one.kind, 0, FOE_EVENT_JEERED, "The kind") ||
            !call.check(!isOfAScene(kind),
                        "Only the library gives the events of phases and beats.") ||
            !call.check(kind < EventKind::GainedToken || kind > EventKind::Telegraphed,
                        "Only the library gives that event. See action.h for the call that brings "
                        "it about."))
            return;
        events.push_back(
            {kind, one.unit, one.source, one.amount, one.surplus,
             one.subject != nullptr ? pack.indexOf(subjectDomainOf(kind), one.subject) : kNoIndex,
             one.is_critical != 0, kind == EventKind::Refused ? Refusal::ByGame : Refusal::None,
             fromC(one.place)});
    });
}

foe_winner toC(Winner winner) {
    if (winner == Winner::Nobody) return FOE_WINNER_NOBODY;
    return winner == Winner::Party ? FOE_WINNER_PARTY : FOE_WINNER_ENEMIES;
}

foe_event toC(const Pack& pack, const Event& event) {
    foe_event made{0,
                   static_cast<foe_event_kind>(event.kind),
                   event.unit,
                   event.source,
                   event.amount,
                   event.surplus,
                   "",
                   "",
                   event.critical ? 1 : 0,
                   toC(event.place)};
    if (event.kind == EventKind::Refused) made.text = describe(event.refusal).data();
    if (isOfAWorld(event.kind)) {
        made.subject = subjectWordOf(pack, event);
        made.text = detailOf(pack, event);
        return made;
    }
    if (event.subject == kNoIndex) return made;
    if (isOfAWord(event.kind)) {
        made.subject = wordOf(event.kind, event.subject);
        made.text = describe(event.loss);
        return made;
    }
    if (event.kind == EventKind::Barked) {
        made.text = pack.barks()[event.subject]->line.c_str();
        return made;
    }
    if (!isOfAScene(event.kind)) {
        made.subject = pack.ids(subjectDomainOf(event.kind))[event.subject].c_str();
        return made;
    }
    const auto [owner, scene] = pack.scenes()[event.subject];
    made.subject = owner->id.c_str();
    if (event.kind == EventKind::Banner) made.text = scene->banner.c_str();
    if (event.kind == EventKind::Line) made.text = scene->line.c_str();
    if (event.kind == EventKind::Cinematic) made.text = scene->cinematic.c_str();
    return made;
}

// A cue's text is the whole of a string of the pack's, and so ends in a zero.
foe_cue toC(const Pack& pack, const Cue& cue) {
    foe_cue made{0,
                 static_cast<foe_cue_kind>(cue.kind),
                 cue.unit,
                 0,
                 cue.text.empty() ? "" : cue.text.data(),
                 cue.amount};  // NOLINT(bugprone-suspicious-stringview-data-usage)
    if (cue.kind == CueKind::Phase || cue.kind == CueKind::Beat)
        made.text = pack.scenes()[cue.scene].owner->id.c_str();
    if (cue.kind != CueKind::Summon) return made;
    made.text = pack.ids(Domain::Unit)[cue.summon.unit].c_str();
    made.count = static_cast<std::uint32_t>(cue.summon.count);
    made.amount = cue.summon.health;
    std::tie(made.turns, made.seconds) = toC(cue.summon.stay);
    return made;
}

std::optional<Event> eventOf(const Cue& cue) {
    const auto told = [&](EventKind kind, Index subject) {
        return Event{.kind = kind, .unit = cue.unit, .subject = subject};
    };
    switch (cue.kind) {
        case CueKind::Phase: return told(EventKind::EnteredPhase, cue.scene);
        case CueKind::Beat: return told(EventKind::PlayedBeat, cue.scene);
        case CueKind::Banner: return told(EventKind::Banner, cue.scene);
        case CueKind::Line: return told(EventKind::Line, cue.scene);
        case CueKind::Cinematic: return told(EventKind::Cinematic, cue.scene);
        case CueKind::Profile: return told(EventKind::ChangedProfile, cue.subject);
        default: return std::nullopt;
    }
}

}  // namespace foe::capi
