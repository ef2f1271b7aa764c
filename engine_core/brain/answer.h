#pragma once

#include "brain/callbacks.h"

namespace foe {

/// What a callback said. With these, a decision can be made again where the callback is not.
struct Answer {
    /// Logs store the numbers of the first three.
    enum class State : std::uint8_t {
        Given,
        /// None of that name was registered. This stands for every question to it.
        Absent,
        /// A scorer gave a number that is not finite, or is too large.
        Faulty,
        /// In a replay: it was not asked this at the time, and cannot be asked now.
        Unknown,
    };

    CallbackKind kind = CallbackKind::Scorer;
    Symbol name{};
    State state = State::Given;
    /// A hash of what it was asked about.
    std::uint64_t question = 0;
    /// A raw value, 1 for yes, or a policy's pick.
    double value = 0;
    /// A policy's new aim.
    UnitId target = kNobody;

    bool operator==(const Answer&) const = default;
};

}  // namespace foe
