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

}  // namespace

std::optional<Step> readStep(std::string_view timeline, std::uint64_t position, PackPtr pack) {
    std::optional<Frame> frame;
    while ((frame = takeFrame(timeline))) {
        if (frame->type == FrameType::Decision && position-- == 0) break;
    }
    std::optional<DecisionRecord> record = frame ? readDecision(frame->payload) : std::nullopt;
    if (!record || !canReplay(*pack, *record)) return std::nullopt;

    Step step{std::move(pack), std::move(*record)};
    while ((frame = takeFrame(timeline)) && frame->type != FrameType::Decision) {
        if (frame->type != FrameType::Result && frame->type != FrameType::Events) continue;
        const std::optional<std::vector<Event>> events = readEvents(frame->payload);
        if (!events) return std::nullopt;
        std::vector<Event>& into = frame->type == FrameType::Result ? step.result : step.later;
        into.insert(into.end(), events->begin(), events->end());
    }
    return step;
}

}  // namespace foe
