#include "realtime/words.h"

namespace foe {

const char* wordAmong(std::initializer_list<const char*> words, std::size_t position) {
    return position < words.size() ? words.begin()[position] : "";
}

const char* wordOf(EventKind kind, Index subject) {
    if (kind == EventKind::Paced) return wordAmong({"build", "sustain", "fade", "relax"}, subject);
    if (kind == EventKind::TookRole)
        return wordAmong({"", "attacker", "flanker", "taunter", "shooter"}, subject);
    return isOfAWord(kind) ? wordAmong({"melee", "ranged"}, subject) : "";
}

const char* describe(TokenLoss loss) {
    return wordAmong({"", "its attack is over", "it did not use it", "its time ran out",
                      "it was stolen", "it was interrupted", "it is out of the fight"},
                     static_cast<std::size_t>(loss));
}

}  // namespace foe
