#include "capi/game_battle.h"

using namespace foe;
using namespace foe::capi;

foe_difficulty::foe_difficulty(std::shared_ptr<Runtime> owner)
    : runtime(std::move(owner)),
      setup(runtime->controls.setup()),
      controller(setup.pack->assets().settings) {}

Difficulty& foe_difficulty::current() {
    if (!runtime->controls.isLatest(setup)) setup = runtime->controls.setup();
    controller.useSettings(setup.pack->assets().settings);
    // Both were checked as they were set.
    (void)controller.setDebugOverride(setup.intelligence ? setup.intelligence : override);
    return controller;
}

namespace {

template <class Body>
foe_status onDifficulty(foe_difficulty* difficulty, foe_error* error, Body body) {
    return run(error, [&](Call& call) {
        if (call.has(difficulty, "The difficulty")) body(call, difficulty->current());
    });
}

/// With the id that the encounter has now.
std::pair<std::string, Encounter> encounterOf(Call& call, const Pack& pack, const char* id,
                                              foe_mode mode) {
    std::pair<std::string, Encounter> found{textOf(id), Encounter()};
    if (const Index index = pack.indexOf(Domain::Encounter, found.first); index != kNoIndex)
        found = *pack.assets().encounters.find(pack.ids(Domain::Encounter)[index]);
    found.second.mode = call.modeOf(mode).value_or(found.second.mode);
    return found;
}

}  // namespace

foe_status foe_difficulty_create(foe_runtime* runtime, foe_difficulty** difficulty,
                                 foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(static_cast<void*>(difficulty), "The place for the difficulty"))
            *difficulty = nullptr;
        if (call.has(runtime, "The runtime")) *difficulty = new foe_difficulty(runtime->shared);
    });
}

void foe_difficulty_destroy(foe_difficulty* difficulty) {
    destroy(difficulty);
}

foe_status foe_difficulty_intelligence(foe_difficulty* difficulty, const char* encounter,
                                       foe_mode mode, double* intelligence, foe_error* error) {
    return onDifficulty(difficulty, error, [&](Call& call, const Difficulty& controller) {
        const Encounter fight = encounterOf(call, *difficulty->setup.pack, encounter, mode).second;
        if (call.has(intelligence, "The place for the intelligence"))
            *intelligence = controller.battleIntelligence(fight).value;
    });
}

foe_status foe_battle_measures(foe_battle* battle, foe_measures* measures, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (!call.fits(measures, "the measures")) return;
        const BattleMeasures found = measuresOf(fight.state(), fight.state().turn, fight.winner());
        Call::write(measures, {0, found.won ? 1 : 0, found.hpShare, found.standingShare,
                               found.turns, found.enemies});
    });
}

foe_status foe_difficulty_report(foe_difficulty* difficulty, const char* encounter, foe_mode mode,
                                 const foe_measures* measures, foe_difficulty_update* update,
                                 foe_error* error) {
    return onDifficulty(difficulty, error, [&](Call& call, Difficulty& controller) {
        const auto [id, fight] = encounterOf(call, *difficulty->setup.pack, encounter, mode);
        const foe_measures given = call.read(measures, "the measures");
        if (!call.isOk() || (update != nullptr && !call.fits(update, "the update"))) return;
        const Result<DifficultyUpdate> made = controller.report(
            id, fight,
            {given.won != 0, given.hp_share, given.standing_share, given.turns, given.enemies});
        if (!made) {
            call.fail(FOE_BAD_ARGUMENT, made.problems());
            return;
        }
        difficulty->runtime->recorder.adapted(*made);
        if (update != nullptr)
            Call::write(update, {0, made->score, made->mean, made->weight, made->change,
                                 made->intelligence});
    });
}

foe_status foe_difficulty_get(foe_difficulty* difficulty, foe_mode mode, double* intelligence,
                              foe_error* error) {
    return onDifficulty(difficulty, error, [&](Call& call, const Difficulty& controller) {
        const Mode which = call.modeOf(mode).value_or(Mode::Turn);
        if (call.has(intelligence, "The place for the intelligence"))
            *intelligence = controller.intelligence(which);
    });
}

foe_status foe_difficulty_set(foe_difficulty* difficulty, foe_mode mode, double intelligence,
                              foe_error* error) {
    return onDifficulty(difficulty, error, [&](Call& call, Difficulty& controller) {
        const Mode which = call.modeOf(mode).value_or(Mode::Turn);
        if (!call.isOk()) return;
        if (const auto fault = controller.setIntelligence(which, intelligence))
            call.fail(FOE_BAD_ARGUMENT, fault->message);
    });
}

foe_status foe_difficulty_override(foe_difficulty* difficulty, const double* intelligence,
                                   foe_error* error) {
    return onDifficulty(difficulty, error, [&](Call& call, Difficulty& /*controller*/) {
        if (intelligence == nullptr) {
            difficulty->override.reset();
        } else if (call.isIn(*intelligence, 0, 1, "The intelligence")) {
            difficulty->override = *intelligence;
        }
    });
}

foe_status foe_difficulty_save(foe_difficulty* difficulty, const char** text, foe_error* error) {
    return onDifficulty(difficulty, error, [&](Call& call, const Difficulty& controller) {
        if (call.has(static_cast<void*>(text), "The place for the text"))
            *text = (difficulty->saved = controller.save()).c_str();
    });
}

foe_status foe_difficulty_load(foe_difficulty* difficulty, const char* text, foe_error* error) {
    return onDifficulty(difficulty, error, [&](Call& call, Difficulty& controller) {
        if (!call.has(text, "The text")) return;
        if (const Problems problems = controller.load(text); !problems.empty())
            call.fail(FOE_BAD_DATA, problems);
    });
}

foe_status foe_difficulty_reset(foe_difficulty* difficulty, foe_error* error) {
    return onDifficulty(difficulty, error,
                        [](Call& /*call*/, Difficulty& controller) { controller.reset(); });
}
