#include "project/journal.h"

#include "assets/format.h"
#include "base/json.h"
#include "io/failure.h"

namespace foe {
namespace {

Value versionOf(const ProjectFolder& folder, const AssetKey& key) {
    const std::optional<std::uint64_t> hash = folder.savedHash(key);
    return hash ? Value(hashText(*hash)) : Value();
}

}  // namespace

std::vector<UnsavedEdit> unsavedEditsOf(const ProjectFolder& folder) {
    std::vector<UnsavedEdit> unsaved;
    for (const AssetKey& key : folder.modified())
        unsaved.push_back({key, versionOf(folder, key), folder.copyOf(key)});
    return unsaved;
}

// Each asset is kept as text, so that one nested to the limit still fits within the journal.
Value journalOf(std::vector<UnsavedEdit> unsaved) {
    Value edits = Value::list();
    for (auto& [key, madeOn, body] : unsaved) {
        Value& edit =
            edits.items().emplace_back(Value::object({{"file", fileOf(key)}, {"made_on", madeOn}}));
        edit.set("contents",
                 body ? Value(writeAssetFile(key.kind, {.body = std::move(*body)})) : Value());
    }
    Value journal = formatHeader(kJournalFormat);
    journal.set("edits", std::move(edits));
    return journal;
}

Recovered recoverFrom(std::string_view journal, const ProjectFolder& folder) {
    const Value document = valueOrThrow(parseJson(journal));
    if (auto fault = formatFault(kJournalFormat, document)) throw Failure(std::move(*fault));
    Recovered recovered;
    for (const Value& edit : document["edits"].items()) {
        const AssetKey key = parseKey(edit["file"].text());
        if (!folder.contains(key) && idFault(key.id)) throw Failure(*idFault(key.id));
        std::optional<Value> body;
        if (edit["contents"].isText())
            body = valueOrThrow(parseAssetFile(key.kind, edit["contents"].text())).body;
        if (body == folder.copyOf(key) || (!body && key == settingsKey())) continue;
        recovered.changes[key] = std::move(body);
        if (edit["made_on"] != versionOf(folder, key)) recovered.overtaken.push_back(key);
    }
    return recovered;
}

}  // namespace foe
