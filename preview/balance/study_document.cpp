#include "balance/study_document.h"

#include <charconv>

#include <fmt/format.h>

#include "assets/value_io.h"
#include "base/json.h"
#include "foecraft/version.h"
#include "io/failure.h"
#include "tally/tally_document.h"
#include "trace/frames.h"

namespace foe {
namespace {

constexpr std::string_view kDigits = "0123456789abcdef";
constexpr auto kCastKeys = std::to_array<std::pair<const char*, std::string Cast::*>>(
    {{"title", &Cast::title},
     {"setting", &Cast::setting},
     {"party", &Cast::party},
     {"enemies", &Cast::enemies},
     {"enemy_intelligence", &Cast::enemyIntelligence},
     {"party_play", &Cast::partyPlay}});

const Type& bandType() {
    return infoOf(AssetKind::Encounter).type->field("win_rate")->type;
}

/// Four to a digit.
std::string digitsOf(const std::vector<bool>& bits) {
    std::string digits((bits.size() + 3) / 4, '\0');
    for (std::size_t i = 0; i < bits.size(); ++i)
        digits[i / 4] = static_cast<char>(digits[i / 4] | (bits[i] ? 8 >> (i % 4) : 0));
    for (char& digit : digits) digit = kDigits[static_cast<std::size_t>(digit)];
    return digits;
}

std::string digitsOf(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return digits;
}

/// As frames, which keep every bit of an opening, and are a stored format already.
std::string framesOf(const Fight& fight) {
    std::string frames = frameOf(
        BattleBegan{.name = fight.game ? fight.game->encounter : "", .opening = fight.opening});
    if (fight.game) appendFrame(frames, BatchOrder{.staging = fight.game->staging});
    return frames;
}

Value documentOf(const Series& series) {
    Value document = Value::object({{"label", series.label},
                                    {"seed", hashText(series.seed)},
                                    {"kept", series.isKept},
                                    {"pack", series.fight.pack->save()},
                                    {"fight", digitsOf(framesOf(series.fight))}});
    if (series.band)
        document.set("band", toValue(bandType(), &series.band->band))
            .set("intelligence", series.band->intelligence);
    for (Value& list = document.set("warnings", Value::list());
         const Problem& one : series.warnings)
        list.items().push_back(Value::object({{"message", one.message},
                                              {"path", one.path},
                                              {"file", one.file},
                                              {"line", one.line},
                                              {"column", one.column}}));
    for (Value& list = document.set("points", Value::list()); const SweepPoint& one : series.points)
        list.items().push_back(Value::object({{"intelligence", one.intelligence},
                                              {"enemy_wins", digitsOf(one.enemyWins)},
                                              {"tally", toDocument(one.tally)}}));
    return document;
}

constexpr std::array kAxes{std::pair{"rows", &Study::rows}, std::pair{"columns", &Study::columns}};

class StudyReader {
public:
    explicit StudyReader(const std::string& file) : file_(file) {}

    Study read(const Value& document) const {
        if (const auto fault = formatFault(kStudyFormat, document)) throw Failure(*fault, file_);
        Study study{.kind = static_cast<Study::Kind>(whole(document["kind"], 0, 3)),
                    .battles = whole(document["battles"], 1, 1e9),
                    .precision = share(document["precision"])};
        study.shard.count = whole(document["shards"], 1, 1e9);
        study.shard.index = whole(document["shard"], 1, document["shards"].number());
        for (const auto& [key, text] : kCastKeys) study.cast.*text = document["cast"][key].text();
        for (const Value& one : document["series"].items()) study.series.push_back(series(one));
        require(!study.series.empty());
        for (const auto& [key, names] : kAxes) {
            for (const Value& name : document[key].items()) (study.*names).push_back(name.text());
        }
        const auto hasPoint = [](const Series& one) { return !one.points.empty(); };
        require(study.kind != Study::Kind::Matchups ||
                (study.rows.size() * study.columns.size() == study.series.size() &&
                 std::ranges::all_of(study.series, hasPoint)));
        for (const Value& one : document["playtests"].items()) {
            Playtest& playtest = study.playtests.emplace_back(Playtest{one["label"].text()});
            for (const Value& point : one["points"].items())
                playtest.points.push_back(
                    {share(point["intelligence"]), tally(point, *study.series.front().fight.pack)});
        }
        return study;
    }

private:
    void require(bool holds) const {
        if (!holds) throw Failure("The run in it is damaged.", file_);
    }

    std::uint64_t whole(const Value& value, double least, double most) const {
        require(value.isNumber() && value.number() >= least && value.number() <= most);
        return static_cast<std::uint64_t>(value.number());
    }

    double share(const Value& value) const {
        whole(value, 0, 1);
        return value.number();
    }

    template <class Whole>
    Whole hexadecimal(std::string_view digits) const {
        Whole number{};
        const auto parsed =
            std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
        require(parsed.ec == std::errc{} && parsed.ptr == digits.data() + digits.size());
        return number;
    }

    Tally tally(const Value& point, const Pack& pack) const {
        std::optional<Tally> read = tallyFrom(point["tally"], pack);
        require(read.has_value());
        return std::move(*read);
    }

