#include "world/world_words.h"

#include "realtime/words.h"

namespace foe {

const char* describe(Alert alert) {
    return wordAmong({"calm", "suspicious", "searching", "fighting"},
                     static_cast<std::size_t>(alert));
}

const char* subjectWordOf(const Pack& pack, const Event& event) {
    const Trees& trees = pack.trees();
    const Index subject = event.subject;
    switch (event.kind) {
        case EventKind::ChangedState:
            return subject < trees.states.size() ? trees.states[subject].spec->id.c_str() : "";
        case EventKind::ChangedAlert:
            return subject <= UINT8_MAX ? describe(static_cast<Alert>(subject)) : "";
        case EventKind::Ordered: return wordAmong({"follow", "move", "attack", "cancel"}, subject);
        case EventKind::Rerouted:
            return wordAmong({"straight", "path", "detour", "stuck"}, subject);
        case EventKind::TookLink: return wordAmong({"jump", "ladder"}, subject);
        case EventKind::Signalled:
            return subject < trees.tasks.size() ? trees.tasks[subject].spec->signal.c_str() : "";
        case EventKind::BattleDue: {
            const std::vector<std::string>& ids = pack.ids(Domain::Encounter);
            return subject < ids.size() ? ids[subject].c_str() : "";
        }
        case EventKind::ChangedPresence:
            return wordAmong({"active", "suspended", "despawned"}, subject);
        default: return "";
    }
}

const char* detailOf(const Pack& pack, const Event& event) {
    const Trees& trees = pack.trees();
    if (event.kind == EventKind::Said)
        return event.subject < trees.tasks.size() ? trees.tasks[event.subject].spec->line.c_str()
                                                  : "";
    if (event.kind == EventKind::Ordered)
        return wordAmong({"", "it is an echo", "it did not hear it", "it is not from its leader",
                          "its target is not valid", "its state takes no such order"},
                         event.cause);
    if (event.kind != EventKind::ChangedState) return "";
    const Index transition = event.cause - static_cast<Index>(StateCause::Transition);
    if (transition < trees.transitions.size()) return trees.transitions[transition].cause.c_str();
    return wordAmong(
        {"it starts there", "that state's checks hold", "the step before is done",
         "that action is ready", "its action is done", "its action failed", "the game says so"},
        event.cause);
}

std::string statePathOf(const Pack& pack, Index state) {
    const std::vector<CompiledState>& states = pack.trees().states;
    if (state >= states.size()) return {};
    const std::string outer = statePathOf(pack, states[state].parent);
    return (outer.empty() ? "" : outer + " > ") + states[state].spec->label();
}

}  // namespace foe
