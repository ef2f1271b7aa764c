#include "tally/obstacles.h"

#include <algorithm>

namespace foe {

void Obstacles::add(Obstacle::Kind kind, std::string_view what, const Occurrences& seen) {
    auto place = std::ranges::find_if(list, [&](const Obstacle& one) {
        return one.kind > kind || (one.kind == kind && one.what >= what);
    });
    if (place == list.end() || place->kind != kind || place->what != what)
        place = list.insert(place, {kind, std::string(what)});
    place->seen.add(seen);
}

void Obstacles::add(const Obstacles& other) {
    for (const Obstacle& one : other.list) add(one.kind, one.what, one.seen);
}

Occurrences Obstacles::total() const {
    Occurrences all;
    for (const Obstacle& one : list) all.add(one.seen);
    return all;
}

}  // namespace foe
