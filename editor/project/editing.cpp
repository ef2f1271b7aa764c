#include "project/editing.h"

#include <algorithm>

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/path.h"
#include "assets/value_io.h"
#include "base/text.h"
#include "io/failure.h"

namespace foe {
namespace {

const Value& bodyOf(const Project& project, const AssetKey& key) {
    project.require(key);
    const Value* body = project.folder().body(key);
    if (body == nullptr) throw Failure(project.problemsOf(key));
    return *body;
}

[[noreturn]] void noEntry(const AssetKey& key, const std::string& path) {
    throw Failure(Problems{{"There is no such entry.", path, fileOf(key)}});
}

Value withoutDefaults(const Type& type, const Value& value) {
    const std::shared_ptr<void> object = type.make();
    Problems ignored;
    readValue(type, value, object.get(), {}, ignored);
    return toSparseValue(type, object.get());
}

/// False if the path passes the end of a list.
bool setAt(const Type& type, Value& stored, const Value& effective,
           std::span<const std::string> keys, Value& value) {
    const bool isList = type.kind == FieldKind::List;
    // A file replaces a list whole, so the first edit of one starts from what it now holds.
    if (isList && !stored.isList()) stored = withoutDefaults(type, effective);
    if (!isList && !stored.isObject()) stored = Value::object();

    const std::string& key = keys.front();
    const bool resetting = value.isNull();
    Value* child = stored.find(key);
    if (child == nullptr && isList) {
        if (resetting || key != std::to_string(stored.items().size())) return false;
        child = &stored.items().emplace_back();
    }
    if (child == nullptr) child = &stored.set(key, {});

    if (keys.size() == 1) {
        *child = std::move(value);
    } else {
        const Type& inner = type.element ? *type.element : type.field(key)->type;
        if (!setAt(inner, *child, effective[key], keys.subspan(1), value)) return false;
    }
    const bool emptied = resetting && !isList && child->isObject() && child->members().empty();
    if (child->isNull() || emptied) stored.erase(key);
    return true;
}

std::optional<AssetKey> sameIgnoringCase(const Project& project, const AssetKey& key,
                                         const std::string& except = {}) {
    const std::string wanted = lowerCase(key.id);
    for (const AssetKey& other : project.folder().keys()) {
        if (other.kind == key.kind && other.id != except && lowerCase(other.id) == wanted)
            return other;
    }
    return std::nullopt;
}

Value firstValue(const Assets& assets, const Type& type, const std::string& kind = {}) {
    switch (type.kind) {
        case FieldKind::Integer:
        case FieldKind::Number:
        case FieldKind::Formula: return 1;
        case FieldKind::Reference: {
            std::vector<std::string> ids = idsIn(assets, type.domain);
            if (const auto assetKind = kindOf(type.domain))
                std::ranges::stable_partition(ids, [&](const std::string& id) {
                    return !isReadyMade(assets, {*assetKind, id});
                });
            return ids.empty() ? std::string() : ids.front();
        }
        case FieldKind::Record: break;
        default: return toValue(type, type.blank.get());
    }
    Value record = kind.empty() ? Value::object() : Value::object({{"kind", kind}});
    const std::shared_ptr<void> object = type.make();
    Problems ignored;
    readValue(type, record, object.get(), {}, ignored);
    for (const Field& field : type.fields) {
        if (field.type.kind != FieldKind::Reference || field.type.optional ||
            !matters(type, field, object.get()))
            continue;
        record.set(field.key, firstValue(assets, field.type));
    }
    return record;
}

/// Changes `stored`, which reads as `before`, as little as it can so that it reads as `after`.
/// Those two leave out their defaults.
void rewrite(Value& stored, const Value& before, const Value& after) {
    if (before == after) return;
    if (stored.isObject() && after.isObject()) {
        for (const auto& [key, old] : before.members()) {
            if (after.find(key) == nullptr) stored.erase(key);
        }
        for (const auto& [key, now] : after.members()) {
            if (Value* member = stored.find(key)) {
                rewrite(*member, before[key], now);
            } else {
                stored.set(key, now);
            }
        }
        return;
    }
    std::vector<Value>& items = stored.items();
    if (!after.isList() || items.size() != before.items().size() || !stored.isList()) {
        stored = after;
    } else if (items.size() == after.items().size()) {
        for (std::size_t i = 0; i < items.size(); ++i)
            rewrite(items[i], before.items()[i], after.items()[i]);
    } else {
        const auto [first, firstNew] = std::ranges::mismatch(before.items(), after.items());
        const auto [last, lastNew] =
            std::mismatch(before.items().rbegin(), std::reverse_iterator(first),
                          after.items().rbegin(), std::reverse_iterator(firstNew));
        const auto place = [&](auto at) { return items.begin() + (at - before.items().begin()); };
        items.insert(items.erase(place(first), place(last.base())), firstNew, lastNew.base());
    }
}

bool holdsId(const Value& value, const std::string& id) {
    const auto holds = [&](const Value& inner) { return holdsId(inner, id); };
    return value["id"].text() == id || std::ranges::any_of(value.items(), holds) ||
           std::ranges::any_of(value.members(), holds, &Value::Member::value);
}

}  // namespace

Value valueOf(const Project& project, const AssetKey& key, const std::string& path) {
    const Value* stored = valueAt(bodyOf(project, key), path);
    const Type& type = *valueOrThrow(typeAt(*infoOf(key.kind).type, path), fileOf(key));
    if (stored != nullptr) {
        // What cannot be read stands at its default, which must not pass for the real value.
        Problems problems;
        readValue(type, *stored, type.make().get(), path, problems);
        for (Problem& problem : problems) problem.file = fileOf(key);
        if (hasErrors(problems)) throw Failure(std::move(problems));
    }
    const Value whole = project.effective(key);
    const Value* found = valueAt(whole, path);
    if (found != nullptr) return *found;

    const std::vector<std::string> keys = splitPath(path);
    const Assets& assets = project.assets();
    if (key.kind == AssetKind::Unit && keys.front() == "attributes") {
        for (const AttributeSpec& attribute : assets.ruleset().attributes) {
            if (attribute.id == keys.back()) return attribute.fallback;
        }
        if (isIn(assets, Domain::Resource, keys.back())) return 0;
    }
    noEntry(key, path);
}

Value withValue(const Project& project, const AssetKey& key, const std::string& path, Value value) {
    return withValues(project, key, {{path, std::move(value)}});
}

Value withValues(const Project& project, const AssetKey& key, std::vector<FieldEdit> edits) {
    Value body = bodyOf(project, key);
    const Type& type = *infoOf(key.kind).type;
    const Value effective = project.effective(key);
    for (auto& [path, value] : edits) {
        if (path.empty())
            throw Failure("The path is empty. Name a field, as in weights.damage.", fileOf(key));
        valueOrThrow(typeAt(type, path), fileOf(key));
        if (!setAt(type, body, effective, splitPath(path), value)) noEntry(key, path);
    }
    return body;
}

Value withStruct(const Project& project, const AssetKey& key, const void* edited) {
    const Type& type = *infoOf(key.kind).type;
    if (!project.folder().contains(key)) return toSparseValue(type, edited);
    Value body = bodyOf(project, key);
    rewrite(body, toSparseValue(type, findAsset(project.assets(), key)),
            toSparseValue(type, edited));
    return body;
}

Value ownList(const Project& project, const AssetKey& key, const std::string& path) {
    const Value* stored = valueAt(bodyOf(project, key), path);
    if (stored != nullptr && stored->isList()) return *stored;
    const Value effective = project.effective(key);
    if (valueAt(effective, path) == nullptr) noEntry(key, path);
    return withoutDefaults(*valueOrThrow(typeAt(*infoOf(key.kind).type, path)),
                           *valueAt(effective, path));
}

Value withEntryMoved(Value list, std::size_t from, std::size_t to) {
    std::vector<Value>& items = list.items();
    if (std::max(from, to) >= items.size()) return list;
    for (; from < to; ++from) std::swap(items[from], items[from + 1]);
    for (; from > to; --from) std::swap(items[from], items[from - 1]);
    return list;
}

void applyIfSound(Project& project, const Project::Changes& changes) {
    const auto errorsNow = [&] {
        Problems errors = project.problems();
        std::erase_if(errors, [](const Problem& one) { return one.severity != Severity::Error; });
        for (Problem& error : errors) error.line = 0;
        return errors;
    };
    Project::Changes undo;
    for (const auto& [key, body] : changes) undo[key] = project.folder().copyOf(key);
    const Problems before = errorsNow();
    project.apply(changes);
    Problems added = errorsNow();
    std::erase_if(added,
                  [&](const Problem& error) { return std::ranges::count(before, error) > 0; });
    if (added.empty()) return;
    project.apply(std::move(undo));
    throw Failure(std::move(added));
}

void requireFreeId(const Project& project, const AssetKey& key, const std::string& own) {
    if (const auto fault = idFault(key.id)) throw Failure(*fault);
    // Ids that differ only in case would be one file on Windows and macOS.
    if (const auto taken = sameIgnoringCase(project, key, own))
        throw Failure("It exists already. Choose another id.", fileOf(*taken));
}

std::optional<AssetKey> assetCalled(const Project& project, AssetKind kind,
                                    const std::string& name) {
    for (const AssetKey& key : project.folder().keys()) {
        if (key.kind == kind && lowerCase(displayName(project.assets(), key)) == lowerCase(name))
            return key;
    }
    return sameIgnoringCase(project, {kind, idFromName(name)});
}

bool isOffered(const Assets& assets, const Field& field) {
    // A game with its own options may have positions in any mode.
    const bool hasPlaces =
        assets.settings.modes.anyOnMap() || !assets.ruleset().ownAbilities.empty();
    return !field.hidden && (!field.isForMaps || hasPlaces) &&
           (!field.isForAction || assets.settings.modes.action);
}

std::vector<Choice> modesOffered(const Assets& assets) {
    const std::vector<Choice>& all = infoOf(AssetKind::Encounter).type->field("mode")->type.choices;
    std::vector<Choice> used;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (assets.settings.modes.has(static_cast<Mode>(i))) used.push_back(all[i]);
    }
    return used.empty() ? all : used;
}

