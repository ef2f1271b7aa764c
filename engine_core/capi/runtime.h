#pragma once

#include "capi/call.h"
#include "difficulty/difficulty.h"
#include "trace/recorder.h"

namespace foe::capi {

/// What the handles of one runtime share. It goes with the last of them.
struct Runtime {
    Runtime(PackPtr pack, Hello hello, std::size_t queueBytes)
        : controls(std::move(pack)), recorder(controls, std::move(hello), queueBytes) {}

    GameControls controls;
    Recorder recorder;
    std::atomic<bool> isHost = true;
};

}  // namespace foe::capi

struct foe_runtime {
    std::shared_ptr<foe::capi::Runtime> shared;
};

struct foe_difficulty {
    explicit foe_difficulty(std::shared_ptr<foe::capi::Runtime> owner);

    /// The controller, under the latest pack and override.
    foe::Difficulty& current();

    std::shared_ptr<foe::capi::Runtime> runtime;
    foe::Setup setup;
    foe::Difficulty controller;
    /// The game's own, which the studio's beats.
    std::optional<double> override;
    std::string saved;
};
