#include <future>

#include "link/game_referee.h"
#include "support/c_game.h"
#include "support/fixtures.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// In its battles the medic decides once, and deals 20 damage. The enemies win on odd seeds.
struct RefereeingGame : CGame {
    std::shared_ptr<GameReferee> referee;

    RefereeingGame() : CGame(*ownPack("")) {
        const std::vector<const char*> encounters{"first", "second"};
        const auto def =
            sized(foe_link_def{.port = FOE_ANY_PORT, .encounters = arrayOf(encounters)});
        std::int32_t port = 0;
        must(foe_link_start(runtime, &def, &port, &error));
        referee =
            std::make_shared<GameReferee>(GameAddress{.port = static_cast<std::uint16_t>(port)});
    }

    Fight fight() const {
        return {.pack = referee->offer().pack, .game = GameFight{referee, "second", {0.25}}};
    }

    /// Plays what is asked for until told to stop. Gives how many battles were of another order.
    int serve(const std::stop_token& stop, bool ends = true) const {
        int strays = 0;
        while (!stop.stop_requested()) {
            auto wanted = sized<foe_batch_battle>();
            foe_batch_next(runtime, 10, &wanted, nullptr);
            if (wanted.ticket == 0) continue;
            const auto def = sized(foe_battle_def{.ticket = wanted.ticket});
            foe_battle* own = nullptr;
            foe_battle* again = nullptr;
            foe_battle_create(runtime, &def, &own, nullptr);
            if (foe_battle_create(runtime, &def, &again, nullptr) != FOE_BAD_ARGUMENT ||
                wanted.encounter != 1 || wanted.intelligence != 0.25)
                ++strays;
            const foe_array all = arrayOf(units);
            const foe_request request = requestFor();
            auto choice = sized<foe_choice>();
            const std::vector events{
                sized(foe_event{.kind = FOE_EVENT_DAMAGED, .unit = 1, .amount = 20})};
            const auto result = sized(foe_result{.unit = 3, .events = arrayOf(events)});
            foe_set_units(own, &all, nullptr);
            foe_decide(own, &request, &choice, nullptr);
            foe_report_result(own, &result, nullptr);
            if (ends)
                foe_report_end(own, wanted.seed % 2 == 1 ? FOE_WINNER_ENEMIES : FOE_WINNER_PARTY,
                               nullptr);
            foe_battle_destroy(own);
        }
        return strays;
    }
};

}  // namespace

class BatchesTest : public QObject {
    Q_OBJECT

private slots:
    void aGameOnSeveralThreadsPlaysEachBattleOnceAtTheIntelligenceAskedFor() {
        RefereeingGame game;
        std::atomic<int> strays = 0;
        std::vector<Winner> winners;
        Tally tally;
        Situation opening;
        {
            const auto serve = [&](const std::stop_token& stop) { strays += game.serve(stop); };
            const std::array<std::jthread, 3> threads{std::jthread(serve), std::jthread(serve),
                                                      std::jthread(serve)};
            opening = game.referee->openingOf(game.fight());
            tally = runBatch(game.fight(), {100, 6, 0, 10}, {.ended = [&](const BattleEnding& one) {
                                 winners.push_back(one.winner);
                             }});
        }
        QVERIFY(strays == 0 && tally.battles == 100 && winners.size() == 100);
        for (std::uint64_t i = 0; i < winners.size(); ++i)
            QCOMPARE(winners[i] == Winner::Enemies, battleSeed(6, 11 + i) % 2 == 1);
        QVERIFY(tally.partyDamage.sum == 2000 && tally.units.at(3).damageDealt == 2000);
        QVERIFY(opening.find(3)->mind.intelligence == 0.25 &&
                opening.find(1)->mind.intelligence == 1);
        // The game's own battle has felt none of it.
        QCOMPARE(std::string(game.decide().action), "bolt");
    }

    void aBattleThatTheGameGivesUpFailsTheBatch() {
        const RefereeingGame game;
        const std::jthread thread([&](const std::stop_token& stop) { game.serve(stop, false); });
        FOE_CONTAINS(failureOf([&] { runBatch(game.fight(), {5}); }),
                     "destroyed before foe_report_end");
    }

    void aBatchThatNobodyPlaysCanBeCancelled() {
        const RefereeingGame game;
        std::stop_source stop;
        auto batch = std::async(std::launch::async, [&] {
            return runBatch(game.fight(), {5}, {.stop = stop.get_token()});
        });
        auto wanted = sized<foe_batch_battle>();
        foe_batch_next(game.runtime, 60'000, &wanted, nullptr);
        stop.request_stop();
        QVERIFY(wanted.ticket != 0 && batch.get().battles == 0);
    }
};

FOE_TEST(BatchesTest)
#include "batches_test.moc"
