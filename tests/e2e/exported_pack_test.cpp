#include "balance/batch.h"
#include "io/failure.h"
#include "project/fight_request.h"
#include "support/fixtures.h"
#include "support/process.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

class ExportedPackTest : public QObject {
    Q_OBJECT

private slots:
    void theRuntimeAloneMakesTheProjectsDecisions() {
        const ScratchProject scratch;
        Project project(scratch.path());
        edit(project, "profiles/balanced", "weights.tags.magical", "[0.1, -0.1]");
        project.save();
        QCOMPARE(runProgram(FOECRAFT_CLI, {"export", scratch.path(), "--target", "pack", "--out",
                                           scratch.beside("out")})
                     .status,
                 0);

        qputenv("FOECRAFT_EXTENSION", bundledExtension("example").c_str());
        std::map<std::string, FightRequest> requests;
        for (const auto& [id, encounter] : project.assets().encounters)
            requests[id] = {.encounter = id, .intelligence = 0.8};
        for (const auto& [name, mode] : {std::pair{"mirror:atb", Mode::Atb},
                                         {"mirror:grid", Mode::Grid},
                                         {"mirror:free", Mode::Free},
                                         {"mirror:action", Mode::Action}})
            requests[name] = {.encounter = "mirror", .mode = mode, .intelligence = 0.8};

        for (const auto& [name, request] : requests) {
            const Fight fight = prepareFight(project, request);
            std::vector<std::string> words{scratch.beside("out/emberfall.foepack"), name, "0.8"};
            std::string expected;
            for (std::uint64_t battle = 1; battle <= 10; ++battle) {
                const BattleSummary summary = replayBattle(fight, 1, battle).summary;
                words.push_back(std::to_string(summary.seed));
                expected += hashText(summary.result.hash) + "\n";
            }
            const Finished played = runProgram(FOECRAFT_PACK_PLAYER, words);
            QCOMPARE(played.error + played.out, expected);
        }
    }

    void aLoadedPackSavesToTheSameBytes() {
        const std::string bytes = sampleFight().pack->save();
        QVERIFY(valueOrThrow(Pack::load(bytes))->save() == bytes);
    }

    void aPackThatWasTamperedWithIsRefusedWithThePlace() {
        Value pack = valueOrThrow(parseJson(sampleFight().pack->save()));
        pack.find("assets")->find("abilities")->erase("cleave");
        FOE_CONTAINS(describe(Pack::load(writeJson(pack)).problems()),
                     "units/knight.json: abilities.1: There is no ability \"cleave\"");
    }
};

FOE_TEST(ExportedPackTest)
#include "exported_pack_test.moc"
