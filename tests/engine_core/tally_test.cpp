#include "balance/batch.h"
#include "support/fixtures.h"
#include "support/test.h"
#include "tally/tally_document.h"

using namespace foe;
using namespace foe::test;

class TallyTest : public QObject {
    Q_OBJECT

private slots:
    void aTotalIsTheSameInAnyOrderWhereADoubleIsNot() {
        Random random(3);
        std::vector<double> amounts(1000);
        for (double& amount : amounts) amount = random.unit() * std::pow(10, random.die(15));
        Total forward;
        Total backward;
        double plainForward = 0;
        double plainBackward = 0;
        for (std::size_t i = 0; i < amounts.size(); ++i) {
            forward += amounts[i];
            plainForward += amounts[i];
            backward += amounts[amounts.size() - 1 - i];
            plainBackward += amounts[amounts.size() - 1 - i];
        }
        QVERIFY(plainForward != plainBackward && forward.high > 0);
        QVERIFY(forward.high == backward.high && forward.low == backward.low);
        FOE_COMPARE_NEAR(forward / plainForward, 1, 1e-12);
    }

    void partsAddUpToTheWholeInAnyOrder() {
        const Fight fight = sampleFight("ashen_court");
        Tally sum = runBatch(fight, {23, 5, 1, 17});
        sum.add(runBatch(fight, {1, 5, 1, 0}));
        sum.add(runBatch(fight, {16, 5, 1, 1}));
        QCOMPARE(writeJsonLine(toDocument(sum)),
                 writeJsonLine(toDocument(runBatch(fight, {40, 5}))));
    }

    void aDocumentGivesBackEveryFigureAndPassesOverNewOnes() {
        const Fight fight = sampleFight("ashen_court");
        const Tally tally = runBatch(fight, {.battles = 3});
        Value document = *parseJson(writeJsonLine(toDocument(tally)));
        document.set("of_a_later_version", 7);
        const Tally read = tallyFrom(document, *fight.pack).value();
        QVERIFY(toDocument(read) == toDocument(tally));
        QVERIFY(read.hash == tally.hash && read.units.size() == 7 && !read.phases.empty());
        QCOMPARE(static_cast<double>(read.partyDamage.squares),
                 static_cast<double>(tally.partyDamage.squares));
    }

    void aDamagedDocumentIsRefused() {
        const PackPtr pack = sampleFight().pack;
        QVERIFY(tallyFrom(json("{'battles': 1, 'draws': 1}"), *pack).has_value());
        for (const char* damaged :
             {"[]", "{'battles': 2, 'draws': 1}", "{'decisions': -1}", "{'decisions': 'x'}",
              "{'hash': 'xyz'}", "{'phases': [{'key': 999}]}", "{'profiles': [{'key': 999}]}"})
            QVERIFY2(!tallyFrom(json(damaged), *pack), damaged);
    }
};

FOE_TEST(TallyTest)
#include "tally_test.moc"
