#include "project/asset_file.h"

#include <fmt/format.h>

#include "assets/format.h"
#include "assets/value_io.h"
#include "base/text.h"
#include "io/failure.h"
#include "io/unicode.h"

namespace foe {
namespace {

const FileFormat& formatOf(AssetKind kind) {
    return kind == AssetKind::Settings ? kProjectFormat : kAssetFormat;
}

}  // namespace

Result<AssetFile> parseAssetFile(AssetKind kind, std::string_view bytes) {
    Result<DecodedText> decoded = decodeText(bytes, {});
    if (!decoded) return decoded.problems();
    Result<CommentedJson> json = parseCommentedJson(std::move(decoded->text));
    if (!json) return json.problems();
    if (auto fault = formatFault(formatOf(kind), json->value)) {
        // An asset that is no object has no version to blame. A project's file always needs one.
        const bool inHeader = json->value.isObject() || kind == AssetKind::Settings;
        return Problem{std::move(*fault), inHeader ? std::string(kFormatVersionKey) : ""};
    }
    AssetFile file{.body = std::move(json->value), .comments = std::move(json->comments)};
    if (const Value* schema = file.body.find("$schema")) file.header.set("$schema", *schema);
    file.body.erase("$schema");
    const Value header = formatHeader(formatOf(kind));
    for (const Value::Member& member : header.members()) file.body.erase(member.key);
    return file;
}

std::optional<ConflictedFile> parseConflictedFile(AssetKind kind, std::string_view bytes) {
    const std::optional<Conflicted<std::string>> texts = splitConflict(bytes);
    if (!texts) return std::nullopt;
    ConflictedFile made{
        {.message = "It has a git conflict. Its page in the studio lets you choose mine or theirs.",
         .line = texts->line}};
    Result<AssetFile> mine = parseAssetFile(kind, texts->mine);
    const Result<AssetFile> theirs = parseAssetFile(kind, texts->theirs);
    if (!mine || !theirs) {
        made.problem.message = fmt::format(
            "It has a git conflict, and {} side cannot be read, so resolve it in a text editor. {}",
            mine ? "their" : "your", (mine ? theirs : mine).problems().front().message);
        return made;
    }
    const Result<AssetFile> base = parseAssetFile(kind, texts->base.value_or(""));
    made.versions = {
        mine->body,     theirs->body,      base ? std::optional(base->body) : std::nullopt,
        texts->myLabel, texts->theirLabel, texts->line};
    made.file = std::move(*mine);
    for (const JsonComment& comment : theirs->comments) {
        if (std::ranges::count(made.file.comments, comment.text, &JsonComment::text) == 0)
            made.file.comments.push_back(comment);
    }
    return made;
}

std::string writeAssetFile(AssetKind kind, AssetFile file) {
    putInOrder(*infoOf(kind).type, file.body);
    Value header = formatHeader(formatOf(kind));
    for (Value* part : {&header, &file.body}) {
        for (auto& [key, value] : part->members()) file.header.set(key, std::move(value));
    }
    return writeCommentedJson(file.header, file.comments);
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
