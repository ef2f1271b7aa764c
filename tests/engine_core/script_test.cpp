#include "battle/staging.h"
#include "io/failure.h"
#include "support/bout.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Three idle rounds in which the hero, 1, acts before the imps 2 and 3 and then the boss, 4.
Fight withBeats(const std::string& beats, const std::string& phases = "") {
    const PackPtr pack = packOf(
        "'rulesets': {'rules': {'max_rounds': 3, 'initiative': '-a.level'}},"
        "'profiles': {'boss': {'phases': [" +
        phases +
        "]}, 'calm': {}, 'late': {'phases': [{'id': 'last', 'turn': 1}]}},"
        "'statuses': {'angry': {'duration': 0}, 'dazed': {'duration': 1, 'disables': true}},"
        "'units': {'hero': {}, 'imp': {'level': 2}, 'boss': {'level': 3, 'profile': 'boss'}},"
        "'encounters': {'e': {'party': [{'unit': 'hero'}], 'enemies': [{'unit': 'imp', 'count': 2},"
        "{'unit': 'boss'}], 'flags': ['night'], 'party_values': {'hope': 2}, 'beats': [" +
        beats + "]}}");
    return {pack, valueOrThrow(stage(*pack, pack->assets().encounters.at("e"), 0))};
}

/// The ids of a battle's beats and phases as they played, with a dot for each turn taken.
std::string storyOf(const Fight& fight) {
    std::string story;
    for (const Event& event : Chronicle(*fight.pack, fight.opening).events) {
        if (event.kind == EventKind::Waited) story += '.';
        if (event.kind == EventKind::LostTurn) story += '_';
        if (event.kind == EventKind::PlayedBeat || event.kind == EventKind::EnteredPhase)
            story += fight.pack->scenes()[event.subject].owner->id;
    }
    return story;
}

}  // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void aGameWithItsOwnRulesIsToldAllThatAPhaseAsksInOrder() {
        const PackPtr pack = ownPack(
            "'phases': [{'id': 'rage', 'hp_below': 0.5, 'then': {'banner': 'Rage', 'line': 'Grr',"
            "'cinematic': 'roar', 'profile': 'balanced', 'second_wind': 0.6, 'gain_statuses': "
            "['strong'], 'lose_statuses': ['burning'], 'gain_abilities': ['bolt'], "
            "'lose_abilities': ['slash'], 'summons': [{'unit': 'knight', 'count': 2, "
            "'duration': 3}], 'flags': {'war': true}, 'team_values': {'fury': 4}}}]");
        OwnGame game;
        game.unit(1).mind = mindOf(*pack, "p");
        Script script(*pack);
        const std::span<const Cue> cues = script.duePhases(game.situation);

        using enum CueKind;
        using Told = std::tuple<CueKind, std::string_view, Index, double>;
        const std::vector<Told> expected{{Phase, "", 0, 0},
                                         {Cinematic, "roar", kNoIndex, 0},
                                         {Banner, "Rage", kNoIndex, 0},
                                         {Line, "Grr", kNoIndex, 0},
                                         {Profile, "balanced", 0, 0},
                                         {LoseStatus, "burning", 0, 0},
                                         {GainStatus, "strong", 1, 0},
                                         {LoseAbility, "slash", kNoIndex, 0},
                                         {GainAbility, "bolt", kNoIndex, 0},
                                         {SecondWind, "", kNoIndex, 60},
                                         {Summon, "", kNoIndex, 0},
                                         {Flag, "war", kNoIndex, 1},
                                         {TeamValue, "fury", kNoIndex, 4}};
        QCOMPARE(cues.size(), expected.size());
        for (std::size_t i = 0; i < cues.size(); ++i) {
            QVERIFY2(
                Told(cues[i].kind, cues[i].text, cues[i].subject, cues[i].amount) == expected[i],
                std::to_string(i).c_str());
            QCOMPARE(cues[i].unit, 1U);
        }
        const SummonRule& called = cues[10].summon;
        QVERIFY(called.unit == 1 && called.count == 2 && called.stay == Countdown{3});

        // Committing does the brain's part, and leaves HP, statuses and units to the game.
        Situation after = game.situation;
        after.units[0].mind.profile = 0;
        after.units[0].progress = {.profile = 1, .entered = 1};
        after.flags = {symbolOf("war")};
        after.teamValues = {{0, symbolOf("fury"), 4}};
        for (const Cue& cue : cues) commit(*pack, game.situation, cue);
        QVERIFY(game.situation == after);
        QVERIFY(script.duePhases(game.situation).empty());
    }

    void aGameThatKeepsToTheFloorIsToldOfTheUnskippablePhase() {
        const PackPtr pack = ownPack("'phases': [{'id': 'last', 'unskippable': true}]");
        OwnGame game;
        game.unit(1).mind = mindOf(*pack, "p");
        Script script(*pack);
        QVERIFY(script.duePhases(game.situation).empty());
        game.unit(1).hp = hpFloor(*pack, game.unit(1));
        QCOMPARE(script.duePhases(game.situation).size(), 1U);
    }

    void aSwapKeepsThePhasesUnlessTheNewProfileHasItsOwn() {
        Fight fight = withBeats("", "{'id': 'a', 'turn': 1}, {'id': 'b', 'turn': 2}");
        Combatant& boss = *fight.opening.find(4);
        boss.progress.entered = 1;
        const auto swapTo = [&](const char* profile) {
            swapProfile(*fight.pack, boss, mindOf(*fight.pack, profile).profile);
            return storyOf(fight);
        };
        QCOMPARE(swapTo("calm"), ".......b.....");
        QCOMPARE(boss.mind.profile, mindOf(*fight.pack, "calm").profile);
        QCOMPARE(swapTo("boss"), ".......b.....");
        QCOMPARE(swapTo("late"), "...last.........");
    }

    void beatsPlayOnceEachInOrderFromTheirRound() {
        QCOMPARE(storyOf(withBeats("{'id': 'c', 'round': 3}, {'id': 'a'}, {'id': 'b'}")),
                 "ab........c....");
    }

    void aBeatSeesTheEncountersFlagsAndValuesAndThoseThatBeatsSet() {
        const Fight fight = withBeats(
            "{'id': 'a', 'conditions': [{'kind': 'flag', 'name': 'night', 'not': true}]},"
            "{'id': 'b', 'conditions': [{'kind': 'team_value', 'team': 'other', 'name': 'hope',"
            "'is': 'equal', 'value': 5}], 'then': {'flags': {'night': false}}},"
            "{'id': 'c', 'round': 2, 'side': 'party', 'conditions': [{'kind': 'team_value',"
            "'name': 'hope', 'is': 'equal', 'value': 2}], 'then': {'team_values': {'hope': 5}}}");
        QCOMPARE(storyOf(fight), "....cba........");
    }

    void aBeatChangesEachUnitOfItsKindButSpeaksAndSummonsOnce() {
        const Fight fight = withBeats(
            "{'id': 'a', 'unit': 'imp', 'then': {'line': 'Hee', 'gain_statuses': ['angry'],"
            "'summons': [{'unit': 'imp'}]}}");
        const Chronicle battle(*fight.pack, fight.opening);
        QCOMPARE(battle.count(EventKind::Line), 1);
        std::string angry;
        for (const Combatant& unit : battle.end.units) angry += unit.statuses.empty() ? '.' : 'x';
        QCOMPARE(angry, ".xx..");
        // The new imp acts from the next round.
        QCOMPARE(battle.count(EventKind::Waited), 4 + 5 + 5);
    }

    void aBeatForUnitsThatHaveFallenNeverPlays() {
        Fight fight = withBeats("{'id': 'a', 'unit': 'boss'}");
        fight.opening.find(4)->hp = 0;
        QCOMPARE(storyOf(fight), ".........");
    }

    void aBeatCanSwapAProfileAndSoStartItsPhases() {
        QCOMPARE(storyOf(withBeats("{'id': 'a', 'round': 2, 'unit': 'boss', 'then': {'profile': "
                                   "'late'}}")),
                 "....a...last.....");
    }

    void aBeatThatAPhaseMakesDuePlaysBeforeTheSameDecision() {
        QCOMPARE(storyOf(withBeats("{'id': 'b', 'conditions': [{'kind': 'flag', 'name': 'war'}]}",
                                   "{'id': 'a', 'turn': 1, 'then': {'flags': {'war': true}}}")),
                 "...ab.........");
    }

    void aBeatThatDisablesTheActorCostsItThatTurn() {
        QCOMPARE(storyOf(withBeats("{'id': 'a', 'side': 'party', 'then': {'gain_statuses': "
                                   "['dazed']}}")),
                 "a_...........");
    }
};

FOE_TEST(ScriptTest)
#include "script_test.moc"
