#pragma once

#include "foecraft/foecraft.h"
#include "fuzz/targets.h"

namespace foe::fuzz {

/// A game that has loaded a pack through the C API. Only `FOE_FAILED` is a fault.
class Game {
public:
    explicit Game(std::string_view pack);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() { foe_runtime_destroy(runtime_); }

    /// Null if the pack was refused.
    foe_runtime* runtime() const { return runtime_; }
    foe_error* error() { return &error_; }
    bool isOk(foe_status status) const;

    /// The opening of one encounter and of one world, which `choice` picks along with the mode.
    void playALittle(std::uint64_t choice);
    /// Runs a world for some ticks, and gives it as saved. Nothing if it is refused.
    std::optional<std::string> runWorld(foe_world_def def, std::uint32_t ticks);

private:
    /// Empty if the pack has none of the kind.
    std::string pick(const char* kind, std::uint64_t choice);

    foe_error error_{.size = sizeof error_};
    foe_runtime* runtime_ = nullptr;
};

}  // namespace foe::fuzz
