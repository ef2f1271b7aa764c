#include "log/decision_source.h"

#include <cmath>

#include "trace/frames.h"

namespace foe {
namespace {

bool canReplay(const Pack& pack, const DecisionRecord& record) {
    return !situationFault(pack, record.situation) &&
           record.mind.profile < pack.ids(Domain::Profile).size() &&
           std::isfinite(record.mind.intelligence);
}

bool appendEvents(const Frame& frame, std::vector<Event>& into) {
    const std::optional<std::vector<Event>> events = readEvents(frame.payload);
    if (events) into.insert(into.end(), events->begin(), events->end());
    return events.has_value();
}

}  // namespace

std::optional<Step> readStep(std::string_view timeline, std::uint64_t position, PackPtr pack) {
    std::optional<Frame> frame;
    std::vector<Event> earlier;
    while ((frame = takeFrame(timeline))) {
        if (frame->type == FrameType::Decision && position-- == 0) break;
        if (frame->type == FrameType::Events && position == 0 && !appendEvents(*frame, earlier))
            return std::nullopt;
    }
    std::optional<DecisionRecord> record = frame ? readDecision(frame->payload) : std::nullopt;
    if (!record || !canReplay(*pack, *record)) return std::nullopt;

    Step step{.pack = std::move(pack), .record = std::move(*record), .earlier = std::move(earlier)};
    while ((frame = takeFrame(timeline)) && frame->type != FrameType::Decision) {
        if (frame->type != FrameType::Result && frame->type != FrameType::Events) continue;
        if (!appendEvents(*frame, frame->type == FrameType::Result ? step.result : step.later))
            return std::nullopt;
    }
    return step;
}

}  // namespace foe
