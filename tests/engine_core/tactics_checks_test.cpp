#include <climits>

#include "assets/validate.h"
#include "brain/script.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The warnings about some assets, one to a line.
std::string warningsOf(const std::string& assets) {
    return describe(Validator(packOf(assets)->assets()).checkAll());
}

std::string profileWith(const std::string& fields) {
    return "'profiles': {'p': {" + fields + "}, 'boss': {'phases': [{'id': 'own', 'turn': 1}]}}";
}

std::string ruleIf(const std::string& condition) {
    return "'rules': [{'id': 'r', 'action': 'wait', 'conditions': [{" + condition + "}]}]";
}

/// A lich with some fields, and abilities that summon it or an imp which summons it.
std::string lichWith(const std::string& fields) {
    return "'abilities': {'clone': {'effects': [{'kind': 'summon', 'summon': {'unit': 'lich'}}]},"
           "'call': {'effects': [{'kind': 'summon', 'summon': {'unit': 'imp'}}]},"
           "'rite': {'sequence': [{'ability': 'clone'}]}}, 'items': {'urn': {'ability': 'clone'}},"
           "'profiles': {'vain': {'abilities': ['clone']}, 'split': {'phases': [{'id': 'a', "
           "'turn': 2, 'then': {'summons': [{'unit': 'lich'}]}}]}, 'learns': {'phases': [{'id': "
           "'a', 'turn': 2, 'then': {'gain_abilities': ['clone']}}]}, 'turns': {'phases': [{'id': "
           "'a', 'turn': 2, 'then': {'profile': 'vain'}}]}},"
           "'units': {'imp': {'abilities': ['clone']}, 'lich': {" +
           fields + "}}";
}

struct Fault {
    void (*cause)(OwnGame& game);
    std::string message;
};

void expectFaults(const std::vector<Fault>& faults) {
    const PackPtr pack = ownPack("'phases': [{'id': 'a', 'turn': 1}]");
    QVERIFY(!situationFault(*pack, slashOrBolt().situation));
    for (std::size_t i = 0; i < faults.size(); ++i) {
        const Situation situation = changed(slashOrBolt(), faults[i].cause).situation;
        FOE_CONTAINS(situationFault(*pack, situation).value_or("row " + std::to_string(i)),
                     faults[i].message);
    }
}

}  // namespace

class TacticsChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aDoubtfulProfileGetsAWarningAtItsField() {
        const std::string rage = "'phases': [{'id': 'rage', 'turn': 2}], ";
        const std::vector<std::pair<std::string, std::string>> warned{
            {ruleIf("'kind': 'health', 'value': 30"),
             "rules.0.conditions.0.value: A share runs from 0 to 1"},
            {ruleIf("'kind': 'any_of', 'conditions': [{'kind': 'health', 'value': [0, 2]}]"),
             "rules.0.conditions.0.conditions.0.value: A share"},
            {ruleIf("'kind': 'any_of'"), "rules.0.conditions.0.conditions: It never holds"},
            {rage + ruleIf("'kind': 'phase', 'name': 'rag'"),
             "conditions.0.name: The profile has no phase " + inQuotes("rag") + ". Did you mean"},
            {"'rules': [{'id': 'r', 'action': 'wait', 'from': 0.6, 'to': 0.5}]",
             "rules.0.from: The rule never applies"},
            {"'phases': [{'id': 'a', 'turn': 1, 'rules': [{'id': 'r'}]}]",
             "phases.0.rules.0.abilities: The rule does nothing"},
            {"'phases': [{'id': 'a'}]", "phases.0.hp_below: Nothing begins this phase"},
            {"'phases': [{'id': 'a', 'turn': 1, 'then': {'profile': 'boss'}}]",
             "phases.0.then.profile: The phases of " + inQuotes("boss") + " are not entered"},
            {"'phases': [{'id': 'a', 'hp_below': 0.3}, {'id': 'b', 'hp_below': 0.6}]",
             "phases.1.hp_below: Phases are entered in order"},
            {"'phases': [{'id': 'a', 'turn': 5}, {'id': 'b', 'turn': 2}]",
             "phases.1.turn: Phases are entered in order"},
            {ruleIf("'kind': 'intelligence', 'value': 50"), "value: Intelligence runs from 0 to 1"},
            {ruleIf("'kind': 'turn', 'is': 'multiple_of', 'value': 0"),
             "value: Nothing is a multiple of 0"},
            {ruleIf("'kind': 'has_tag', 'name': 'qeen'"), "name: No unit has the tag"},
            {ruleIf("'kind': 'equipped', 'name': 'axe'"), "name: No unit has the equipment"},
            {"'rules': [{'id': 'r', 'action': 'tag', 'tag': 'magicl'}]",
             "tag: No ability has the tag"},
            {"'rules': [{'id': 'r', 'action': 'wait', 'bonus': 0.5}]", "bonus: It is not used"}};
        for (const auto& [fields, warning] : warned) {
            const std::string warnings = warningsOf(profileWith(fields));
            FOE_CONTAINS(warnings, "profiles/p.json");
            FOE_CONTAINS(warnings, warning);
        }
    }

    void aBeatWarnsOfAnAbsentUnitAndOfMoreSummonsThanMayJoin() {
        const auto withBeat = [](const std::string& fields) {
            return warningsOf(
                "'units': {'imp': {}, 'orc': {}}, 'encounters': {'e': {'party': [{'unit': 'imp'}], "
                "'enemies': [{'unit': 'orc'}], 'beats': [{'id': 'b', " +
                fields + "}]}}");
        };
        QCOMPARE(withBeat("'unit': 'orc', 'then': {'summons': [{'unit': 'imp', 'count': 4}]}"), "");
        FOE_CONTAINS(withBeat("'unit': 'imp'"), "beats.0.unit: The beat never plays");
        FOE_CONTAINS(withBeat("'then': {'summons': [{'unit': 'imp', 'count': 6}]}"),
                     "At most 4 of these 6 will join");
    }

    void aSoundProfileGetsNone() {
        const std::vector<std::string> sound{
            ruleIf("'kind': 'health', 'measure': 'amount', 'value': 30"),
            ruleIf("'kind': 'turn', 'value': 30"),
            "'phases': [{'id': 'a', 'allies_down': 1}], " +
                ruleIf("'kind': 'phase', 'who': 'ally', 'name': 'own'"),
            "'phases': [{'id': 'a', 'unskippable': true, 'then': {'profile': 'balanced'}}]",
            "'policy': 'royal_guard'"};
        for (const std::string& fields : sound) QCOMPARE(warningsOf(profileWith(fields)), "");
    }

    void anIdUsedTwiceIsAnError() {
        const std::vector<std::pair<std::string, std::string>> refused{
            {profileWith("'scorers': [{'id': 'x'}, {'id': 'x'}]"), "scorers.1.id"},
            {profileWith("'phases': [{'id': 'x'}, {'id': 'x'}]"), "phases.1.id"},
            {profileWith("'rules': [{'id': 'x'}], 'phases': [{'id': 'a', 'rules': [{'id': 'x'}]}]"),
             "phases.0.rules.0.id"},
            {"'encounters': {'e': {'beats': [{'id': 'x'}, {'id': 'x'}]}}", "beats.1.id"}};
        for (const auto& [assets, path] : refused) {
            FOE_CONTAINS(failureOf([&text = assets] { packOf(text); }),
                         path + ": The id " + inQuotes("x") + " is already in use");
        }
    }

    void aBeatsConditionsAreCheckedToo() {
        FOE_CONTAINS(warningsOf("'encounters': {'e': {'beats': [{'id': 'x', 'conditions': "
                                "[{'kind': 'health', 'value': 30}]}]}}"),
                     "beats.0.conditions.0.value: A share");
    }

    void aCycleOfSummonsIsNamedHoweverItComesAbout() {
        QCOMPARE(warningsOf(lichWith("")), "");
        FOE_CONTAINS(warningsOf(lichWith("'abilities': ['call']")),
                     "cycle: lich -> imp -> lich. At most 4 summoned units");
        for (const char* fields :
             {"'abilities': ['clone']", "'profile': 'vain'", "'profile': 'split'",
              "'profile': 'learns'", "'profile': 'turns'", "'abilities': ['rite']",
              "'items': {'urn': 1}"}) {
            FOE_CONTAINS(fields + warningsOf(lichWith(fields)), "cycle: lich -> lich.");
        }
    }

    void aCleanseOfAStatusThatIsNeverCleansedGetsAWarning() {
        FOE_CONTAINS(warningsOf("'statuses': {'curse': {'nature': 'fixed'}}, 'abilities': {'a': "
                                "{'effects': [{'kind': 'cleanse', 'status': 'curse'}]}}"),
                     "effects.0.status: It does nothing");
    }

    void aNumberThatIsNotFiniteIsRefusedInEveryField() {
        const std::string unit = "Unit 4 has a number that is not finite";
        const std::string option = "Option 2 has a number that is not finite";
        expectFaults({
            {[](OwnGame& game) { game.unit(4).committed = NAN; }, unit},
            {[](OwnGame& game) { game.unit(4).progress.lowestHp = NAN; }, unit},
            {[](OwnGame& game) { game.unit(4).charge = Charge{.worth = INFINITY}; }, unit},
            {[](OwnGame& game) { game.unit(4).statuses = {{.status = 0, .shield = NAN}}; }, unit},
            {[](OwnGame& game) { game.option(2).intent.position.z = NAN; }, option},
            {[](OwnGame& game) { game.situation.teamValues = {{.value = NAN}}; }, "team value"},
        });
        const PackPtr pack = ownPack();
        for (const auto field : {&Option::scarcity, &Option::chargeTurns, &Option::danger,
                                 &Option::cover, &Option::flanking}) {
            OwnGame game = slashOrBolt();
            game.option(2).*field = NAN;
            FOE_CONTAINS(situationFault(*pack, game.situation).value_or(""), option);
        }
        for (const auto field :
             {&Outcome::absorbed, &Outcome::revived, &Outcome::comboWorth, &Outcome::tauntChance,
              &Outcome::interruptChance, &Outcome::plainDamage, &Outcome::plainKillChance}) {
            Outcome outcome{4};
            outcome.*field = NAN;
            FOE_CONTAINS(situationFault(*pack, slashOrBolt({outcome}).situation).value_or(""),
                         option);
        }
    }

    void whatIsOutOfRangeIsRefused() {
        const std::string unknown = "Unit 4 refers to an asset that the pack does not have";
        const std::string count = "Unit 4 has a time or a count that is out of range";
        expectFaults({
            {[](OwnGame& game) { game.unit(4).mind.profile = 2; }, unknown},
            {[](OwnGame& game) { game.unit(4).progress.profile = 2; }, unknown},
            {[](OwnGame& game) { game.unit(4).charge = Charge{0}; }, unknown},
            {[](OwnGame& game) { game.unit(4).progress = {1, 2}; }, "past its last phase"},
            {[](OwnGame& game) { game.unit(4).progress.entered = 1; }, "past its last phase"},
            {[](OwnGame& game) { game.situation.encounter = 0; }, "The encounter"},
            {[](OwnGame& game) { game.situation.pacts = {{3, 9}}; }, "A pact names"},
            {[](OwnGame& game) { game.situation.pacts = {{kNobody, 3}}; }, "A pact names"},
            {[](OwnGame& game) { game.situation.pacts = {{3, 4, 2}}; }, "A pact names"},
            {[](OwnGame& game) { game.situation.pacts = {{3, 3}}; }, "two different units"},
            {[](OwnGame& game) { game.unit(4).committed = -1; }, "negative"},
            {[](OwnGame& game) { game.unit(4).charge = Charge{.worth = -1}; }, "negative"},
            {[](OwnGame& game) { game.unit(4).statuses = {{.status = 0, .shield = -1}}; },
             "negative"},
            {[](OwnGame& game) { game.unit(4).memory.turnsTaken = INT_MAX; }, count},
            {[](OwnGame& game) { game.unit(4).charge = Charge{.time = {INT_MAX, true}}; }, count},
            {[](OwnGame& game) { game.unit(4).statuses = {{0, {INT_MIN}}}; }, count},
        });
    }

    void unitsWithNoProfileAndLinksToUnknownUnitsAreHarmless() {
        const PackPtr pack = ownPack(
            "'rules': [{'id': 'r', 'abilities': ['bolt'], 'conditions': [{'kind': 'phase', 'who': "
            "'foe', 'name': 'a'}]}]");
        OwnGame game = slashOrBolt();
        for (Combatant& unit : game.situation.units) {
            unit.memory.lastTarget = unit.memory.teamFocus = unit.summoner = 99;
            unit.taunt = {99, {1}};
            unit.charge = Charge{.target = 99};
        }
        QCOMPARE(choiceOf(recordOf(*pack, game.situation, mindOf(*pack, "p"))), 1U);
        QVERIFY(Script(*pack).duePhases(game.situation).empty());
        QCOMPARE(hpFloor(*pack, game.unit(1)), 0.0);
    }
};

FOE_TEST(TacticsChecksTest)
#include "tactics_checks_test.moc"
