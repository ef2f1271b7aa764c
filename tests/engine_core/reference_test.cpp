#include "battle/reference.h"

#include "base/json.h"
#include "support/c_game.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

class ReferenceTest : public QObject {
    Q_OBJECT

    static std::string faultOf(const Pack& pack, const std::string& reference) {
        return describe(checkReference(pack, reference).problems());
    }

private slots:
    void aPackWithNoEncounterStillHasThreeDecisionsAtTwoIntelligences() {
        const PackPtr pack = ownPack();
        const std::string reference = referenceOf(*pack);
        CGame game(*pack);
        std::uint32_t agreed = 0;
        game.must(foe_check_reference(game.runtime, reference.data(), reference.size(), &agreed,
                                      &game.error));
        QCOMPARE(agreed, 6 * pack->ids(Domain::Profile).size());
    }

    void everyModeIsTried() {
        const std::string reference = referenceOf(*sampleFight("mirror").pack);
        for (const std::string mode : {"turn", "atb", "grid", "free"})
            FOE_CONTAINS(reference, "\"mode\": \"" + mode);
    }

    void aScoreThatIsOffByOneBitIsFound() {
        const PackPtr pack = ownPack();
        Value document = valueOrThrow(parseJson(referenceOf(*pack)));
        Value trial = document["trials"].items().back();
        std::vector<Value> decisions = trial["decisions"].items();
        Value& score = decisions[1].items().back();
        score = std::nextafter(score.number(), 9.0);
        trial.set("decisions", Value::list(decisions));
        document.set("trials", Value::list({trial}));
        FOE_CONTAINS(faultOf(*pack, writeJson(document)), "decision 2 should be");
    }

    void whatProvesNothingIsRefusedWithItsCause() {
        const PackPtr pack = ownPack();
        const std::string reference = referenceOf(*pack);
        const auto faultWith = [&](const char* key, const Value& value) {
            Value document = valueOrThrow(parseJson(reference));
            document.set(key, value);
            return faultOf(*pack, writeJson(document));
        };
        FOE_CONTAINS(faultOf(*ownPack("'weights': {'damage': 2}"), reference), "another pack");
        FOE_CONTAINS(faultOf(*pack, reference.substr(0, 200)), "cannot be read");
        FOE_CONTAINS(faultWith("brain_version", 99), "brain version 99");
        FOE_CONTAINS(faultWith("format_version", 99), "too new");
        FOE_CONTAINS(faultWith("trials", Value::list()), "no reference decisions");
    }
};

FOE_TEST(ReferenceTest)
#include "reference_test.moc"
