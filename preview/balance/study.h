#pragma once

#include "balance/band.h"
#include "balance/batch.h"
#include "balance/pairs.h"
#include "balance/playtest.h"

/// A study is one run of the balance lab: some fights, each played at some intelligences, on the
/// same seeds. It holds all that is said of it, so it can be kept, merged and reported on without
/// its project.
namespace foe {

/// The usual number of points in a sweep: every tenth.
inline constexpr int kSweepSteps = 11;
/// And of columns in a matrix.
inline constexpr int kMatrixSteps = 6;

/// The most battles at a point when only a precision is asked for.
inline constexpr std::uint64_t kMostForPrecision = 10'000'000;

/// A fight's battles at one intelligence of the enemies.
struct SweepPoint {
    double intelligence = 0;
    Tally tally;
    EnemyWins enemyWins;
};

/// One fight of a study.
struct Series {
    std::string label;
    Fight fight;
    std::uint64_t seed = 1;
    /// Of the assets in the fight.
    Problems warnings;
    std::optional<WantedBand> band;
    /// Its results are an earlier run's, and nothing more is played of it.
    bool isKept = false;
    /// By rising intelligence.
    std::vector<SweepPoint> points;

    /// Null if it has no point there.
    const SweepPoint* at(double intelligence) const;
    const SweepPoint& nearest(double intelligence) const;
    Fight fightAt(double intelligence) const;
};

/// One of some equal parts of every point's battles, counted from 1.
struct Shard {
    std::uint64_t index = 1;
    std::uint64_t count = 1;
};

/// Who fought, in words.
struct Cast {
    /// "Crypt", or the enemies.
    std::string title;
    /// The mode and the arena, or the game that refereed. Empty for plain turns.
    std::string setting;
    /// "Knight, Mage, all as Cautious"
    std::string party;
    std::string enemies;
    /// "0.5", or "0.6 (adaptive)"; of a study at one intelligence.
    std::string enemyIntelligence;
    /// "each in its own style, at intelligence 0.5"
    std::string partyPlay;

    bool operator==(const Cast&) const = default;
};

struct Study {
    /// Stored runs hold these numbers.
    enum class Kind : std::uint8_t { Batch, Sweep, Matrix, Matchups };

    Kind kind = Kind::Batch;
    Cast cast;
    /// At each point; with a precision, the most.
    std::uint64_t battles = 1000;
    /// If above 0, a point is done once its 95% intervals reach no further than this each way.
    double precision = 0;
    Shard shard;
    std::vector<Series> series;
    std::vector<Playtest> playtests;
    /// Of matchups: the names of the enemies, and of their opponents. It has a fight of one point
    /// for each pair, an enemy at a time.
    std::vector<std::string> rows;
    std::vector<std::string> columns;

    bool isHeatMap() const { return kind >= Kind::Matrix; }
    /// The second fight of a comparison; else null.
    const Series* rival() const {
        return !isHeatMap() && series.size() == 2 ? &series[1] : nullptr;
    }
    /// The first fight's battles beside the rival's; nothing unless both have been played there.
    std::optional<Pairs> pairsAt(double intelligence) const;
    std::uint64_t battlesPlayed() const;
    /// From 0 to 1; with a precision, a guess.
    double progress() const;
};

/// A matrix or matchups, laid out. It points into its study.
struct HeatMap {
    struct Row {
        std::string label;
        std::vector<const SweepPoint*> cells;
    };

    /// What the columns are, and then each one's title.
    std::vector<std::string> titles;
    std::vector<Row> rows;
};

HeatMap heatMapOf(const Study& study);

/// Points with no battles yet, at `steps` intelligences, 2 or more, spread evenly from 0 to 1.
std::vector<SweepPoint> evenPoints(int steps);

/// Ways to follow a study, under the terms of `BatchHooks`.
struct StudyHooks {
    /// Given the share that is done.
    std::function<void(double)> progress;
    /// Called whenever a point has more battles. With it, all points are played a little at a time,
    /// so that whole curves come at once and then sharpen. That does not change the results.
    std::function<void()> grew;
    std::function<void(const RecordedBattle&)> record;
    std::stop_token stop;
};

/// Plays what a study still lacks. False if it was stopped; it then keeps what it has.
bool playStudy(Study& study, unsigned threads = 0, const StudyHooks& hooks = {});

/// A point's intelligence for people, to three digits: "0.333".
std::string intelligenceText(double intelligence);

}  // namespace foe