    Fight fight(const Value& document) const {
        const std::string_view digits = document["fight"].text();
        std::string bytes;
        for (std::size_t i = 0; i < digits.size(); i += 2)
            bytes += static_cast<char>(hexadecimal<std::uint8_t>(digits.substr(i, 2)));
        std::string_view rest = bytes;
        const auto began = readFrame<BattleBegan>(takeFrame(rest).value_or(Frame()));
        const auto order = readFrame<BatchOrder>(takeFrame(rest).value_or(Frame()));
        require(began && began->opening);
        const Result<PackPtr> pack = Pack::load(document["pack"].text());
        if (!pack)
            throw Failure("The assets in it are damaged: " + describe(pack.problems().front()),
                          file_);
        Fight read{*pack, *began->opening};
        require(isSoundOpening(*read.pack, read.opening));
        if (order) read.game = GameFight{nullptr, began->name, order->staging};
        return read;
    }

    Series series(const Value& document) const {
        Series read{.label = document["label"].text(),
                    .fight = fight(document),
                    .seed = hexadecimal<std::uint64_t>(document["seed"].text()),
                    .isKept = document["kept"].flag()};
        if (const Value& band = document["band"]; band.isObject())
            read.band = {fromValue<WinRateBand>(bandType(), band), share(band["intelligence"])};
        for (const Value& one : document["warnings"].items())
            read.warnings.push_back({.message = one["message"].text(),
                                     .path = one["path"].text(),
                                     .file = one["file"].text(),
                                     .line = static_cast<int>(whole(one["line"], 0, 1e9)),
                                     .column = static_cast<int>(whole(one["column"], 0, 1e9)),
                                     .severity = Severity::Warning});
        for (const Value& one : document["points"].items()) {
            SweepPoint& point = read.points.emplace_back(
                SweepPoint{share(one["intelligence"]), tally(one, *read.fight.pack)});
            const std::string_view digits = one["enemy_wins"].text();
            require(digits.size() == (point.tally.battles + 3) / 4);
            for (std::uint64_t i = 0; i < point.tally.battles; ++i)
                point.enemyWins.push_back(
                    (hexadecimal<unsigned>(digits.substr(i / 4, 1)) & (8U >> (i % 4))) != 0);
            require(static_cast<std::uint64_t>(std::ranges::count(point.enemyWins, true)) ==
                    point.tally.enemyWins);
        }
        require(!read.points.empty());
        return read;
    }

    const std::string& file_;
};

/// What all shards of one study have in common.
Value planOf(Value document) {
    document.erase("shard");
    for (Value& series : document.find("series")->items()) {
        for (Value& point : series.find("points")->items()) point = Value(point["intelligence"]);
    }
    return document;
}

}  // namespace

Value toDocument(const Study& study) {
    Value document = formatHeader(kStudyFormat);
    document.set("brain_version", kBrainVersion);
    document.set("kind", static_cast<int>(study.kind));
    document.set("battles", study.battles);
    document.set("precision", study.precision);
    document.set("shard", study.shard.index);
    document.set("shards", study.shard.count);
    for (const auto& [key, names] : kAxes) {
        if (!(study.*names).empty())
            document.set(key, Value::list({(study.*names).begin(), (study.*names).end()}));
    }
    for (Value& cast = document.set("cast", Value::object()); const auto& [key, text] : kCastKeys)
        cast.set(key, study.cast.*text);
    for (Value& list = document.set("series", Value::list()); const Series& one : study.series)
        list.items().push_back(documentOf(one));
    for (Value& list = document.set("playtests", Value::list());
         const auto& one : study.playtests) {
        Value points = Value::list();
        for (const PlaytestPoint& point : one.points)
            points.items().push_back(Value::object(
                {{"intelligence", point.intelligence}, {"tally", toDocument(point.tally)}}));
        list.items().push_back(
            Value::object({{"label", one.label}, {"points", std::move(points)}}));
    }
    return document;
}

Study studyFrom(const Value& document, const std::string& file) {
    return StudyReader(file).read(document);
}

Study mergeShards(std::span<const ShardFile> shards) {
    std::map<std::uint64_t, std::pair<Study, const ShardFile*>> byIndex;
    std::optional<Value> plan;
    for (const ShardFile& shard : shards) {
        Study study = studyFrom(shard.document, shard.file);
        if (!plan) plan = planOf(shard.document);
        if (planOf(shard.document) != *plan)
            throw Failure(fmt::format("It is not of the same run as {}. All shards need the same "
                                      "project, flags and version of Foecraft.",
                                      shards.front().file),
                          shard.file);
        const std::uint64_t index = study.shard.index;
        if (const auto [same, isNew] = byIndex.try_emplace(index, std::move(study), &shard); !isNew)
            throw Failure(fmt::format("It is shard {}, as {} is. Name each once.", index,
                                      same->second.second->file),
                          shard.file);
    }
    Study whole = byIndex.begin()->second.first;
    for (std::uint64_t index = 1; index <= whole.shard.count; ++index) {
        if (!byIndex.contains(index))
            throw Failure(fmt::format("Shard {}/{} is missing.", index, whole.shard.count));
        const Study& part = byIndex.at(index).first;
        for (std::size_t s = 0; index > 1 && s < whole.series.size(); ++s) {
            for (std::size_t p = 0; p < whole.series[s].points.size(); ++p) {
                SweepPoint& point = whole.series[s].points[p];
                const SweepPoint& more = part.series[s].points[p];
                point.tally.add(more.tally);
                point.enemyWins.insert(point.enemyWins.end(), more.enemyWins.begin(),
                                       more.enemyWins.end());
            }
        }
    }
    whole.shard = {};
    return whole;
}

}  // namespace foe
