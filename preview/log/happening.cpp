#include "log/happening.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "world/world_words.h"

namespace foe {
namespace {

std::string changeOfWay(const std::string& word) {
    if (word == "stuck") return "is stuck, and gives up";
    return word == "path" ? "makes no headway, and looks for a path"
                          : "makes no headway, and goes around";
}

std::string deedOf(const Pack& pack, const Event& event, const Happening& known,
                   const std::string& other) {
    const std::string& word = known.subject;
    const auto onAccountOf = [&](const char* link) {
        return event.source != kNobody ? link + other : "";
    };
    switch (event.kind) {
        case EventKind::ChangedState: return "enters " + word + ", because " + known.cause;
        case EventKind::ChangedAlert: return "is " + word + onAccountOf(", on account of ");
        case EventKind::Spotted: return "spots " + other;
        case EventKind::Heard: return "hears a noise";
        case EventKind::MadeNoise:
            return fmt::format("makes a noise that carries {:.0f} m", event.amount);
        case EventKind::RaisedAlarm: return "raises the alarm" + onAccountOf(" over ");
        case EventKind::Ordered:
            return known.cause.empty() ? "takes the order to " + word + onAccountOf(" from ")
                                       : "refuses the order to " + word + ": " + known.cause;
        case EventKind::Rerouted: return changeOfWay(word);
        case EventKind::TookLink: return word == "jump" ? "jumps" : "takes a ladder";
        case EventKind::Said: return "says “" + known.cause + "”";
        case EventKind::Signalled: return "sends the game the signal " + word;
        case EventKind::BattleDue:
            return "asks the game to start " + displayName(pack.assets(), Domain::Encounter, word);
        case EventKind::ChangedPresence:
            return word == "active" ? "comes into the world" : "is " + word;
        case EventKind::Fell: return "falls" + onAccountOf(" to ");
        case EventKind::Fled: return "flees the world";
        case EventKind::OpenedDoor: return "opens a door";
        default: return {};
    }
}

}  // namespace

std::optional<Happening> happeningOf(const Pack& pack, Tick tick, const Event& event,
                                     const Namer& nameOf) {
    if (event.kind >= EventKind::GainedToken && !isOfAWorld(event.kind)) return std::nullopt;
    Happening made{tick,
                   event.unit,
                   event.kind,
                   event.unit == kNobody ? "Something" : nameOf(event.unit),
                   event.kind == EventKind::ChangedState ? statePathOf(pack, event.subject)
                                                         : subjectWordOf(pack, event),
                   detailOf(pack, event)};
    made.text = deedOf(pack, event, made, nameOf(event.source));
    return made.text.empty() ? std::nullopt : std::optional(std::move(made));
}

std::string clockText(Tick tick) {
    const Tick tenths = tick * 10 / kTicksPerSecond;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace foe
