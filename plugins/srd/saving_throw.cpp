#include "srd/saving_throw.h"

#include <fmt/core.h>

#include "base/text.h"
#include "srd/vocabulary.h"

namespace foe::srd {
namespace {

constexpr std::size_t kNowhere = std::string::npos;
/// An hour, which outlasts any battle.
constexpr int kLongestTurns = 600;

constexpr auto kSizes =
    std::to_array<std::string_view>({"tiny", "small", "medium", "large", "huge", "gargantuan"});
constexpr auto kKinds = std::to_array<std::string_view>(
    {"aberration", "beast", "celestial", "construct", "dragon", "elemental", "elf", "fey", "fiend",
     "giant", "humanoid", "monstrosity", "ooze", "plant", "undead"});

std::string anyOf(const std::vector<std::string_view>& tags) {
    std::vector<std::string> tests;
    tests.reserve(tags.size());
    for (const std::string_view tag : tags) tests.push_back(fmt::format("b.is(\"{}\")", tag));
    return "(" + join(tests, " || ") + ")";
}

/// Reads ` for 1 minute` or ` until the end of its next turn` at `at`, as turns of the target.
std::optional<int> readTurns(Prose& prose, std::size_t at) {
    if (prose.followedBy(at, {" until the end of ", " until the start of "})) {
        constexpr std::string_view kEnding = "next turn";
        const std::size_t ending = prose.text().find(kEnding, at);
        if (ending >= prose.sentenceAt(at).end) return std::nullopt;
        prose.markRead({at, ending + kEnding.size()});
        return 1;
    }
    if (!prose.followedBy(at, {" for "})) return std::nullopt;
    std::size_t end = at + std::string_view(" for ").size();
    const int count = std::min(scanNumber(prose.text(), end).value_or(0), kLongestTurns);
    constexpr std::array<std::pair<std::string_view, int>, 4> kUnits{
        {{" round", 1}, {" minute", 10}, {" hour", kLongestTurns}, {" day", kLongestTurns}}};
    for (const auto& [unit, turns] : kUnits) {
        if (count == 0 || !prose.followedBy(end, {unit})) continue;
        end += unit.size();
        prose.markRead({at, prose.followedBy(end, {"s"}) ? end + 1 : end});
        return std::min(count * turns, kLongestTurns);
    }
    return std::nullopt;
}

}  // namespace

std::string SavingThrow::chance() const {
    return fmt::format("clamp((21 + b.{} - {}) / 20, 0, 1)", attribute, difficulty);
}

std::optional<SavingThrow> readSavingThrow(const Value& dc) {
    const Value& type = dc["dc_type"];
    const std::string name = lowerCase(type.isText() ? type.text() : type["index"].text());
    const std::optional<int> difficulty = wholeNumber(dc["dc_value"], 0, kLargestStat);
    const bool half = lowerCase(dc["success_type"].text()) == "half";
    for (const std::string_view score : kScores) {
        if (!difficulty || (name != score && name != score.substr(0, 3))) continue;
        return SavingThrow{saveAttribute(score), *difficulty, half ? OnSave::Half : OnSave::None};
    }
    return std::nullopt;
}

std::optional<SaveClause> findSaveClause(const Prose& prose, std::size_t from) {
    const std::string& text = prose.text();
    for (std::size_t at = text.find("dc ", from); at != kNowhere; at = text.find("dc ", at + 1)) {
        std::size_t end = at + std::string_view("dc ").size();
        const std::optional<int> difficulty = scanNumber(text, end);
        if (!difficulty || *difficulty > kLargestStat) continue;
        for (const std::string_view score : kScores) {
            const std::string words = fmt::format(" {} saving throw", score);
            if (!prose.followedBy(end, {words})) continue;
            end += words.size();
            Span failure{end, prose.sentenceAt(at).end};
            if (prose.followedBy(failure.end, {"on a fail"})) {
                failure.end = prose.sentenceAt(failure.end).end;
            }
            const Span outcomes{end, prose.sentenceAt(failure.end).end};
            const bool half = mentions(prose.text(outcomes), {"half as much", "half damage"}) ||
                              mentions(prose.text({end, text.size()}), {"takes half the"});
            return SaveClause{
                {saveAttribute(score), *difficulty, half ? OnSave::Half : OnSave::None},
                {at, end},
                failure};
        }
    }
    return std::nullopt;
}

Gate readGate(Prose& prose, const SaveClause& clause) {
    const std::size_t opening = prose.text().find("if ", prose.sentenceAt(clause.roll.begin).begin);
    if (opening >= clause.roll.begin) return {};
    const Span span{opening, std::min(prose.text().find(',', opening), clause.roll.begin)};
    const std::string_view words = prose.text(span);

    std::vector<std::string> tests;
    for (std::size_t i = 0; i + 1 < kSizes.size(); ++i) {
        const std::string phrase = fmt::format("{} or smaller", kSizes[i]);
        if (!mentions(words, {phrase})) continue;
        prose.markRead(phrase, opening);
        // Asking what it is not lets a unit without a size be affected.
        tests.push_back("!" + anyOf({kSizes.begin() + i + 1, kSizes.end()}));
    }
    std::vector<std::string_view> kinds;
    for (const std::string_view kind : kKinds) {
        if (!isAmong(kind, wordsOf(words))) continue;
        prose.markRead(kind, opening);
        kinds.push_back(kind);
    }
    if (!kinds.empty()) {
        const bool excluded =
            mentions(words, {"other than"}) && prose.markRead("other than", opening);
        tests.push_back((excluded ? "!" : "") + anyOf(kinds));
    }
    if (!prose.isRead(span)) return {.understood = false};
    return {tests.empty() ? "1" : join(tests, " && ")};
}

std::optional<Effect> readCondition(Prose& prose, const SaveClause& clause) {
    const std::string_view after = prose.text({clause.roll.end, prose.text().size()});
    constexpr std::string_view kRepeat = "repeat the saving throw at the end of each of its turns";
    for (const std::string_view word : wordsOf(prose.text(clause.failure))) {
        const auto at = static_cast<std::size_t>(word.data() - prose.text().data());
        if (!isAmong(word, kConditions)) continue;
        if (!prose.precededBy(at, {"be ", "become ", "is ", "knocked ", "fall ", "and "})) continue;
        // No status ends on damage, and a sleep that did not would be a death sentence.
        if (word == "unconscious" && mentions(after, {"takes damage"})) return std::nullopt;

        const bool repeats = mentions(after, {kRepeat});
        std::optional<int> turns = readTurns(prose, at + word.size());
        // A prone creature stands up on its next turn.
        if (word == "prone") turns = 1;
        if (!turns && repeats) turns = kLongestTurns;
        if (!turns) continue;

        prose.markRead({at, at + word.size()});
        if (word == "prone") prose.markRead("knocked", clause.roll.end);
        if (repeats) {
            prose.markRead("can " + std::string(kRepeat), at);
            prose.markRead("ending the effect on itself on a success", at);
        }
        return Effect{.kind = EffectKind::Status,
                      .status = std::string(word),
                      .duration = {static_cast<double>(*turns)},
                      .onSave = OnSave::None,
                      .repeatSave = repeats};
    }
    return std::nullopt;
}

void markSaveRead(Prose& prose, const SaveClause& clause) {
    prose.markRead(clause.roll);
    for (const char* phrase : {"on a failed save", "half as much damage on a successful one"}) {
        prose.markRead(phrase, clause.roll.end);
    }
}

}  // namespace foe::srd
