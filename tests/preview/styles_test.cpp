#include "balance/statistics.h"
#include "battle/staging.h"
#include "io/failure.h"
#include "project/asset_file.h"
#include "project/fight_request.h"
#include "support/ready_styles.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

using Figures = std::map<std::string, double>;

/// How one unit behaves under each ready style, beside the sample's four heroes as `balanced`.
std::map<std::string, Figures> behaviourByStyle(const std::string& abilities) {
    const ScratchProject scratch;
    Project project(scratch.path());
    project.apply(
        {{parseKey("units/jack"), json("{'attributes': {'hp': 170, 'mp': 40, 'atk': 26, 'mag': 22, "
                                       "'def': 18, 'res': 14}, 'abilities': [" +
                                       abilities + "]}")}});
    const PackPtr pack = project.pack();
    Fight fight{pack, lineUp(*pack, {"knight", "rogue", "mage", "cleric", "skeleton"},
                             {"jack", "knight", "rogue", "mage", "cleric"})};
    constexpr UnitId kJack = 6;

    std::map<std::string, Figures> byStyle;
    for (const char* style : kReadyStyles) {
        fight.opening.find(kJack)->mind = mindOf(*pack, style, 0.5);
        const Tally tally = runBatch(fight, {static_cast<std::uint64_t>(scaled(4000))});
        Figures& figures = byStyle[style];
        for (const Measure& measure : behaviourOf(tally.units.at(kJack), tally.battles))
            figures[measure.key] = measure.value;
        figures["debuffs_per_battle"] =
            figures["statuses_per_battle"] - figures["buffs_per_battle"];
    }
    return byStyle;
}

/// The styles, from the one with the most of a figure to the one with the least.
std::vector<std::string> ranked(const std::map<std::string, Figures>& byStyle,
                                const std::string& figure) {
    std::vector<std::string> styles(kReadyStyles.begin(), kReadyStyles.end());
    std::ranges::stable_sort(styles, std::greater<>(), [&](const std::string& style) {
        return byStyle.at(style).at(figure);
    });
    qInfo("%s: %s %.2f, %s %.2f; balanced %.2f", figure.c_str(), styles[0].c_str(),
          byStyle.at(styles[0]).at(figure), styles[1].c_str(), byStyle.at(styles[1]).at(figure),
          byStyle.at("balanced").at(figure));
    return styles;
}

/// A unit with nothing but HP and a boss style, against four plain fighters, in an empty project.
Fight bossFight(const std::string& style, double scale) {
    const ScratchProject scratch("empty");
    Project project(scratch.path());
    const auto times = [&](double amount) { return numberText(amount * scale); };
    project.apply({{parseKey("abilities/hit"),
                    json("{'effects': [{'amount': '" + times(1) + " * (8 + 2d6)'}]}")},
                   {parseKey("units/hero"),
                    json("{'attributes': {'hp': " + times(100) + "}, 'abilities': ['hit']}")},
                   {parseKey("units/boss"), json("{'attributes': {'hp': " + times(450) +
                                                 "}, 'profile': '" + style + "'}")}});
    return prepareFight(project,
                        {.party = std::vector<std::string>(4, "hero"), .enemies = {{"boss"}}});
}

}  // namespace

class StylesTest : public QObject {
    Q_OBJECT

private slots:
    void onAUnitThatCanDoAnythingEachStyleLeadsInWhatItIsFor() {
        const auto byStyle = behaviourByStyle(
            "'strike', 'arrow', 'aimed_shot', 'provoke', 'mend', 'bless', 'ward', 'hex', 'pitch', "
            "'ignite', 'raise_dead'");
        for (const auto& [style, figure] : {std::pair{"guardian", "taunts_per_battle"},
                                            {"hunter", "weakest_share"},
                                            {"support", "buffs_per_battle"},
                                            {"trickster", "debuffs_per_battle"},
                                            {"berserker", "same_target_share"},
                                            {"assassin", "back_row_share"},
                                            {"sniper", "charge_share"},
                                            {"medic", "healing_per_battle"},
                                            {"summoner", "summons_per_battle"}}) {
            const std::vector<std::string> order = ranked(byStyle, figure);
            QCOMPARE(order.front(), style);
            QVERIFY2(order[1] != "balanced" ||
                         byStyle.at(style).at(figure) > 1.3 * byStyle.at("balanced").at(figure),
                     figure);
        }

        // Only the berserker, who never heals at all, may outdo `aggressive`.
        std::vector<std::string> byDamage = ranked(byStyle, "damage_per_battle");
        std::erase(byDamage, "berserker");
        QCOMPARE(byDamage.front(), "aggressive");
        QVERIFY(byStyle.at("aggressive").at("healing_per_battle") <
                byStyle.at("balanced").at("healing_per_battle") / 10);
        QCOMPARE(byStyle.at("berserker").at("healing_per_battle"), 0.0);

        // `balanced` does some of everything, and the most of nothing.
        for (const char* figure : {"damage_per_battle", "healing_per_battle", "buffs_per_battle",
                                   "debuffs_per_battle", "summons_per_battle"}) {
            const std::vector<std::string> order = ranked(byStyle, figure);
            QVERIFY2(order.front() != "balanced" && order.back() != "balanced" &&
                         byStyle.at("balanced").at(figure) > 0,
                     figure);
        }
    }