Value newAsset(const Project& project, const AssetKey& key, const std::string& from) {
    requireFreeId(project, key);
    Value body = Value::object();
    if (key.kind == AssetKind::Pin && from.empty())
        throw Failure("A pin is made from a decision. See: foecraft log pin --help");
    if (key.kind == AssetKind::Registry && from.empty())
        throw Failure("A registry is made by a scan. See: foecraft roles scan --help");
    if (key.kind == AssetKind::Sheet && from.empty())
        throw Failure("A sheet is remembered when it is imported. See: foecraft import --help");
    if (!from.empty()) {
        const AssetKey source{key.kind, from};
        body = bodyOf(project, source);
        if (key.kind == AssetKind::Profile && isReadyMade(project.assets(), source))
            body = Value::object({{"base", from}});
        body.erase("ready");
        body.erase("aliases");
    } else if (key.kind == AssetKind::Encounter && !project.assets().settings.modes.turn) {
        body.set("mode", modesOffered(project.assets()).front().key);
    }
    body.set("name", nameFromId(key.id));
    return body;
}

std::string entryNoun(const Type& list, const std::string& path) {
    if (list.element->kind == FieldKind::Reference) return singularOf(list.element->domain);
    if (list.element->field("unit") != nullptr && list.element->field("count") != nullptr &&
        list.element->field("kind") == nullptr)
        return "unit";
    std::string noun = splitPath(path).back();
    noun.erase(0, noun.rfind('_') + 1);
    if (noun.ends_with("ies")) return noun.substr(0, noun.size() - 3) + "y";
    return noun.ends_with('s') ? noun.substr(0, noun.size() - 1) : "entry";
}

