#include "balance/run_store.h"
#include "balance/study_document.h"
#include "log/database.h"
#include "project/study_request.h"
#include "report/report_files.h"
#include "support/fixtures.h"
#include "support/german_locale.h"
#include "support/logs.h"
#include "support/studies.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Study playedShard(Shard shard, std::uint64_t seed = 1) {
    Study study = planOf({sampleFight("ashen_court"), sampleFight()}, {0, 1}, {7, seed});
    study.shard = shard;
    playStudy(study);
    return study;
}

ShardFile fileOfShard(Shard shard, std::uint64_t seed = 1) {
    return {std::to_string(shard.index) + ".json",
            *parseJson(writeJson(toDocument(playedShard(shard, seed))))};
}

}  // namespace

class KeptRunsTest : public QObject {
    Q_OBJECT

private slots:
    void shardsMergeToTheSingleRunThoughSomeAreEmpty() {
        const Value whole = toDocument(playedShard({}));
        for (const std::uint64_t count : {1U, 3U, 9U}) {
            std::vector<ShardFile> shards;
            for (std::uint64_t index = count; index > 0; --index)
                shards.push_back(fileOfShard({index, count}));
            QVERIFY(toDocument(mergeShards(shards)) == whole);
        }
    }

    void shardsThatDoNotMakeOneRunAreRefused() {
        const auto faultOf = [](const std::vector<ShardFile>& shards) {
            return failureOf([&] { mergeShards(shards); });
        };
        const ShardFile first = fileOfShard({1, 2});
        FOE_CONTAINS(faultOf({first}), "Shard 2/2 is missing");
        FOE_CONTAINS(faultOf({first, first}), "Name each once");
        FOE_CONTAINS(faultOf({first, fileOfShard({2, 2}, 5)}), "2.json: It is not of the same run");
        for (const auto& [key, value, message] :
             {std::tuple{"format_version", Value(99), "too new"},
              {"format", "other", "not a Foecraft run"},
              {"series", Value::list({Value::object()}), "damaged"},
              {"shard", 3, "damaged"}}) {
            ShardFile damaged = first;
            damaged.document.set(key, value);
            FOE_CONTAINS(faultOf({damaged}), message);
        }
    }

    void aKeptRunComesBackWholeAndPlaysItsBattlesAgain() {
        const ScratchProject scratch;
        const RunStore store(scratch.path());
        QVERIFY(store.list().empty() && !exists(scratch.path() / ".foecraft"));
        Study study = studyOf(Project(scratch.path()), {"crypt_raid"}, 2, 4);
        study.battles = 2;
        playStudy(study);
        QCOMPARE(store.keep(study, "first"), 1U);
        remove_all(scratch.path() / "units");
        const Study kept = store.load(1);
        QVERIFY(toDocument(kept) == toDocument(study));
        QCOMPARE(runBatch(kept.series[0].fightAt(1), {2, 4}).hash,
                 study.series[0].points[1].tally.hash);
        QCOMPARE(scratch.read(".foecraft/.gitignore"), "*\n");

        store.remove(1);
        QCOMPARE(store.keep(study, "second"), 2U);
        QVERIFY(store.list().size() == 1 && store.list()[0].note == "second");
        FOE_CONTAINS(failureOf([&] { store.load(1); }), "There is no run 1");
    }

    void aFileOfRunsThatIsNotOursOrTooNewIsLeftAlone() {
        const ScratchProject scratch;
        const RunStore store(scratch.path());
        const Study study = playedShard({});
        store.keep(study, {});
        Database database(scratch.path() / ".foecraft/runs.sqlite", Database::Access::Mend, "runs");
        for (const auto& [change, message] : {std::pair{"PRAGMA user_version = 9", "too new"},
                                              {"PRAGMA application_id = 1", "not a Foecraft"}}) {
            database.execute(change);
            FOE_CONTAINS(failureOf([&] { store.keep(study, {}); }), message);
        }
        QCOMPARE(database.wholeNumber("SELECT count(*) FROM runs"), 1);
    }

    void aNameThatLooksLikeMarkupOrAFormulaStaysText() {
        const ScratchProject scratch;
        scratch.write(
            "profiles/odd.json",
            R"({"name": "=1+1", "phases": [{"id": "p", "name": "<b>=1+1", "turn": 99}]})");
        Project project(scratch.path());
        for (const char* asset : {"encounters/mirror", "units/knight", "abilities/strike"})
            edit(project, asset, "name", "'<b>=1+1'");
        std::vector studies{studyOf(project, {.encounter = "mirror", .enemyProfile = "odd"}, 2, 1),
                            matrixOf(project, {}, MatrixRows::Encounters, 2, 1)};
        addRival(studies[0], project, {"mirror"}, "<b>\",@1", 1);
        studies[0].battles = 50;
        studies[1].battles = 1;
        for (Study& study : studies) playStudy(study);

        const std::string html = htmlReportOf(studies);
        FOE_CONTAINS(html, "The phase &quot;&lt;b&gt;=1+1&quot; of =1+1 is never reached");
        for (const char* foreign : {"<b>", "<script", "src=", "href=", "url(", "http"})
            QVERIFY2(html.find(foreign) == std::string::npos, foreign);
        const std::string csv = csvReportOf(studies);
        FOE_CONTAINS(csv, "\r\n\"<b>=1+1 as =1+1\",\"'=1+1\",simulation,");
        FOE_CONTAINS(csv, ",\"<b>\"\",@1\",simulation,");

        const GermanLocale german;
        QVERIFY(htmlReportOf(studies) == html && csvReportOf(studies) == csv);
    }

    void aPlaytestGroupsItsEncountersBattlesByIntelligence() {
        std::string timeline;
        for (const auto& [encounter, level, battles] : {std::tuple{"crypt", 0.18, 3U},
                                                        {"crypt", 0.22, 1U},
                                                        {"crypt", 1.0, 2U},
                                                        {"mirror", 0.5, 1U}}) {
            for (std::uint64_t battle = 1; battle <= battles; ++battle)
                timeline +=
                    replayBattle(withIntelligence(sampleFight(encounter), kEnemySide, level), 1,
                                 battle)
                        .timeline;
        }
        const LogPtr log = logOf(sampleFight().pack, timeline);
        const Playtest playtest = playtestOf(*log, "log", "crypt");
        QVERIFY(playtest.points.size() == 2 && playtest.points[0].tally.battles == 4);
        FOE_COMPARE_NEAR(playtest.points[0].intelligence, 0.19, 1e-9);
        QCOMPARE(playtest.points[1].tally.enemyWins,
                 runBatch(withIntelligence(sampleFight("crypt"), kEnemySide, 1), {2}).enemyWins);
        const Playtest other = playtestOf(*log, "log", "ogre_throne");
        QVERIFY(other.label == "log (other fights)" && other.points.size() == 3);
    }
};

FOE_TEST(KeptRunsTest)
#include "kept_runs_test.moc"
