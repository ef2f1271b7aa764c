#pragma once

#include <string_view>

#include "trace/records.h"

/// A timeline is a run of frames, each a type, a length and a payload. A reader passes over types
/// that it does not know, and over anything that a later version appends to a payload.
namespace foe {

struct Frame {
    FrameType type{};
    std::string_view payload;
    /// With its type and length.
    std::string_view bytes;
};

/// For any of the records. False, with nothing appended, if it is past the limit on a frame.
template <class Record>
bool appendFrame(std::string& timeline, const Record& record);

/// Likewise. The row is worked out from the record.
bool appendDecision(std::string& timeline, BattleId battle, std::uint64_t serial,
                    const DecisionRecord& record, bool isBest);

/// The frames that carry a pack.
void appendRevision(std::string& timeline, const Pack& pack);

template <class Record>
std::string frameOf(const Record& record) {
    std::string frame;
    appendFrame(frame, record);
    return frame;
}

/// Takes the next frame off the front. Nothing if no whole frame within the size limit is there.
std::optional<Frame> takeFrame(std::string_view& timeline);

/// Whether the timeline starts with what no further bytes can make a frame.
bool isBeyondRepair(std::string_view timeline);

/// Nothing for a frame of another type, or a damaged one.
template <class Record>
std::optional<Record> readFrame(const Frame& frame);

}  // namespace foe
