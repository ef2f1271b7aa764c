#include "fuzz/game.h"

namespace foe::fuzz {
namespace {

using BattleHandle = std::unique_ptr<foe_battle, decltype(&foe_battle_destroy)>;

void requireFinite(foe_battle* battle) {
    const foe_view* view = foe_battle_view(battle);
    for (foe_index i = 0; i < foe_view_unit_count(view); ++i) {
        foe_unit_state unit{.size = sizeof unit};
        foe_view_unit(view, foe_view_unit_at(view, i), &unit, nullptr);
        require(std::isfinite(unit.hp + unit.position.x + unit.position.z + unit.facing),
                "A unit's state is not finite.");
    }
    for (foe_index i = 0; i < foe_view_option_count(view); ++i) {
        foe_choice option{.size = sizeof option};
        foe_view_option(view, i, &option, nullptr);
        require(std::isfinite(option.score), "A score is not finite.");
    }
    for (foe_index i = 0; i < foe_event_count(battle); ++i) {
        foe_event event{.size = sizeof event};
        foe_get_event(battle, i, &event, nullptr);
        require(std::isfinite(event.amount), "An event's amount is not finite.");
    }
}

}  // namespace

Game::Game(std::string_view pack) {
    const foe_runtime_def def{.size = sizeof def, .pack = pack.data(), .pack_size = pack.size()};
    isOk(foe_runtime_create(&def, &runtime_, &error_));
}

bool Game::isOk(foe_status status) const {
    require(status != FOE_FAILED, error_.message);
    return status == FOE_OK;
}

std::string Game::pick(const char* kind, std::uint64_t choice) {
    std::uint32_t count = 0;
    foe_asset asset{.size = sizeof asset};
    if (isOk(foe_asset_count(runtime_, kind, &count, &error_)) && count > 0)
        isOk(
            foe_get_asset(runtime_, kind, static_cast<foe_index>(choice % count), &asset, &error_));
    return asset.id;
}

void Game::playALittle(std::uint64_t choice) {
    constexpr int kSteps = 16;
    constexpr std::uint32_t kTicks = 150;
    const std::string encounter = pick("encounters", choice);
    const foe_referee_def def{.size = sizeof def,
                              .mode = static_cast<foe_mode>((choice >> 8U) % (FOE_MODE_ACTION + 1)),
                              .seed = choice,
                              .encounter = encounter.c_str()};
    foe_battle* made = nullptr;
    if (isOk(foe_referee_create(runtime_, &def, &made, &error_))) {
        const BattleHandle battle(made, foe_battle_destroy);
        foe_turn turn{.size = sizeof turn};
        foe_clock clock{.size = sizeof clock};
        for (int step = 0; step < kSteps; ++step) {
            isOk(foe_battle_mode(made) == FOE_MODE_ACTION
                     ? foe_tick(made, kTicks / kSteps, &clock, &error_)
                     : foe_referee_step(made, &turn, &error_));
            requireFinite(made);
        }
    }
    if (const std::string arena = pick("arenas", choice); !arena.empty())
        runWorld({.seed = choice, .arena = arena.c_str()}, kTicks);
}

std::optional<std::string> Game::runWorld(foe_world_def def, std::uint32_t ticks) {
    def.size = sizeof def;
    foe_battle* made = nullptr;
    if (!isOk(foe_world_create(runtime_, &def, &made, &error_))) return std::nullopt;
    const BattleHandle world(made, foe_battle_destroy);
    const foe_noise noise{.size = sizeof noise, .place = {8, 0, 6}, .loudness = 60};
    isOk(foe_make_noise(made, &noise, &error_));
    foe_clock clock{.size = sizeof clock};
    isOk(foe_tick(made, ticks, &clock, &error_));
    requireFinite(made);
    const char* saved = nullptr;
    require(isOk(foe_save_world(made, &saved, &error_)), error_.message);
    return saved;
}

}  // namespace foe::fuzz
