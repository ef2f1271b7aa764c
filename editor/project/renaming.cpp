#include "project/renaming.h"

#include <fmt/format.h>

#include "assets/document_references.h"
#include "assets/names.h"
#include "io/failure.h"
#include "project/editing.h"

namespace foe {
namespace {

/// Rewrites what one file says of the asset, even in fields that are not in use just now.
class Follower {
public:
    Follower(const AssetKey& key, const std::string& id) : key_(key), id_(id) {}

    void visit(const Type& type, Value& value) const {
        if (names(type) && value.text() == key_.id) value = id_;
        if (type.kind == FieldKind::Formula && key_.kind == AssetKind::Status && value.isText())
            value = inFormula(value.text());
        if (type.kind == FieldKind::Document) {
            forEachReference(value, [this](AssetKind kind, std::string& id, bool /*isNeeded*/) {
                if (AssetKey{kind, id} == key_) id = id_;
            });
        }
        for (const Field& field : type.fields) {
            if (Value* member = value.isObject() ? value.find(field.key) : nullptr)
                visit(field.type, *member);
        }
        if (!type.element) return;
        for (Value& item : value.items()) visit(*type.element, item);
        const bool keysFollow = type.key && names(*type.key) && value.find(id_) == nullptr;
        for (auto& [name, member] : value.members()) {
            if (keysFollow && name == key_.id) name = id_;
            visit(*type.element, member);
        }
    }

private:
    bool names(const Type& type) const {
        return type.kind == FieldKind::Reference && kindOf(type.domain) == key_.kind;
    }

    /// A status stands in quotes after `has(`; the same word after `is(` is a tag.
    std::string inFormula(std::string source) const {
        for (const char quote : {'"', '\''}) {
            const std::string old = quote + key_.id + quote;
            for (std::size_t at = source.find(old); at != std::string::npos;
                 at = source.find(old, at + 1)) {
                std::string before = source.substr(0, at);
                std::erase_if(before,
                              [](char character) { return character >= 0 && character <= ' '; });
                if (before.ends_with("has(")) source.replace(at + 1, key_.id.size(), id_);
            }
        }
        return source;
    }

    const AssetKey& key_;
    const std::string& id_;
};

void dropAlias(Value& body, const std::string& id) {
    Value* aliases = body.find("aliases");
    if (aliases == nullptr || !aliases->isList()) return;
    std::erase(aliases->items(), Value(id));
    if (aliases->items().empty()) body.erase("aliases");
}

}  // namespace

Project::Changes renamed(const Project& project, const AssetKey& key, const std::string& id) {
    project.require(key);
    if (key.kind == AssetKind::Settings)
        throw Failure("The settings have no id. Set their name instead.");
    if (id == key.id) return {};
    project.requireReadable({{key, std::nullopt}});
    requireFreeId(project, {key.kind, id}, key.id);

    Project::Changes changes;
    const Follower follower(key, id);
    for (const AssetKey& other : project.folder().keys()) {
        const Value* body = project.folder().body(other);
        if (body == nullptr) continue;
        Value followed = *body;
        // This is the one reference that a file can make without a word.
        if (other == settingsKey() &&
            key == AssetKey{AssetKind::Profile, project.assets().settings.defaultProfile})
            followed.set("default_profile", key.id);
        follower.visit(*infoOf(other.kind).type, followed);
        // An alias means one asset: the last that had the id.
        if (other.kind == key.kind) {
            dropAlias(followed, id);
            dropAlias(followed, key.id);
        }
        if (other == key || followed != *body) changes[other] = std::move(followed);
    }

    Value moved = *std::exchange(changes[key], std::nullopt);
    if (!moved["aliases"].isList()) moved.set("aliases", Value::list());
    if (!idFault(key.id)) moved.find("aliases")->items().emplace_back(key.id);
    dropAlias(moved, id);
    changes[{key.kind, id}] = std::move(moved);
    return changes;
}

}  // namespace foe
