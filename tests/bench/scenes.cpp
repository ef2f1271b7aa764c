#include "bench/scenes.h"

#include "battle/battle.h"
#include "battle/staging.h"
#include "support/fixtures.h"

namespace foe::bench {
namespace {

constexpr std::size_t kScenes = 64;
constexpr UnitId kSide = 4;
constexpr std::uint32_t kPlaces = 24;

Situation ownOptionScene(Index profile, Random& random) {
    Situation situation{.actor = 1, .options = OptionList{}};
    for (UnitId id = 1; id <= 2 * kSide; ++id) {
        const double full = 100 + 60 * random.unit();
        situation.units.push_back({.id = id,
                                   .side = id <= kSide ? kPartySide : kEnemySide,
                                   .mind = {profile, 0.8},
                                   .hp = 1 + random.unit() * (full - 1),
                                   .maxHp = full,
                                   .threat = 20 + 10 * random.unit()});
    }
    OptionList& list = *situation.options;
    for (const char* ability : {"strike", "venom", "blast", "drain"}) {
        for (UnitId target = kSide + 1; target <= 2 * kSide; ++target) {
            for (std::uint32_t place = 0; place < kPlaces; ++place) {
                list.add({.id = list.options.size() + 1,
                          .intent = {ActionKind::Ability, symbolOf(ability), kNoIndex, target},
                          .cost = 0.05 + 0.3 * random.unit(),
                          .itemsUsed = 1,
                          .distanceMoved = 1 + 2 * random.unit(),
                          .summonWorth = 5 * random.unit(),
                          .danger = 20 * random.unit(),
                          .cover = random.unit(),
                          .flanking = random.unit(),
                          .approach = random.unit()});
                list.addOutcome({.unit = target,
                                 .damage = 10 + 30 * random.unit(),
                                 .killChance = 0.4 * random.unit(),
                                 .statusWorth = -5 * random.unit(),
                                 .comboWorth = 3 * random.unit()});
            }
        }
    }
    return situation;
}

struct SceneCollector final : BattleObserver {
    std::vector<Situation> scenes;

    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* /*record*/) override {
        if (decision.optionCount >= kOptions && decision.optionCount <= kMostOptions &&
            scenes.size() < kScenes && std::ranges::all_of(before.units, &Combatant::standing))
            scenes.push_back(before);
    }
};

}  // namespace

Fight mirror(Mode mode) {
    return test::sampleFight("mirror", mode);
}

std::vector<Situation> ownOptionScenes(const Pack& pack) {
    // A game builds its options just before it asks, so they are in the cache; a few scenes are
    // too.
    constexpr std::size_t kOwnScenes = 4;
    Random random(1);
    std::vector<Situation> scenes(kOwnScenes);
    for (Situation& scene : scenes)
        scene = ownOptionScene(pack.indexOf(Domain::Profile, "balanced"), random);
    return scenes;
}

std::vector<Situation> openFieldScenes(const Fight& fight) {
    Encounter encounter = fight.pack->assets().encounters.at("mirror");
    encounter.mode = Mode::Free;
    encounter.arena.clear();
    const Situation opening = *stage(*fight.pack, encounter);
    Battle battle(*fight.pack);
    SceneCollector collector;
    for (std::uint64_t seed = 1; collector.scenes.size() < kScenes; ++seed)
        battle.play(opening, seed, collector);
    return std::move(collector.scenes);
}

}  // namespace foe::bench
