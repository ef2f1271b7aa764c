// What games and the simulator record, and what the link carries.

#include <fstream>

#include "balance/study_document.h"
#include "base/json.h"
#include "explain/what_if.h"
#include "fuzz/targets.h"
#include "io/failure.h"
#include "log/narration.h"
#include "log/opening_logs.h"
#include "log/playback.h"
#include "project/fight_request.h"
#include "tally/tally_document.h"
#include "trace/breakpoints.h"
#include "trace/trace_file.h"

namespace foe::fuzz {
namespace {

/// All modes use the same assets.
Fight duelIn(Mode mode) {
    return prepareFight(projectFrom("sample"), {.encounter = "mirror",
                                                .party = {{"knight", "mage"}},
                                                .enemies = {{"shaman", "ashen_queen"}},
                                                .mode = mode});
}

const PackPtr& duelPack() {
    static const PackPtr pack = duelIn(Mode::Grid).pack;
    return pack;
}

/// The first few frames of a battle, and its last.
std::string framesIn(Mode mode, int decisions) {
    const std::string timeline = replayBattle(duelIn(mode), 1, 1).timeline;
    std::string kept;
    std::string_view rest = timeline;
    while (const std::optional<Frame> frame = takeFrame(rest)) {
        decisions -= frame->type == FrameType::Decision ? 1 : 0;
        if (decisions >= 0 || rest.empty()) kept += frame->bytes;
    }
    return kept;
}

/// What the debugger does with a decision that is selected.
void show(const Step& step) {
    for (const std::vector<Event>* events : {&step.earlier, &step.result, &step.later}) {
        for (const Event& event : *events) narrate(step, event);
    }
    for (const ScoredOption& option : step.record.options) {
        for (const Outcome& outcome : option.outcomes) narrate(step, outcome);
        for (const TermValue& term : option.terms) termLabel(term);
    }
    profileName(step);
    situationAfter(step);
    if (step.chosen() != nullptr) routeOf(step, step.chosen()->intent);
    const Dilemma dilemma = dilemmaOf(step);
    Brain brain(*step.pack);
    dilemma.decide(brain);
    toDocument(*step.pack, dilemma.moment);
}

void show(const Reel& reel) {
    if (reel.stills.empty()) return;
    situationAt(reel.at(static_cast<double>(reel.stills.back().glimpse.tick) - 0.5), Situation());
}

Seeds frameSeeds() {
    const std::string link =
        frameOf(Greeting{.token = "t"}) + frameOf(Control{Control::Verb::Step}) +
        frameOf(Override{0.5}) +
        frameOf(Push{R"({"profiles": {"balanced": {"weights": {"kill": 2}}}})"}) +
        frameOf(
            Breakpoints{{{Breakpoint::Kind::Formula, "a.hp < 9"}, {Breakpoint::Kind::Unit, "2"}}}) +
        frameOf(BatchOrder{.staging = {.swaps = {{true, "", "balanced"}}}}) +
        frameOf(BatchOffer{{"camp"}}) + frameOf(GameState{true, "why", 1}) +
        frameOf(Reply{FrameType::Push, "no"}) +
        frameOf(BatchResults{
            .winners = "pe",
            .tally = writeJsonLine(toDocument(runBatch(duelIn(Mode::Grid), {.battles = 2})))});
    return {framesIn(Mode::Turn, 1), framesIn(Mode::Atb, 2),    framesIn(Mode::Grid, 2),
            framesIn(Mode::Free, 1), framesIn(Mode::Action, 3), link};
}

template <class... Records>
bool readsAsOneOf(const Frame& frame) {
    return (readFrame<Records>(frame) || ...);
}

bool takeFrames(std::string_view input) {
    const Pack& pack = *duelPack();
    bool isRead = false;
    std::string_view rest = input;
    while (const std::optional<Frame> frame = takeFrame(rest)) {
        isRead |= readsAsOneOf<DecisionRow, Hello, RevisionPart, BattleBegan, BattleEnded, Dropped,
                               Adapted, Remark, GameState, Reply, Greeting, Control, Override,
                               BatchOffer, BatchOrder>(*frame);
        if (const auto push = readFrame<Push>(*frame)) (void)pack.patched(push->assets);
        if (const auto breakpoints = readFrame<Breakpoints>(*frame)) {
            const Tripwires tripwires(pack, breakpoints->list);
        }
        if (const auto results = readFrame<BatchResults>(*frame))
            tallyFrom(valueOrThrow(parseJson(results->tally)), pack);
    }
    for (std::uint64_t position = 0; position < 3; ++position) {
        if (const std::optional<Step> step = readStep(input, position, duelPack())) show(*step);
    }
    ReelMaker maker(1, 0);
    maker.add(input, duelPack());
    show(maker.finish());
    return isRead;
}

Seeds traceSeeds() {
    const std::string start =
        traceHeader() + frameOf(Hello{.game = "Game"}) + std::string(kPackMark);
    const std::string end = frameOf(Dropped{3}) + frameOf(Adapted{1}) + frameOf(Remark{"note"});
    return {start + framesIn(Mode::Turn, 3) + end, start + framesIn(Mode::Grid, 2) + end,
            start + framesIn(Mode::Action, 3) + end};
}

bool browse(std::string_view bytes) {
    const std::filesystem::path file = scratchFolder() / "input.foetrace";
    std::ofstream(file, std::ios::binary) << bytes;
    const LogPtr log = openLog(file);
    const std::uint64_t last = std::min<std::uint64_t>(log->decisionCount(), 4);
    log->facts();
    log->difficultyHistory();
    for (const WorldSummary& world : log->worlds()) show(log->reelAround(world.battle, 0));
    if (last == 0) return false;
    narrate(log->battle(1));
    log->marks(1, last, 0);
    log->find({.text = "a"}, 1, last);
    for (const LogRow& row : log->rows(1, last)) choiceText(row);
    const Step step = log->step(last);
    show(step);
    show(log->reel(last, 1, last));
    rescore(*log, {});
    return true;
}

bool takeTrace(std::string_view input) {
    static const std::string revision = [] {
        std::string frames;
        appendRevision(frames, *duelPack());
        return frames;
    }();
    std::string bytes(input);
    if (const std::size_t at = bytes.find(kPackMark); at != std::string::npos)
        bytes.replace(at, kPackMark.size(), revision);
    return browse(bytes);
}

Seeds runSeeds() {
    Study study{.battles = 3};
    study.series.push_back({.label = "Duel", .fight = duelIn(Mode::Turn), .points = evenPoints(2)});
    playStudy(study, 1);
    return {writeJsonLine(toDocument(study))};
}

bool takeRun(std::string_view input) {
    const Study study = studyFrom(valueOrThrow(parseJson(input)), "run");
    if (study.isHeatMap()) heatMapOf(study);
    toDocument(study);
    return true;
}

}  // namespace

std::vector<Target> recordTargets() {
    return {{"frames", frameSeeds, takeFrames},
            {"trace", traceSeeds, takeTrace},
            {"run", runSeeds, takeRun}};
}

}  // namespace foe::fuzz
