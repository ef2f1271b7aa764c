#include <future>

#include <QTemporaryDir>

#include "link/game_link.h"
#include "log/log_source.h"
#include "log/log_writer.h"
#include "support/c_game.h"
#include "support/plain_profile.h"
#include "support/test.h"
#include "trace/socket.h"

using namespace foe;
using namespace foe::test;
using namespace std::chrono_literals;

namespace {

using LinkStatus = GameLink::Status;
constexpr int kPatience = 60'000;

struct LinkedGame : CGame {
    std::uint16_t port = 0;
    QTemporaryDir folder;

    explicit LinkedGame(const std::string& profile = "", foe_link_def def = {},
                        std::size_t queueBytes = 0)
        : CGame(*ownPack(profile), queueBytes) {
        listen(def);
    }

    void listen(foe_link_def def) {
        def = sized(def);
        if (def.port == 0) def.port = FOE_ANY_PORT;
        std::int32_t opened = 0;
        must(foe_link_start(runtime, &def, &opened, &error));
        port = static_cast<std::uint16_t>(opened);
    }
    foe_recording recording() const {
        auto now = sized<foe_recording>();
        foe_get_recording(runtime, &now, nullptr);
        return now;
    }
    bool isPaused() const { return foe_is_paused(runtime) != 0; }
    std::filesystem::path logFile() const { return folder.filePath("live.foelog").toStdString(); }
};

struct Studio : GameLink {
    explicit Studio(const LinkedGame& game, const std::string& token = {})
        : GameLink({.port = game.port, .token = token}, game.logFile()) {
        await([](const LinkStatus& now) { return now.pack || now.phase == Phase::Failed; });
    }

