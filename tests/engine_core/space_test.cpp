#include "base/portable_math.h"
#include "space/path_search.h"
#include "support/map_game.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

constexpr double kDiagonal = 1.4142135623730951;

Fight arenaOf(const std::vector<std::string>& rows, const MapRules& rules = {}) {
    return mapFight(rows, {"dummy"}, {"dummy"}, rules);
}

const Terrain& terrainOf(const Fight& fight) {
    return fight.pack->terrain(fight.opening.arena);
}

Tile tileOfUnit(const Fight& fight, UnitId id) {
    return terrainOf(fight).tileAt(fight.opening.find(id)->position);
}

/// From 1 to 2; -1 if there is no path.
double costBetween(const std::vector<std::string>& rows, const MapRules& rules = {}) {
    const Fight fight = arenaOf(rows, rules);
    PathSearch search;
    const auto path =
        findPath(terrainOf(fight), tileOfUnit(fight, 1), tileOfUnit(fight, 2), search);
    return path ? path->cost : -1;
}

bool seesAcross(const std::vector<std::string>& rows) {
    const Fight fight = arenaOf(rows);
    return Board(terrainOf(fight)).sees(tileOfUnit(fight, 1), tileOfUnit(fight, 2));
}

double coverOfOne(const std::vector<std::string>& rows) {
    const Fight fight = arenaOf(rows);
    return Board(terrainOf(fight)).cover(tileOfUnit(fight, 1), tileOfUnit(fight, 2));
}

/// Whether the line between two tiles' centres runs through the inside of a third.
bool crosses(Tile from, Tile to, Tile tile) {
    const int x = to.x - from.x;
    const int y = to.y - from.y;
    const bool isBetween =
        (tile.x - from.x) * (tile.x - to.x) <= 0 && (tile.y - from.y) * (tile.y - to.y) <= 0;
    return isBetween && tile != from && tile != to &&
           2 * std::abs((tile.x - from.x) * y - (tile.y - from.y) * x) < std::abs(x) + std::abs(y);
}

}  // namespace

class SpaceTest : public QObject {
    Q_OBJECT

private slots:
    void aPathMovesInEightDirections() {
        QCOMPARE(costBetween({"1...", "....", "...2"}), 1 + 2 * kDiagonal);
    }

    void cornersAreNotCut() {
        QCOMPARE(costBetween({"1#", ".2"}), 2.0);
        QCOMPARE(costBetween({"1o", "~2"}), -1.0);
        QCOMPARE(costBetween({"1..", "#+#", "..2"}), 4.0);
    }

    void roughGroundIsWalkedRoundIfThatIsCheaper() {
        QCOMPARE(costBetween({"1*2"}), 3.0);
        QCOMPARE(costBetween({"1**2", "...."}), 1 + 2 * kDiagonal);
    }

    void aClimbCostsAndACliffStops() {
        const auto over = [](const char* heights, const char* ruleset) {
            return costBetween({"1.2"}, {.ruleset = ruleset,
                                         .arena = std::string("'heights': ['") + heights + "']"});
        };
        QCOMPARE(over("012", "'height': true"), 4.0);
        QCOMPARE(over("210", "'height': true"), 2.0);
        QCOMPARE(over("020", "'height': true"), -1.0);
        QCOMPARE(over("020", ""), 2.0);
    }

    void aSearchThatStopsAndGoesOnFindsTheSameCosts() {
        const Fight fight = randomMapFight(3);
        const Board board(terrainOf(fight));
        std::array<PathSearch, 2> searches;
        searches[0].begin(board, {});
        searches[1].begin(board, {.toward = Tile{}});
        for (PathSearch& search : searches)
            search.addSource(terrainOf(fight).idOf(tileOfUnit(fight, 1)));
        QVERIFY(searches[0].searchUntil(kNoTile));
        int stops = 0;
        while (!searches[1].searchUntil(kNoTile, 3)) ++stops;
        QVERIFY(stops > 10 && searches[0].found().size() == searches[1].found().size());
        for (const TileId tile : searches[0].found())
            FOE_COMPARE_NEAR(searches[1].cost(tile), searches[0].cost(tile), 1e-8);
    }

    void wallsAndShutDoorsBlockSightButLowThingsDoNot() {
        QVERIFY(seesAcross({"1o~*^2"}));
        QVERIFY(!seesAcross({"1.#.2"}));
        QVERIFY(seesAcross({"1#", ".2"}));
        QVERIFY(!seesAcross({"1#", "#2"}));
        const Fight fight = arenaOf({"1+2"});
        const std::array<TileId, 1> door{1};
        QVERIFY(!Board(terrainOf(fight)).sees({0, 0}, {2, 0}));
        QVERIFY(Board(terrainOf(fight), door).sees({0, 0}, {2, 0}));
    }

    void onRandomArenasOneSeesAnotherExactlyWhenItIsSeen() {
        int hidden = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Fight fight = randomMapFight(seed);
            const Terrain& terrain = terrainOf(fight);
            std::vector<TileId> open;
            std::vector<Tile> walls;
            for (TileId id = 0; id < terrain.size(); ++id) {
                if (terrain.ground(id).opens && id % 2 == 0) {
                    open.push_back(id);
                } else if (terrain.ground(id).blocksSight) {
                    walls.push_back(terrain.tileOf(id));
                }
            }
            const Board board(terrain, open);
            for (TileId one = 0; one < terrain.size(); ++one) {
                for (TileId other = 0; other < one; ++other) {
                    const Tile from = terrain.tileOf(one);
                    const Tile to = terrain.tileOf(other);
                    QVERIFY(board.sees(from, to) == board.sees(to, from));
                    if (std::ranges::none_of(walls,
                                             [&](Tile wall) { return crosses(from, to, wall); }))
                        continue;
                    QVERIFY(!board.sees(from, to));
                    ++hidden;
                }
            }
        }
        QVERIFY(hidden > 1000);
    }

    void coverCountsOnlyBesideTheTargetAndTowardTheAttacker() {
        QCOMPARE(coverOfOne({"1o..2"}), 0.5);
        QCOMPARE(coverOfOne({"1..o2"}), 0.0);
        QCOMPARE(coverOfOne({"o1..2"}), 0.0);
        QCOMPARE(coverOfOne({"1#..", "....", "....", "...2"}), 1.0);
        QCOMPARE(coverOfOne({"1o", "..", "..", "2."}), 0.0);
        QCOMPARE(coverOfOne({"1o", ".2"}), 0.0);
    }

    void ourTrigonometryAgreesWithTheLibrarys() {
        for (int step = -200; step <= 200; ++step) {
            const double angle = step * 0.0613;
            FOE_COMPARE_NEAR(portable::sin(angle), std::sin(angle), 1e-14);
            FOE_COMPARE_NEAR(portable::cos(angle), std::cos(angle), 1e-14);
            const double y = 3 * std::sin(angle);
            const double x = 2 * std::cos(angle);
            FOE_COMPARE_NEAR(portable::atan2(y, x), std::atan2(y, x), 1e-14);
        }
        FOE_COMPARE_NEAR(headingOf(facingToward({}, {0, 0, 5})).z, 1, 1e-14);
    }
};

FOE_TEST(SpaceTest)
#include "space_test.moc"
