#include "trace/frames.h"

#include "log/step.h"
#include "support/own_options.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

std::string timelineOf(const DecisionRecord& record) {
    std::string timeline;
    appendDecision(timeline, 1, 0, record, true);
    return timeline;
}

std::string payloadOf(const DecisionRecord& record) {
    const std::string timeline = timelineOf(record);
    std::string_view rest = timeline;
    return std::string(takeFrame(rest)->payload);
}

std::optional<DecisionRecord> readDecision(const std::string& payload) {
    const auto frame = readFrame<DecisionFrame>({FrameType::Decision, payload});
    return frame ? std::optional(frame->record) : std::nullopt;
}

}  // namespace

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void everyDecisionOfABattleComesBack() {
        for (const char* encounter : {"mirror", "ashen_court", "witchs_mire", "bandit_hideout"}) {
            for (const DecisionRecord& record : decisionsOf(sampleFight(encounter), 2))
                QVERIFY(readDecision(payloadOf(record)) == record);
        }
    }

    void aGamesOwnOptionsComeBack() {
        const PackPtr pack = packOf("");
        OwnGame game;
        Option& option =
            game.offer({{3, 1.5, 0.25, 2, -3, 4, 5, 6, 7, 0.5, 0.75, symbolOf("ice"), 8, 0.1}},
                       ActionKind::Item, {symbolOf("holy")});
        OptionList& list = *game.situation.options;
        option = {~OptionId{0},
                  option.intent,
                  0.1,
                  2,
                  3,
                  4,
                  0.5,
                  6,
                  7,
                  7.5,
                  0.8,
                  0.9,
                  0.25,
                  0.35,
                  0.45,
                  option.outcomes,
                  option.tags,
                  list.addLabel("Éclair")};
        list.withheld.push_back({{}, Refusal::ByGame, 0, list.addLabel("silenced")});
        game.situation.tick = std::int64_t{1} << 40U;
        game.situation.units[2] = {.id = 3,
                                   .side = 7,
                                   .position = {-1.5, 3e9, 0.1},
                                   .facing = 2,
                                   .level = -1,
                                   .hp = 9,
                                   .maxHp = 9,
                                   .threat = 0,
                                   .exposure = 2.5,
                                   .committed = 1.5};
        game.situation.units[2].charge = {kNoIndex, 1, {2, true}, 4.5};
        game.situation.units[2].equipment = {symbolOf("axe")};
        game.situation.flags = {symbolOf("night")};
        game.situation.teamValues = {{7, symbolOf("morale"), -2}};
        game.situation.intelligenceSource = IntelligenceSource::Override;
        const DecisionRecord record =
            recordOf(*pack, game.situation, mindOf(*pack, "balanced"), ~0ULL);
        QVERIFY(readDecision(payloadOf(record)) == record);
    }

    void eventsComeBackAndUnknownFramesCanBePassedOver() {
        const std::vector<Event> events{
            {EventKind::Damaged, 2, 1, 7.5, 3, 4, true},
            {.kind = EventKind::Refused, .refusal = Refusal::CannotPay}};
        std::string timeline("\x63\x03xyz");
        appendFrame(timeline, ResultFrame{0, events});
        std::string_view rest = timeline;
        QVERIFY(takeFrame(rest)->payload == "xyz");
        const Frame frame = *takeFrame(rest);
        QVERIFY(frame.type == FrameType::Result && rest.empty());
        QVERIFY(readFrame<ResultFrame>(frame)->events == events);
        QVERIFY(readFrame<ResultFrame>(
                    {frame.type, std::string(frame.payload) + "from a later version"})
                    ->events == events);
    }

    void whatIsCutShortIsNeverRead() {
        const DecisionRecord record = decisionsOf(sampleFight(), 1).back();
        const std::string timeline = timelineOf(record);
        for (std::size_t size = 0; size < timeline.size(); ++size) {
            std::string_view cut(timeline.data(), size);
            QVERIFY(!takeFrame(cut));
        }
        const std::string payload = payloadOf(record);
        for (std::size_t size = 0; size < payload.size(); ++size)
            QVERIFY(!readDecision(payload.substr(0, size)));
    }

    void aDamagedDecisionIsRefusedOrStillSafeToReplay() {
        const Fight fight = sampleFight();
        const std::string whole = timelineOf(decisionsOf(fight, 1)[12]);
        Random random(1);
        Brain brain(*fight.pack);
        int refused = 0;
        const int trials = scaled(30'000);
        for (int trial = 0; trial < trials; ++trial) {
            std::string damaged = whole;
            damaged[random.next() % damaged.size()] = static_cast<char>(random.next());
            const std::optional<Step> step = readStep(damaged, 0, fight.pack);
            if (!step) {
                ++refused;
                continue;
            }
            const DecisionRecord& record = step->record;
            QVERIFY(std::isfinite(brain.decide(record.situation, record.mind, record.seed).score));
        }
        QVERIFY(refused > 0 && refused < trials);
    }

    void aRecordedMindThatCannotBeReplayedIsRefused() {
        const Fight fight = sampleFight();
        DecisionRecord record = decisionsOf(fight, 1).front();
        for (const Mind mind : {Mind{999, 0.5}, Mind{0, NAN}}) {
            record.mind = mind;
            QVERIFY(!readStep(timelineOf(record), 0, fight.pack));
        }
    }
};

FOE_TEST(FramesTest)
#include "frames_test.moc"