    void await(const std::function<bool(const LinkStatus&)>& isWanted) const {
        if (!waitFor(std::chrono::milliseconds(kPatience), isWanted))
            throw Failure("It waited in vain.");
    }
    /// The game's refusal, or "" if it took it.
    std::string answerTo(FrameType type) {
        for (int waited = 0; waited < kPatience; ++waited, std::this_thread::sleep_for(1ms)) {
            for (const Reply& reply : takeReplies()) {
                if (reply.to == type) return reply.refusal;
            }
        }
        return "no answer";
    }
    std::string breakOn(Breakpoint::Kind kind, const std::string& text) {
        setBreakpoints({{kind, text}});
        return answerTo(FrameType::Breakpoints);
    }
};

Socket greet(const LinkedGame& game, const std::string& bytes = frameOf(Greeting())) {
    Socket socket = valueOrThrow(Socket::connect("127.0.0.1", game.port, 10s));
    socket.send(bytes);
    return socket;
}

std::string readToTheEnd(Socket socket) {
    std::string bytes;
    while (socket.wait(60s)) socket.receive(bytes, SIZE_MAX);
    return bytes;
}

std::string patchWith(const std::string& profile) {
    return writeJsonLine(
        json("{'format': 'foecraft.pack', 'format_version': 1, 'assets': {'profiles': {'p': {" +
             profile + "}}}}"));
}

}  // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void aLateJoinerGetsTheAssetsAndThenEveryDecisionWithItsResult() {
        LinkedGame game;
        game.decide();
        const Studio studio(game);
        QCOMPARE(studio.status().game.game, "Test game");
        game.decide(3);
        game.decide(4);
        game.report(3, {sized(foe_event{.kind = FOE_EVENT_DAMAGED, .unit = 2, .amount = 29})});
        game.report(4, {}, "it slipped");
        const LogSource log(game.logFile());
        QTRY_VERIFY_WITH_TIMEOUT((log.refresh(), log.decisionCount() == 2 && log.step(2).hasResult),
                                 kPatience);
        QCOMPARE(log.step(1).chosen()->label, "Bolt → Mage");
        QCOMPARE(log.step(1).result.at(0).amount, 29);
        QCOMPARE(log.step(2).refusal, "it slipped");
        QCOMPARE(log.rows(2, 2).at(0).flags, LogRow::Refused);
    }

    void aPushChangesTheNextDecisionAndAnInvalidOneIsRefused() {
        LinkedGame game;
        Studio studio(game);
        studio.push(patchWith("'weights': {'healing': 9}"));
        QCOMPARE(studio.answerTo(FrameType::Push), "");
        QCOMPARE(game.decide().action, "mend");
        for (const auto& [profile, reason] :
             {std::pair{"'weights': {'damage': 1e9}", "weights.damage"},
              {"'rules': [{'id': 'r', 'abilities': ['mnd']}]", "Did you mean \"mend\""}}) {
            studio.push(patchWith(profile));
            FOE_CONTAINS(studio.answerTo(FrameType::Push), reason);
            QCOMPARE(game.decide().action, "mend");
        }
        studio.push("not JSON");
        FOE_CONTAINS(studio.answerTo(FrameType::Push), "not a Foecraft pack");
    }

    void eachKindOfBreakpointPausesOnItsDecisionAlone() {
        using Kind = Breakpoint::Kind;
        LinkedGame game(
            "'rules': [{'id': 'aid', 'abilities': ['mend'], 'conditions': [{'kind': 'health', "
            "'who': 'ally', 'value': 0.3}]}],"
            "'phases': [{'id': 'low', 'hp_below': 0.5}]");
        Studio studio(game);
        studio.answerTo(FrameType::Breakpoints);
        const auto pausesOnlyAfter = [&](Kind kind, const std::string& text,
                                         const std::function<void()>& change) {
            QCOMPARE(studio.breakOn(kind, text), "");
            game.decide();
            QVERIFY(!game.isPaused());
            change();
            game.setUnits();
            std::uint32_t cues = 0;
            game.must(foe_advance_phases(game.battle, 3, &cues, &game.error));
            game.decide();
            QVERIFY(game.isPaused());
            studio.await([&](const LinkStatus& now) {
                return now.state.cause.find(text) != std::string::npos;
            });
            studio.control(Control::Verb::Resume);
            studio.await([](const LinkStatus& now) { return !now.state.isPaused; });
        };
        pausesOnlyAfter(Kind::Unit, "nurse", [&] { game.units[2].name = "Nurse"; });
        pausesOnlyAfter(Kind::Ability, "slash", [&] { game.options[0].damage = 50; });
        pausesOnlyAfter(Kind::Formula, "b.hp < 90", [&] { game.units[0].hp = 80; });
        pausesOnlyAfter(Kind::Rule, "aid", [&] { game.units[3].hp = 10; });
        pausesOnlyAfter(Kind::Phase, "low", [&] { game.units[2].hp = 40; });
        FOE_CONTAINS(studio.breakOn(Kind::Rule, "aide"), "Did you mean \"aid\"");
    }

    void aPauseAndAnOverrideEndWhenTheStudioGoes() {
        LinkedGame game("'rules': [{'id': 'dull', 'to': 0.2, 'abilities': ['mend']}]");
        {
            Studio studio(game);
            studio.setOverride(0.1);
            studio.control(Control::Verb::Pause);
            studio.await([](const LinkStatus& now) { return now.state.isPaused; });
            QVERIFY(game.isPaused());
            QCOMPARE(game.decide().action, "mend");
        }
        QTRY_VERIFY_WITH_TIMEOUT(!game.isPaused(), kPatience);
        QCOMPARE(game.decide().action, "bolt");
    }

    void aStudioThatFallsSilentLosesItsPause() {
        const LinkedGame game("", {.patience_milliseconds = 300});
        Socket silent = greet(game, frameOf(Greeting()) + frameOf(Control{Control::Verb::Pause}));
        const std::string heard = readToTheEnd(std::move(silent));
        FOE_CONTAINS(heard, frameOf(GameState{.isPaused = true}));
        QTRY_VERIFY_WITH_TIMEOUT(!game.isPaused(), kPatience);
    }

    void theStudioConnectsAgainWithItsBreakpointsAndGoesOnWithTheLog() {
        auto game = std::make_unique<LinkedGame>();
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("a.foelog").toStdString();
        const std::uint16_t port = game->port;
        GameLink studio({.port = port}, file);
        studio.setBreakpoints({{Breakpoint::Kind::Unit, "Medic"}});
        for (int run = 1; run <= 2; ++run) {
            QTRY_VERIFY_WITH_TIMEOUT(
                studio.status().connections == run && (game->decide(), game->isPaused()),
                kPatience);
            game.reset();
            QTRY_COMPARE_WITH_TIMEOUT(studio.status().phase, GameLink::Phase::Calling, kPatience);
            if (run == 1) game = std::make_unique<LinkedGame>("", foe_link_def{.port = port});
        }
        const LogSource log(file);
        QCOMPARE(log.battleCount(), 2U);
        QCOMPARE(log.step(log.decisionCount()).battle, 2U);
    }

    void fiveHundredAgentsNeverWaitForAStudioThatStopsReading() {
        LinkedGame game("", {.buffer_bytes = 100'000, .patience_milliseconds = 10 * kPatience},
                        2'000'000);
        for (foe_unit_id id = 5; id <= 500; ++id)
            game.units.push_back(sized(foe_unit{.id = id, .side = id % 2, .hp = 9, .max_hp = 9}));
        game.setUnits();
        Socket deaf = greet(game);
        QTRY_VERIFY_WITH_TIMEOUT(game.recording().is_connected != 0, kPatience);
        // Nobody reads until all of them have decided, so a game that waited would never get there.
        constexpr std::uint64_t kDecisions = 1500;
        for (std::uint64_t i = 0; i < kDecisions; ++i)
            game.decide(static_cast<foe_unit_id>(i % 500 + 1));
        game.must(foe_trace_flush(game.runtime, &game.error));
        const foe_recording counts = game.recording();
        QVERIFY(counts.decisions == kDecisions && counts.dropped > 0);

        std::future<std::string> bytes =
            std::async(std::launch::async, readToTheEnd, std::move(deaf));
        game.must(foe_link_stop(game.runtime, &game.error));
        LogWriter writer(game.logFile(), LogWriter::Growth::AtOnce);
        writer.add(bytes.get());
        writer.finish();
        const LogSource log(game.logFile());
        QCOMPARE(log.facts().dropped, counts.dropped);
        QCOMPARE(log.decisionCount() + log.facts().dropped, kDecisions);
        QCOMPARE(log.step(log.decisionCount()).record.situation.units.size(), 500U);
    }

    void battlesOnSeveralThreadsShareOneLinkWhileProfilesArePushed() {
        LinkedGame game;
        Studio studio(game);
        constexpr std::uint64_t kEach = 300;
        const auto play = [&game] {
            foe_battle* battle = nullptr;
            foe_battle_create(game.runtime, nullptr, &battle, nullptr);
            const foe_array units = arrayOf(game.units);
            foe_set_units(battle, &units, nullptr);
            for (std::uint64_t i = 0; i < kEach; ++i) {
                const foe_request request = game.requestFor();
                const auto result = sized(foe_result{.unit = 3});
                auto choice = sized<foe_choice>();
                foe_decide(battle, &request, &choice, nullptr);
                foe_report_result(battle, &result, nullptr);
                std::this_thread::sleep_for(200us);
            }
            foe_battle_destroy(battle);
        };
        const LogSource log(game.logFile());
        {
            const std::array threads{std::jthread(play), std::jthread(play), std::jthread(play)};
            for (int i = 1; i <= 5; ++i) {
                studio.push(patchWith("'weights': {'healing': " + std::to_string(i) + "}"));
                QCOMPARE(studio.answerTo(FrameType::Push), "");
                log.refresh();
            }
        }
        QTRY_VERIFY_WITH_TIMEOUT(
            (log.refresh(), log.decisionCount() == 3 * kEach && log.step(3 * kEach).hasResult),
            kPatience);
        for (std::uint64_t battle = 2; battle <= 4; ++battle)
            QCOMPARE(log.rows(1, 3 * kEach, battle).size(), kEach);
        for (std::uint64_t number = 1; number <= 3 * kEach; number += 7)
            QVERIFY(log.step(number).hasResult);
    }

    void aTokenAndAVersionAreChecked() {
        LinkedGame game("", {.token = "sesame"});
        FOE_CONTAINS(Studio(game).status().trouble, "needs a token");
        FOE_CONTAINS(Studio(game, "sesam").status().trouble, "token is wrong");
        QVERIFY(!exists(game.logFile()));
        FOE_CONTAINS(readToTheEnd(greet(
                         game, frameOf(Greeting{.oldest = 8, .newest = 9, .token = "sesame"}))),
                     "runtime is too old");
        FOE_CONTAINS(readToTheEnd(greet(
                         game, frameOf(Greeting{.oldest = 0, .newest = 0, .token = "sesame"}))),
                     "Foecraft is too old");
        const Studio first(game, "sesame");
        QCOMPARE(first.status().phase, GameLink::Phase::Connected);
        FOE_CONTAINS(Studio(game, "sesame").status().trouble, "Another studio");
        FOE_CONTAINS(failureOf([&] { game.listen({.address = "127.0.0.2"}); }), "needs a token");
    }

    void strangersAndUnknownFramesDoNoHarm() {
        const LinkedGame game;
        QCOMPARE(readToTheEnd(greet(game, "GET / HTTP/1.1\r\n" + std::string(5000, 'x'))), "");
        Socket studio = greet(
            game, frameOf(Greeting()) + "\x63\x03xyz" + frameOf(Control{Control::Verb::Pause}));
        QTRY_VERIFY_WITH_TIMEOUT(game.isPaused(), kPatience);
        studio.send("\x42\xff\xff\xff\x7f");
        QTRY_VERIFY_WITH_TIMEOUT(!game.isPaused() && game.recording().is_connected == 0, kPatience);
    }
};

FOE_TEST(LinkTest)
#include "link_test.moc"
