#pragma once

#include <span>
#include <string_view>

#include "battle/event.h"
#include "trace/decision_record.h"

/// A timeline is a run of frames, each a type, a length and a payload. A reader passes over types
/// that it does not know, and over anything that a later version appends to a payload.
namespace foe {

/// Files store these numbers.
enum class FrameType : std::uint8_t {
    Decision = 1,
    /// What came of the decision before it.
    Result = 2,
    /// What happened between decisions.
    Events = 3,
};

struct Frame {
    FrameType type{};
    std::string_view payload;
};

void appendFrame(std::string& timeline, const DecisionRecord& record);
void appendFrame(std::string& timeline, FrameType type, std::span<const Event> events);

/// Takes the next frame off the front. Nothing if no whole frame within the size limit is there.
std::optional<Frame> takeFrame(std::string_view& timeline);

/// Each gives nothing for a damaged payload.
std::optional<DecisionRecord> readDecision(std::string_view payload);
std::optional<std::vector<Event>> readEvents(std::string_view payload);

}  // namespace foe
