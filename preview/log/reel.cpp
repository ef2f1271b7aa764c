#include "log/reel.h"

#include <numbers>

#include <fmt/format.h>

#include "world/world_words.h"

namespace foe {
namespace {

/// How long a hit's toll shows, in ticks.
constexpr double kTollTicks = 36;
constexpr double kRippleTicks = 60;

double tickOf(const Still& still) {
    return static_cast<double>(still.glimpse.tick);
}

void moveToward(const Glimpse& next, double tick, Glimpse& glimpse) {
    const double share =
        (tick - static_cast<double>(glimpse.tick)) / static_cast<double>(next.tick - glimpse.tick);
    auto later = next.figures.begin();
    for (Figure& figure : glimpse.figures) {
        // Units keep their order, so the search goes on from the last that was found.
        const auto found = std::ranges::find(later, next.figures.end(), figure.id, &Figure::id);
        if (found == next.figures.end()) continue;
        later = found;
        // It claimed its token as its attack began.
        const auto attack = std::ranges::find(next.telegraphs, figure.id, &Telegraph::unit);
        if (attack != next.telegraphs.end() && static_cast<double>(attack->began) <= tick) {
            figure.token = later->token;
            figure.isWaiting = later->isWaiting;
        }
        figure.position = figure.position + (later->position - figure.position) * share;
        // A sight cone would show the steps.
        if (glimpse.world)
            figure.facing +=
                std::remainder(later->facing - figure.facing, 2 * std::numbers::pi) * share;
        if (figure.slot && later->slot && flat::isWithin(*figure.slot, *later->slot, 1))
            figure.slot = *figure.slot + (*later->slot - *figure.slot) * share;
    }
    for (const Telegraph& telegraph : next.telegraphs) {
        if (telegraph.began > glimpse.tick) glimpse.telegraphs.push_back(telegraph);
    }
}

std::string tollOf(const Event& event) {
    const auto signedText = [](double amount) {
        return fmt::format(fmt::runtime(std::abs(amount) < 1 ? "{:+.2f}" : "{:+.0f}"), amount);
    };
    switch (event.kind) {
        case EventKind::Damaged: return signedText(-event.amount - event.surplus);
        case EventKind::Healed: return signedText(event.amount);
        case EventKind::Missed: return "miss";
        case EventKind::Dodged: return "dodged";
        case EventKind::Blocked: return "blocked";
        case EventKind::Interrupted: return "interrupted";
        default: return {};
    }
}

void show(const Still& still, Instant& instant) {
    const double age = instant.tick - tickOf(still);
    std::map<UnitId, std::string> tolls;
    for (const Event& event : still.events) {
        if (event.kind == EventKind::Barked && event.subject < still.pack->barks().size() &&
            age < event.amount * kTicksPerSecond)
            instant.barks[event.unit] = still.pack->barks()[event.subject]->line;
        if (event.kind == EventKind::Said && age < event.amount * kTicksPerSecond)
            instant.barks[event.unit] = detailOf(*still.pack, event);
        const bool isAlarm = event.kind == EventKind::RaisedAlarm;
        if ((isAlarm || event.kind == EventKind::MadeNoise) && age < kRippleTicks)
            instant.ripples.push_back({event.place, event.amount, age / kRippleTicks, isAlarm});
        const std::string toll = age < kTollTicks ? tollOf(event) : std::string();
        if (!toll.empty()) tolls[event.unit] += (tolls[event.unit].empty() ? "" : " ") + toll;
    }
    for (auto& [unit, toll] : tolls) instant.tolls[unit] = std::move(toll);
}

}  // namespace

const Likeness* Instant::likenessOf(UnitId unit) const {
    if (!glimpse.world) return nullptr;
    const auto found = std::ranges::find(glimpse.world->likenesses, unit, &Likeness::unit);
    return found != glimpse.world->likenesses.end() ? &*found : nullptr;
}

Instant Reel::at(double tick) const {
    tick = std::clamp(tick, tickOf(stills.front()), tickOf(stills.back()));
    const auto next = std::ranges::upper_bound(stills, tick, {}, tickOf);
    const Still& last = *(next - 1);
    Instant instant{last.pack, last.glimpse, tick, last.decision};
    if (next != stills.end() && next->pack == last.pack)
        moveToward(next->glimpse, tick, instant.glimpse);
    std::erase_if(instant.glimpse.telegraphs, [&](const Telegraph& one) {
        return static_cast<double>(one.began) > tick || static_cast<double>(one.lands) <= tick;
    });
    const double longest =
        std::max(kRippleTicks, last.pack->ruleset().action.barkTime * kTicksPerSecond);
    for (auto still = std::ranges::lower_bound(stills, tick - longest, {}, tickOf); still < next;
         ++still)
        show(*still, instant);
    return instant;
}

const Still* Reel::after(std::uint64_t decision) const {
    if (stills.empty()) return nullptr;
    const auto found = std::ranges::lower_bound(stills, decision, {}, &Still::decision);
    return found != stills.end() ? &*found : &stills.back();
}

void ReelMaker::add(std::string_view timeline, const PackPtr& pack) {
    const auto strandOf = [&](BattleId battle) {
        return battle_.value_or(battle) == battle ? &strands_[battle] : nullptr;
    };
    const auto keep = [&](Strand* strand, const std::vector<Event>& events) {
        if (strand != nullptr)
            strand->next.events.insert(strand->next.events.end(), events.begin(), events.end());
    };
    Strand* decider = nullptr;
    if (isOver_) return;
    while (const std::optional<Frame> frame = takeFrame(timeline)) {
        if (frame->type == FrameType::Decision) {
            const std::optional<DecisionRow> row = readFrame<DecisionRow>(*frame);
            if (++number_ == wanted_ && row) battle_ = row->battle;
            decider = row ? strandOf(row->battle) : nullptr;
            if (decider != nullptr) decider->next.decision = number_;
        } else if (const auto result = readFrame<ResultFrame>(*frame)) {
            keep(decider, result->events);
        } else if (const auto happened = readFrame<EventsFrame>(*frame)) {
            keep(strandOf(happened->battle), happened->events);
        } else if (auto seen = readFrame<GlimpseFrame>(*frame)) {
            Strand* strand = strandOf(seen->battle);
            if (strand == nullptr) continue;
            std::vector<Still>& stills = strand->reel.stills;
            // A game that is started again numbers its battles anew.
            if (!stills.empty() && seen->glimpse.tick < stills.back().glimpse.tick) {
                isOver_ = stills.back().decision >= wanted_;
                if (isOver_) return;
                stills.clear();
            }
            stills.push_back({pack, std::move(seen->glimpse),
                              std::exchange(strand->next.events, {}), strand->next.decision});
        }
    }
}

Reel ReelMaker::finish() {
    return battle_ ? std::move(strands_[*battle_].reel) : Reel();
}

Situation situationAt(const Instant& instant, const Situation& setting) {
    Situation situation{.mode = Mode::Action,
                        .tick = instant.glimpse.tick,
                        .openDoors = setting.openDoors,
                        .objective = setting.objective};
    const std::optional<WorldGlimpse>& world = instant.glimpse.world;
    const Index arena = world ? world->arena : setting.arena;
    if (arena < instant.pack->ids(Domain::Arena).size()) situation.arena = arena;
    if (world) situation.openDoors = world->openDoors;
    if (setting.options) situation.options.emplace();
    for (const Figure& figure : instant.glimpse.figures) {
        Combatant& unit = situation.units.emplace_back(Combatant{.id = figure.id,
                                                                 .name = figure.name,
                                                                 .side = figure.side,
                                                                 .position = figure.position,
                                                                 .facing = figure.facing,
                                                                 .size = figure.size,
                                                                 .hp = figure.hp,
                                                                 .maxHp = figure.maxHp,
                                                                 .guarding = figure.isGuarding});
        if (const Combatant* known = setting.find(figure.id)) unit.vip = known->vip;
        for (const Index status : figure.statuses) {
            if (status < instant.pack->statuses().size()) unit.statuses.push_back({status});
        }
    }
    return situation;
}

}  // namespace foe
