#include "srd/srd_importer.h"

#include <set>

#include <fmt/core.h>

#include "base/json.h"
#include "base/text.h"
#include "srd/monster.h"
#include "srd/prose.h"
#include "srd/vocabulary.h"

namespace foe {
namespace {

using namespace srd;

/// Leaves room in an ability's id for the name of its action.
constexpr std::size_t kLongestId = 100;
constexpr std::size_t kMostProblems = 10;

bool isUsable(const std::string& id) {
    return id.size() <= kLongestId && !idFault(id);
}

/// The entry's index, or else an id made from its name; empty if neither will do.
std::string idOf(const Value& entry) {
    const std::string& index = entry["index"].text();
    for (const std::string& id : {index, idFromName(entry["name"].text()), idFromName(index)}) {
        if (isUsable(id)) return id;
    }
    return {};
}

Problems nothingImported(const std::vector<Skipped>& skipped) {
    Problems problems{{"It holds no monster that can be imported."}};
    for (const Skipped& one : skipped) {
        if (problems.size() > kMostProblems) break;
        problems.push_back({fmt::format("{}: {}. {}", one.id, one.what, one.why)});
    }
    return problems;
}

}  // namespace

bool SrdImporter::recognises(const SourceFile& file) const {
    const std::size_t opening = file.bytes.find_first_of("[{");
    const bool isObject = opening != std::string_view::npos && file.bytes[opening] == '{';
    if (!isObject && lowerCase(file.name).ends_with(".json")) return true;
    return opening != std::string_view::npos &&
           mentions(file.bytes, {"\"index\"", "\"hit_points\"", "\"armor_class\""});
}

Result<Import> SrdImporter::read(const SourceFile& file, const Assets& project) const {
    Result<Value> document = parseJson(file.bytes);
    if (!document) return document.problems();
    if (!document->isList() && !document->isObject()) {
        return Problem{
            .message = "Expected a list of monsters, but found " + describe(*document) + ".",
            .line = document->line()};
    }
    if (const auto fault = projectFault(project)) return Problem{*fault};

    std::vector<Value> entries = std::move(document->items());
    if (document->isObject()) entries = {*document};

    Import import;
    // In lower case, because ids are file names and some disks ignore case.
    std::set<std::string> taken;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Value& entry = entries[i];
        const std::string id = idOf(entry);
        const std::string place = fmt::format("Entry {} (line {})", i + 1, entry.line());
        Omissions omissions(id.empty() ? fmt::format("entry {}", i + 1) : id, import.skipped);
        if (!entry.isObject()) {
            omissions.add(Reason::BadMonster, place + " is " + describe(entry));
        } else if (id.empty()) {
            omissions.add(Reason::BadMonster, place + " has no index or name that can be an id");
        } else if (taken.contains(lowerCase(id))) {
            omissions.add(Reason::RepeatedId, place);
        } else if (addMonster(entry, id, import.assets, omissions)) {
            taken.insert(lowerCase(id));
            if (!entry["index"].isNull() && entry["index"].text() != id) {
                omissions.add(Reason::NewId, "index is " + describe(entry["index"]));
            }
        }
    }
    if (import.assets.units.empty()) return nothingImported(import.skipped);
    return import;
}

}  // namespace foe
