#include "trace/game_controls.h"

#include "trace/breakpoints.h"

namespace foe {

Setup GameControls::setup() const {
    const std::scoped_lock lock(mutex_);
    return setup_;
}

PackPtr GameControls::pack() const {
    const std::scoped_lock lock(mutex_);
    return setup_.pack;
}

void GameControls::change(const std::function<void(Setup&)>& edit) {
    const std::scoped_lock lock(mutex_);
    edit(setup_);
    serial_ = ++setup_.serial;
}

void GameControls::obey(Control::Verb verb) {
    if (verb == Control::Verb::Beat || verb > Control::Verb::Step) return;
    const std::scoped_lock lock(mutex_);
    cause_.clear();
    isStepping_ = verb == Control::Verb::Step;
    isPaused_ = verb == Control::Verb::Pause;
}

bool GameControls::decided(const Breakpoint* hit) {
    if (hit == nullptr && !isStepping_) return false;
    const std::scoped_lock lock(mutex_);
    // The studio may have gone since the decision began, and then nobody could resume.
    if (hit != nullptr && std::ranges::count(setup_.breakpoints, *hit) == 0) hit = nullptr;
    if (!isStepping_.exchange(false) && hit == nullptr) return false;
    cause_ = hit != nullptr ? describe(*hit) : "";
    isPaused_ = true;
    return true;
}

void GameControls::release() {
    change([](Setup& setup) {
        setup.breakpoints.clear();
        setup.intelligence.reset();
    });
    obey(Control::Verb::Resume);
    batches_.clear();
}

GameState GameControls::state() const {
    const std::scoped_lock lock(mutex_);
    return {isPaused_, cause_, setup_.intelligence};
}

}  // namespace foe
