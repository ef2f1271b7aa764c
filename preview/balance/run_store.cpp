#include "balance/run_store.h"

#include <chrono>

#include <fmt/format.h>

#include "balance/study_document.h"
#include "base/json.h"
#include "io/failure.h"
#include "log/database.h"
#include "log/log_format.h"
#include "log/narration.h"

namespace foe {
namespace {

constexpr FileFormat kRunsFormat{"", "file of runs", 1, 1};
/// SQLite's `application_id`: "FoeR".
constexpr std::int64_t kRunsApplicationId = 0x466F6552;

constexpr const char* kRunsSchema = R"sql(
    BEGIN IMMEDIATE;
    PRAGMA application_id = {};
    PRAGMA user_version = {};
    CREATE TABLE IF NOT EXISTS runs (number INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER,
        title TEXT, note TEXT, summary TEXT, study BLOB NOT NULL);
    COMMIT;
)sql";

constexpr const char* kRunsRemedy = " Move it away, and a new list of runs begins.";

bool isBlank(const Database& database) {
    try {
        return database.wholeNumber("SELECT count(*) FROM sqlite_master") == 0;
    } catch (const Failure& failure) {
        throw Failure(failure.problems().front().message + kRunsRemedy, database.name());
    }
}

/// Nothing if no run has been kept yet, unless it is opened to write.
std::optional<Database> openRuns(const std::filesystem::path& file, Database::Access access) {
    const bool writes = access == Database::Access::Create;
    std::error_code error;
    if (!writes && !exists(file, error)) return std::nullopt;
    if (writes) makePrivateFolder(file.parent_path().parent_path(), file);
    Database database(file, access, textOf(file));
    if (isBlank(database)) {
        if (!writes) return std::nullopt;
        database.execute(
            fmt::format(fmt::runtime(kRunsSchema), kRunsApplicationId, kRunsFormat.current));
    }
    if (database.wholeNumber("PRAGMA application_id") != kRunsApplicationId)
        throw Failure(notOurs(kRunsFormat) + kRunsRemedy, textOf(file));
    const auto version = static_cast<double>(database.wholeNumber("PRAGMA user_version"));
    if (const auto fault = versionFault(kRunsFormat, version)) throw Failure(*fault, textOf(file));
    return database;
}

std::string summaryOf(const Study& study) {
    const std::vector<SweepPoint>& points = study.series.front().points;
    const auto rate = [](const SweepPoint& point) {
        return valueText(estimateOf(point.tally).value);
    };
    const std::string what =
        study.isHeatMap()    ? counted(heatMapOf(study).rows.size(), "row")
        : points.size() == 1 ? rate(points[0]) + " at " + intelligenceText(points[0].intelligence)
                             : rate(points.front()) + " to " + rate(points.back());
    return what + " over " + counted(study.battlesPlayed(), "battle");
}

[[noreturn]] void noSuchRun(std::uint64_t number) {
    throw Failure(fmt::format("There is no run {}. To list them: foecraft runs PROJECT", number));
}

}  // namespace

std::uint64_t RunStore::keep(const Study& study, const std::string& note) const {
    using namespace std::chrono;
    const std::string bytes = compress(writeJsonLine(toDocument(study)));
    const auto now = duration_cast<seconds>(system_clock::now().time_since_epoch()).count();
    const Database database = *openRuns(file_, Database::Access::Create);
    Statement(database,
              "INSERT INTO runs (time, title, note, summary, study) VALUES (?, ?, ?, ?, ?)")
        .run(static_cast<std::uint64_t>(now), study.cast.title, note, summaryOf(study),
             Blob{bytes});
    return static_cast<std::uint64_t>(database.wholeNumber("SELECT last_insert_rowid()"));
}

std::vector<KeptRun> RunStore::list() const {
    std::vector<KeptRun> runs;
    const std::optional<Database> database = openRuns(file_, Database::Access::Mend);
    if (!database) return runs;
    Statement rows(*database,
                   "SELECT number, time, title, note, summary FROM runs ORDER BY 1 DESC");
    for (bool has = rows.run(); has; has = rows.next())
        runs.push_back({rows.whole(0), static_cast<std::int64_t>(rows.whole(1)), rows.text(2),
                        rows.text(3), rows.text(4)});
    return runs;
}

Study RunStore::load(std::uint64_t number) const {
    const std::optional<Database> database = openRuns(file_, Database::Access::Mend);
    if (!database) noSuchRun(number);
    Statement row(*database, "SELECT study FROM runs WHERE number = ?");
    if (!row.run(number)) noSuchRun(number);
    const Result<Value> document = parseJson(decompress(row.bytes(0)).value_or(""));
    if (!document) throw Failure(fmt::format("Run {} is damaged.", number), textOf(file_));
    return studyFrom(*document, textOf(file_));
}

void RunStore::remove(std::uint64_t number) const {
    if (std::ranges::count(list(), number, &KeptRun::number) == 0) noSuchRun(number);
    Statement(*openRuns(file_, Database::Access::Create), "DELETE FROM runs WHERE number = ?")
        .run(number);
}

}  // namespace foe
