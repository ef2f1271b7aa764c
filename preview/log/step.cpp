#include "log/step.h"

#include <cmath>
#include <ranges>

#include "assets/names.h"
#include "brain/labels.h"

namespace foe {
namespace {

/// The events of a battle among some frames, up to the first that is a decision or the start of it.
template <class Frames>
std::vector<EventsFrame> eventsUpToADecision(Frames frames, BattleId battle) {
    std::vector<EventsFrame> found;
    for (const Frame& frame : frames) {
        const auto row = readFrame<DecisionRow>(frame);
        const auto began = readFrame<BattleBegan>(frame);
        if ((row && row->battle == battle) || (began && began->battle == battle)) break;
        if (auto events = readFrame<EventsFrame>(frame); events && events->battle == battle)
            found.push_back(std::move(*events));
    }
    return found;
}

void add(const EventsFrame& frame, std::vector<Event>& events, Step& step) {
    events.insert(events.end(), frame.events.begin(), frame.events.end());
    if (!frame.reason.empty() && !frame.events.empty())
        step.skipReasons[frame.events.front().unit] = frame.reason;
}

/// Adds what the actor of an action battle goes on to do with the ability that it chose.
void followAttack(std::span<const Frame> later, BattleId battle, Step& step) {
    const UnitId actor = step.record.situation.actor;
    for (const Frame& frame : later) {
        const auto row = readFrame<DecisionRow>(frame);
        if (row && row->battle == battle && row->unitId == actor) return;
        const auto happened = readFrame<EventsFrame>(frame);
        if (!happened || happened->battle != battle) continue;
        bool hasLanded = false;
        for (const Event& event : happened->events) {
            using enum EventKind;
            const bool isOwn =
                event.unit == actor &&
                (event.kind == Telegraphed || event.kind == BeganCharge || event.kind == Landed ||
                 event.kind == Interrupted || event.loss == TokenLoss::Stolen);
            hasLanded = hasLanded || (isOwn && event.kind == Landed);
            if (isOwn || (hasLanded && event.source == actor && event.kind != Landed &&
                          event.kind != Telegraphed))
                step.result.push_back(event);
        }
        if (hasLanded) return;
    }
}

void takeNames(std::span<const Frame> frames, BattleId battle, Step& step) {
    for (const Frame& frame : frames) {
        const auto seen = readFrame<GlimpseFrame>(frame);
        if (!seen || seen->battle != battle) continue;
        for (const Figure& figure : seen->glimpse.figures)
            step.names.emplace(figure.id, figure.name);
        return;
    }
}

}  // namespace

std::string Step::nameOf(UnitId unit) const {
    if (record.situation.find(unit) != nullptr) return unitName(record.situation, unit);
    if (const auto known = names.find(unit); known != names.end() && !known->second.empty())
        return known->second;
    for (const std::vector<Event>* events : {&result, &later}) {
        for (const Event& event : *events) {
            if (event.kind == EventKind::Joined && event.unit == unit &&
                event.subject < pack->ids(Domain::Unit).size())
                return displayName(pack->assets(), Domain::Unit,
                                   pack->ids(Domain::Unit)[event.subject]);
        }
    }
    return unitName(record.situation, unit);
}

void Step::take(ResultFrame frame) {
    hasResult = true;
    result = std::move(frame.events);
    refusal = std::move(frame.reason);
}

std::optional<DecisionRecord> readRecord(const Frame& frame, const Pack& pack) {
    std::optional<DecisionFrame> read = readFrame<DecisionFrame>(frame);
    if (!read) return std::nullopt;
    const Mind mind = read->record.mind;
    if (situationFault(pack, read->record.situation) ||
        mind.profile >= pack.ids(Domain::Profile).size() || !std::isfinite(mind.intelligence))
        return std::nullopt;
    return std::move(read->record);
}

std::optional<Step> readStep(std::string_view timeline, std::uint64_t position, PackPtr pack,
                             std::string_view before, const std::function<std::string()>& after) {
    std::vector<Frame> earlier;
    std::optional<Frame> frame;
    while ((frame = takeFrame(before))) earlier.push_back(*frame);
    while ((frame = takeFrame(timeline)) && (frame->type != FrameType::Decision || position-- > 0))
        earlier.push_back(*frame);
    std::optional<DecisionRecord> record = frame ? readRecord(*frame, *pack) : std::nullopt;
    if (!record) return std::nullopt;
    const BattleId battle = readFrame<DecisionRow>(*frame)->battle;
    Step step{.pack = std::move(pack), .record = std::move(*record)};

    std::vector<Frame> later;
    while ((frame = takeFrame(timeline))) later.push_back(*frame);
    for (const Frame& next : later) {
        if (next.type == FrameType::Decision) break;
        if (auto result = readFrame<ResultFrame>(next)) step.take(std::move(*result));
    }
    std::ranges::reverse(earlier);
    std::vector<EventsFrame> happened = eventsUpToADecision(std::span(earlier), battle);
    std::ranges::reverse(happened);
    for (const EventsFrame& events : happened) add(events, step.earlier, step);
    for (const EventsFrame& events : eventsUpToADecision(std::span(later), battle))
        add(events, step.later, step);
    if (step.record.situation.mode != Mode::Action) return step;

    const bool usesAbility = step.chosen() != nullptr && step.chosen()->intent.usesAbility();
    const std::string following = usesAbility && after ? after() : std::string();
    for (std::string_view rest = following; (frame = takeFrame(rest));) later.push_back(*frame);
    if (usesAbility) followAttack(later, battle, step);
    takeNames(earlier, battle, step);
    takeNames(later, battle, step);
    return step;
}

}  // namespace foe
