// Plays an exported pack with the runtime alone, and prints the hash of each battle on a line.

#include <charconv>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "base/text.h"
#include "battle/battle.h"
#include "battle/staging.h"

using namespace foe;

namespace {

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
        return refuse("Usage: foecraft_pack_player PACK ENCOUNTER INTELLIGENCE SEED...");
    const std::ifstream file(words[0], std::ios::binary);
    if (!file) return refuse(words[0] + " cannot be read.");
    std::ostringstream bytes;
    bytes << file.rdbuf();
    const Result<PackPtr> loaded = Pack::load(bytes.str());
    if (!loaded) return refuse(describe(loaded.problems()));
    const Pack& pack = **loaded;

    const auto found = pack.assets().encounters.find(words[1]);
    if (found == pack.assets().encounters.end())
        return refuse("There is no encounter " + words[1] + ".");
    Encounter encounter = found->second;
    encounter.intelligence = parseNumber(words[2]).value_or(-1);
    if (encounter.intelligence < 0 || encounter.intelligence > 1)
        return refuse("INTELLIGENCE is a number from 0 to 1.");
    const Result<Situation> opening =
        stage(pack, encounter, pack.indexOf(Domain::Encounter, words[1]));
    if (!opening) return refuse(describe(opening.problems()));

    Battle battle(pack);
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
