#include "difficulty/state.h"

#include <limits>

#include "assets/adaptation.h"
#include "assets/format.h"
#include "assets/path.h"
#include "assets/table.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "base/text.h"

namespace foe {
namespace {

constexpr FileFormat kStateFormat{"foecraft.difficulty", "difficulty state", 1, 1};

const Type& modesType() {
    using namespace table;
    constexpr int kMost = std::numeric_limits<int>::max();
    static const Type type = mapOf(
        text(), Record<ModeState>()
                    .row(&ModeState::intelligence, "intelligence", "", number(0, 1), "")
                    .row(&ModeState::battles, "battles", "", integer(0, kMost), "")
                    .row(&ModeState::window, "window", "",
                         listOf(Record<WindowPlace>()
                                    .row(&WindowPlace::score, "score", "", number(0, 1), "")
                                    .row(&WindowPlace::lostAt, "lost_at", "", text(), "")),
                         "")
                    .row(&ModeState::retries, "retries", "", mapOf(text(), integer(1, kMost)), ""));
    return type;
}

/// Unlike an asset, a state is written whole, so a key that is missing means damage.
void checkWhole(const Type& type, const Value& value, const std::string& path, Problems& problems) {
    const auto fault = [&](std::string message) {
        problems.push_back({.message = std::move(message), .path = path, .line = value.line()});
    };
    if (value.isNumber() && (value.number() < type.min || value.number() > type.max)) {
        fault(value.digits() + " is out of range. Use " + numberText(type.min) + " to " +
              numberText(type.max) + ".");
    }
    if (value.items().size() > std::size_t{kLongestWindow}) {
        fault("A window is limited to " + std::to_string(kLongestWindow) + " scores.");
        return;
    }
    for (const Field& field : type.fields) {
        if (const Value* member = value.find(field.key)) {
            checkWhole(field.type, *member, childPath(path, field.key), problems);
        } else {
            fault("It lacks " + inQuotes(field.key) + ", so the state is damaged.");
        }
    }
    if (!type.element) return;
    for (const auto& [key, member] : value.members()) {
        checkWhole(*type.element, member, childPath(path, key), problems);
    }
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        checkWhole(*type.element, value.items()[i], childPath(path, std::to_string(i)), problems);
    }
}

}  // namespace

std::string writeState(const DifficultyState& state) {
    Value document = formatHeader(kStateFormat);
    document.set("modes", toValue(modesType(), &state.modes));
    return writeJson(document);
}

Result<DifficultyState> readState(std::string_view bytes) {
    const Result<Value> document = parseJson(bytes);
    if (!document) {
        Problem problem = document.problems().front();
        problem.message.insert(0, "This is not a Foecraft difficulty state, or it is damaged. ");
        return problem;
    }
    if (auto fault = formatFault(kStateFormat, *document)) return Problem{std::move(*fault)};

    DifficultyState state;
    Problems problems;
    readValue(modesType(), (*document)["modes"], &state.modes, "modes", problems);
    std::erase_if(problems, [](const Problem& one) { return one.severity != Severity::Error; });
    if (problems.empty()) checkWhole(modesType(), (*document)["modes"], "modes", problems);
    if (!problems.empty()) return problems;
    return state;
}

}  // namespace foe