    void onAPlainFighterCautiousBacksOffTheMostAndTheBerserkerNever() {
        auto byStyle = behaviourByStyle("'strike'");
        QCOMPARE(ranked(byStyle, "fled_per_battle").front(), "cautious");
        QVERIFY(byStyle["cautious"]["fled_per_battle"] > 0.05);
        QCOMPARE(byStyle["berserker"]["fled_per_battle"] + byStyle["berserker"]["guard_share"],
                 0.0);
    }

    void theReadyStylesAreTheseAndEachIsDescribed() {
        std::set<std::string> expected{"random", "greedy"};
        for (const char* style : allStyles()) expected.insert(style);
        const Project project(ScratchProject("empty").path());
        std::set<std::string> found;
        for (const auto& [id, profile] : project.assets().profiles) {
            QVERIFY2(profile.ready && profile.description.ends_with('.'), id.c_str());
            found.insert(id);
        }
        QVERIFY(found == expected);
    }

    void eachBossStyleFightsInAnEmptyProjectAndReachesAllItsPhases() {
        for (const char* style : kBossStyles) {
            for (const double scale : {1.0, 1000.0}) {
                const Fight fight = bossFight(style, scale);
                const Tally tally = runBatch(fight, {static_cast<std::uint64_t>(scaled(1000))});
                const std::vector<PhaseStatistics> phases = phaseStatisticsOf(fight, tally);
                QVERIFY2(
                    phases.size() >= 2 && tally.draws == 0 && tally.sides[kEnemySide].waits == 0,
                    style);
                QVERIFY2(tally.sides[kEnemySide].damageDealt / static_cast<double>(tally.battles) >
                             100 * scale,
                         style);
                for (const PhaseStatistics& phase : phases) {
                    QVERIFY2(phase.reached.value > 0.5 && phase.turns >= 1,
                             (style + (" " + phase.phase)).c_str());
                }
                for (const auto& [id, ability] : fight.pack->assets().abilities) {
                    const Index index = fight.pack->indexOf(Domain::Ability, id);
                    QVERIFY2(!ability.ready ||
                                 tally.abilities.at(fight.pack->abilities()[index].symbol).uses > 0,
                             id.c_str());
                }
            }
        }
    }

    void phaseStatisticsAreThoseWorkedOutOnPaper() {
        // The hero takes 30 of 100 HP each round, before the boss's turn: 70, 40, 10, fallen.
        const PackPtr pack = packOf(
            "'rulesets': {'rules': {'initiative': 'a.level'}}, 'abilities': {'hit': {'effects': "
            "[{'power': 30}]}},"
            "'profiles': {'boss': {'phases': [{'id': 'hurt', 'hp_below': 0.5}, {'id': 'never', "
            "'turn': 9}]}},"
            "'units': {'hero': {'level': 2, 'abilities': ['hit']}, 'boss': {'profile': 'boss', "
            "'attributes': {'hp': 100}}}");
        const Fight fight{pack, lineUp(*pack, {"hero"}, {"boss"})};
        const std::vector<PhaseStatistics> phases = phaseStatisticsOf(fight, runBatch(fight, {40}));
        QCOMPARE(phases.size(), 2U);
        QVERIFY(phases[0].phase == "hurt" && phases[0].reached.value == 1 && phases[0].round == 2 &&
                phases[0].turns == 2);
        QVERIFY(phases[1].phase == "never" && phases[1].reached.value == 0);
    }

    void theSampleHasAPartyOfFourADozenEnemiesAndTwoBosses() {
        const Assets& assets = sampleFight().pack->assets();
        std::set<std::string> enemies;
        for (const auto& [id, encounter] : assets.encounters) {
            for (const Member& member : encounter.enemies) enemies.insert(member.unit);
        }
        for (const std::string& hero : assets.settings.party) enemies.erase(hero);
        const auto bosses = std::ranges::count_if(enemies, [&](const std::string& id) {
            const auto profile = assets.profiles.find(assets.units.at(id).profile);
            return profile != assets.profiles.end() && !profile->second.phases.empty();
        });
        QVERIFY(assets.settings.party.size() == 4 && bosses == 2 && enemies.size() == 15);
    }
};

FOE_TEST(StylesTest)
#include "styles_test.moc"