Value newEntry(const Project& project, const AssetKey& key, const std::string& path,
               const std::string& kind) {
    const Type& list = *valueOrThrow(typeAt(*infoOf(key.kind).type, path));
    const Type& element = *list.element;
    Value entry = firstValue(project.assets(), element, kind);
    if (element.field("id") == nullptr) return entry;

    const std::string stem = idFromName(entryNoun(list, path));
    const Value asset = project.effective(key);
    const Value* entries = valueAt(asset, path);
    std::size_t number = 1 + (entries != nullptr ? entries->items().size() : 0);
    while (holdsId(asset, fmt::format("{}_{}", stem, number))) ++number;
    entry.set("id", fmt::format("{}_{}", stem, number));
    return entry;
}

std::string freeId(const Project& project, AssetKind kind, const std::string& name) {
    std::string stem = idFromName(name);
    if (idFault(stem) || idFault(stem + "_1000")) stem = idFromName(infoOf(kind).singular);
    std::string id = stem;
    for (int number = 2; sameIgnoringCase(project, {kind, id}); ++number) {
        id = fmt::format("{}_{}", stem, number);
    }
    return id;
}

bool isReadyMade(const Assets& assets, const AssetKey& key) {
    const Field* field = infoOf(key.kind).type->field("ready");
    const void* asset = findAsset(assets, key);
    return field != nullptr && asset != nullptr && *static_cast<const bool*>(field->in(asset));
}

}  // namespace foe
