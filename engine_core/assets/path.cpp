#include "assets/path.h"

#include <algorithm>

#include "assets/value_io.h"
#include "base/text.h"

namespace foe {

std::string childPath(std::string_view parent, std::string_view key) {
    if (parent.empty()) return std::string(key);
    // One allocation, since this runs for every value that is read or checked.
    std::string path(parent.size() + 1 + key.size(), '.');
    parent.copy(path.data(), parent.size());
    key.copy(path.data() + parent.size() + 1, key.size());
    return path;
}

std::vector<std::string> splitPath(std::string_view path) {
    std::vector<std::string> keys;
    for (std::size_t start = 0; !path.empty() && start <= path.size();) {
        const std::size_t end = std::min(path.find('.', start), path.size());
        keys.emplace_back(path.substr(start, end - start));
        start = end + 1;
    }
    return keys;
}

const Value* valueAt(const Value& root, std::string_view path) {
    const Value* value = &root;
    for (const std::string& key : splitPath(path)) {
        value = value->find(key);
        if (value == nullptr) break;
    }
    return value;
}

int lineAt(const Value& root, std::string_view path) {
    const Value* value = &root;
    for (const std::string& key : splitPath(path)) {
        const Value* inner = value->find(key);
        if (inner == nullptr) break;
        value = inner;
    }
    return value->line();
}

const Field* fieldAt(const Type& root, std::string_view path) {
    const Type* type = &root;
    const Field* innermost = nullptr;
    for (const std::string& key : splitPath(path)) {
        const Field* field = type->field(key);
        if (field != nullptr) innermost = field;
        type = field != nullptr ? &field->type : type->element.get();
        if (type == nullptr) break;
    }
    return innermost;
}

Result<const Type*> typeAt(const Type& root, std::string_view path) {
    const Type* type = &root;
    std::string walked;
    for (const std::string& key : splitPath(path)) {
        if (type->kind == FieldKind::Record) {
            const Field* field = type->field(key);
            if (field == nullptr) return Problem{unknownField(*type, key), childPath(walked, key)};
            type = &field->type;
        } else if (!type->element) {
            return Problem{"It has no parts: it is " + expectation(*type) + ".", walked};
        } else if (type->kind == FieldKind::List &&
                   (key.empty() || key.find_first_not_of("0123456789") != std::string::npos)) {
            return Problem{
                "This is a list, so a position from 0 must follow, not " + inQuotes(key) + ".",
                walked};
        } else {
            type = type->element.get();
        }
        walked = childPath(walked, key);
    }
    return type;
}

}  // namespace foe
