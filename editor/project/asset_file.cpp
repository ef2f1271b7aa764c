#include "project/asset_file.h"

#include <fmt/format.h>

#include "assets/format.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "base/text.h"
#include "io/failure.h"

namespace foe {
namespace {

const FileFormat& formatOf(AssetKind kind) {
    return kind == AssetKind::Settings ? kProjectFormat : kAssetFormat;
}

}  // namespace

Result<AssetFile> parseAssetFile(AssetKind kind, std::string_view bytes) {
    Result<Value> document = parseJson(bytes);
    if (!document) return document.problems();
    if (auto fault = formatFault(formatOf(kind), *document)) {
        // An asset that is no object has no version to blame. A project's file always needs one.
        const bool inHeader = document->isObject() || kind == AssetKind::Settings;
        return Problem{std::move(*fault), inHeader ? std::string(kFormatVersionKey) : ""};
    }
    AssetFile file{.body = std::move(*document)};
    if (const Value* schema = file.body.find("$schema")) file.header.set("$schema", *schema);
    file.body.erase("$schema");
    const Value header = formatHeader(formatOf(kind));
    for (const Value::Member& member : header.members()) file.body.erase(member.key);
    return file;
}

std::string writeAssetFile(AssetKind kind, AssetFile file) {
    putInOrder(*infoOf(kind).type, file.body);
    Value header = formatHeader(formatOf(kind));
    for (Value* part : {&header, &file.body}) {
        for (auto& [key, value] : part->members()) file.header.set(key, std::move(value));
    }
    return writeJson(file.header);
}

AssetKind parseKind(std::string_view word) {
    std::vector<std::string> words;
    for (const KindInfo& info : assetKinds()) {
        if (word == info.row->key || word == idFromName(info.singular)) return info.kind;
        words.push_back(info.row->key);
    }
    throw Failure(
        fmt::format("There is no kind of asset {}.{}", inQuotes(word), suggestion(word, words)));
}

AssetKey parseKey(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (text == "project" || text == "project.json") return settingsKey();
    if (slash == std::string_view::npos) {
        throw Failure(
            fmt::format("{} names no asset. Write KIND/ID, as in profiles/balanced, or project.",
                        inQuotes(text)));
    }
    const AssetKind kind = parseKind(text.substr(0, slash));
    std::string_view id = text.substr(slash + 1);
    if (id.ends_with(".json")) id.remove_suffix(std::string_view(".json").size());
    return kind == AssetKind::Settings ? settingsKey() : AssetKey{kind, std::string(id)};
}

std::string keyText(const AssetKey& key) {
    if (key.kind == AssetKind::Settings) return "project";
    return infoOf(key.kind).row->key + "/" + key.id;
}

}  // namespace foe
