// Plays an exported pack with the runtime alone, and prints the hash of each battle on a line.
// FOECRAFT_EXTENSION may name a library of callbacks.

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/text.h"
#include "battle/battle.h"
#include "battle/staging.h"
#include "capi/extensions.h"

using namespace foe;

namespace {

using ModeName = std::pair<std::string_view, Mode>;
constexpr std::array<ModeName, 5> kModes{{{"turn", Mode::Turn},
                                          {"atb", Mode::Atb},
                                          {"grid", Mode::Grid},
                                          {"free", Mode::Free},
                                          {"action", Mode::Action}}};

int refuse(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return 2;
}

std::optional<std::uint64_t> parseSeed(std::string_view text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return seed;
}

int play(const std::vector<std::string>& words) {
    if (words.size() < 4)
        return refuse("Usage: foecraft_pack_player PACK ENCOUNTER[:MODE] INTELLIGENCE SEED...");
    const std::ifstream file(words[0], std::ios::binary);
    if (!file) return refuse(words[0] + " cannot be read.");
    std::ostringstream bytes;
    bytes << file.rdbuf();
    const Result<PackPtr> loaded = Pack::load(bytes.str());
    if (!loaded) return refuse(describe(loaded.problems()));
    const Pack& pack = **loaded;

    const std::string id = words[1].substr(0, words[1].find(':'));
    const auto found = pack.assets().encounters.find(id);
    if (found == pack.assets().encounters.end()) return refuse("There is no encounter " + id + ".");
    Encounter encounter = found->second;
    if (id != words[1]) {
        const auto mode =
            std::ranges::find(kModes, words[1].substr(id.size() + 1), &ModeName::first);
        if (mode == kModes.end()) return refuse("MODE is turn, atb, grid or free.");
        encounter.mode = mode->second;
    }
    encounter.intelligence = parseNumber(words[2]).value_or(-1);
    if (encounter.intelligence < 0 || encounter.intelligence > 1)
        return refuse("INTELLIGENCE is a number from 0 to 1.");
    const Result<Situation> opening = stage(pack, encounter, pack.indexOf(Domain::Encounter, id));
    if (!opening) return refuse(describe(opening.problems()));

    Callbacks callbacks;
    if (const char* extension = std::getenv("FOECRAFT_EXTENSION")) {
        Result<Callbacks> added = loadExtension(extension);
        if (!added) return refuse(describe(added.problems()));
        callbacks = std::move(*added);
    }
    Battle battle(pack, std::make_shared<Callbacks>(callbacks));
    BattleObserver nobody;
    for (const std::string& word : std::span(words).subspan(3)) {
        const std::optional<std::uint64_t> seed = parseSeed(word);
        if (!seed) return refuse("SEED is a whole number, not " + word + ".");
        std::puts(hashText(battle.play(*opening, *seed, nobody).hash).c_str());
    }
    return 0;
}

}  // namespace

int main(int count, char** values) {
    return play({values + 1, values + count});
}
