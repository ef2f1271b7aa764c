#include "godot/extension/invocation.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"

namespace foe::godot {
namespace {

void expect(bool holds, const std::string& path, const char* wanted, const Variant& value) {
    if (holds) return;
    throw Fault(path + " is " +
                (value.isText() ? inQuotes(value.text()) : value.text().substr(0, 60)) + ". Give " +
                wanted + ".");
}

std::size_t sizeOf(Kind kind, std::string_view type) {
    if (kind == Kind::Struct) return layouts().at(type).size;
    if (kind == Kind::Vector) return sizeof(foe_vec3);
    if (kind == Kind::Array) return sizeof(foe_array);
    return kind == Kind::Unsigned || kind == Kind::Signed ? sizeof(std::uint32_t) : sizeof(Word);
}

// A float will do if it is whole, since JSON gives nothing else.
void lowerWhole(Kind kind, const Variant& value, void* into, const std::string& path) {
    expect(value.isNumber() && std::trunc(value.number()) == value.number(), path, "a whole number",
           value);
    if (kind == Kind::Wide) return store(into, value.whole());
    const bool isSigned = kind == Kind::Signed;
    expect(value.number() >= (isSigned ? INT32_MIN : 0) &&
               value.number() <= (isSigned ? INT32_MAX : UINT32_MAX),
           path, isSigned ? "a number of 32 bits" : "a number from 0 to 4294967295", value);
    store(into, static_cast<std::uint32_t>(value.whole()));
}

foe_vec3 vectorIn(const Variant& value, const std::string& path) {
    const auto at = [&](int axis) {
        const Variant part = value[Variant::ofWhole(axis)];
        expect(part.isNumber(), path, "a Vector3 in metres, with y up", value);
        return part.number();
    };
    return {at(0), at(1), at(2)};
}

Variant vectorOf(const foe_vec3& vector, bool isExact) {
    const std::initializer_list<Variant> parts{
        Variant::ofNumber(vector.x), Variant::ofNumber(vector.y), Variant::ofNumber(vector.z)};
    if (!isExact) return Variant::make(VariantType::Vector3, parts);
    const Variant list = Variant::make(VariantType::Array);
    for (const Variant& part : parts) list.call("append", {part});
    return list;
}

std::size_t flagsOffset(const Layout& layout) {
    return std::ranges::find(layout.members, std::string_view("flags"), &Slot::name)->offset;
}

}  // namespace

HandlePtr handleIn(const Variant& object, std::string_view type, const std::string& path) {
    HandlePtr handle = findHandle(object[Variant::ofText("_id")].whole());
    if (!handle && type == "foe_view") throw Fault("A callback's view lasts only for the call.");
    expect(handle && handle->type == type, path, ("a " + std::string(type.substr(4))).c_str(),
           object);
    return handle;
}

void* Invocation::allocate(std::size_t bytes) {
    return blocks_.emplace_back(bytes / sizeof(Word) + 1).data();
}

void* Invocation::blank(Kind kind, std::string_view type) {
    void* made = allocate(sizeOf(kind, type));
    if (kind == Kind::Struct) store(made, static_cast<std::uint32_t>(sizeOf(kind, type)));
    return made;
}

void Invocation::lower(Kind kind, const Slot& slot, const Variant& value, void* into,
                       const std::string& path) {
    switch (kind) {
        case Kind::Signed:
        case Kind::Unsigned:
        case Kind::Wide:
        case Kind::Index: return lowerWhole(kind, value, into, path);
        case Kind::Number:
            expect(value.isNumber(), path, "a number", value);
            return store(into, value.number());
        case Kind::Flag:
            expect(value.type() == VariantType::Bool, path, "true or false", value);
            return store<foe_bool>(into, value.isTrue() ? 1 : 0);
        case Kind::Text:
        case Kind::Chars:
            // GDScript's String has no null, so an empty one stands for it.
            expect(value.isText(), path, "a String", value);
            texts_.push_back(value.text());
            return store(into, texts_.back().empty() ? nullptr : texts_.back().c_str());
        case Kind::Bytes:
            expect(value.type() == VariantType::Bytes, path, "a PackedByteArray", value);
            store(into, texts_.emplace_back(value.bytes()).data());
            return store(static_cast<Word*>(into) + 1, texts_.back().size());
        case Kind::Vector:
        case Kind::ExactVector: return store(into, vectorIn(value, path));
        case Kind::Handle:
            if (value.isTrue())
                store(into, handles_.emplace_back(handleIn(value, slot.type, path))->current());
            return;
        case Kind::Array: return lowerArray(slot, value, into, path);
        case Kind::Struct: return lowerStruct(layouts().at(slot.type), value, into, path);
    }
}

void Invocation::lowerArray(const Slot& slot, const Variant& list, void* into,
                            const std::string& path) {
    expect(list.isList(), path, "an Array", list);
    const auto count = static_cast<std::uint32_t>(list.size());
    const std::size_t stride = sizeOf(slot.itemKind, slot.type);
    auto* items = static_cast<char*>(allocate(count * stride));
    for (std::uint32_t i = 0; i < count; ++i) {
        lower(slot.itemKind, slot, list[Variant::ofWhole(i)], items + i * stride,
              path + "[" + std::to_string(i) + "]");
    }
    store(into, foe_array{items, count, static_cast<std::uint32_t>(stride)});
}

void Invocation::lowerStruct(const Layout& layout, const Variant& dictionary, void* into,
                             const std::string& path) {
    expect(dictionary.type() == VariantType::Dictionary, path, "a Dictionary", dictionary);
    auto* bytes = static_cast<char*>(into);
    store(into, static_cast<std::uint32_t>(layout.size));
    std::uint32_t flags = 0;
    const Variant keys = dictionary.call("keys");
    for (std::int64_t i = 0, count = keys.size(); i < count; ++i) {
        const Variant key = keys[Variant::ofWhole(i)];
        const std::string name = key.text();
        const auto member = std::ranges::find(layout.members, name, &Slot::name);
        if (member == layout.members.end()) {
            std::vector<std::string> names(layout.members.size());
            std::ranges::transform(layout.members, names.begin(), &Slot::name);
            throw Fault(path + " has no " + inQuotes(name) + "." + suggestion(name, names));
        }
        const Variant value = dictionary[key];
        if (value.type() == VariantType::Nil) continue;
        lower(member->kind, *member, value, bytes + member->offset, path + "." + member->name);
        flags |= member->flag;
    }
    if (flags != 0)
        store(bytes + flagsOffset(layout),
              load<std::uint32_t>(bytes + flagsOffset(layout)) | flags);
}

Variant Invocation::raise(const Slot& slot, const void* from) {
    switch (slot.kind) {
        case Kind::Signed:
        case Kind::Index: return Variant::ofWhole(load<std::int32_t>(from));
        case Kind::Unsigned: return Variant::ofWhole(load<std::uint32_t>(from));
        case Kind::Wide: return Variant::ofWhole(load<std::int64_t>(from));
        case Kind::Number: return Variant::ofNumber(load<double>(from));
        case Kind::Flag: return Variant::ofFlag(load<foe_bool>(from) != 0);
        case Kind::Text:
            return Variant::ofText(load<void*>(from) != nullptr ? load<const char*>(from) : "");
        case Kind::Chars: return Variant::ofText(static_cast<const char*>(from));
        case Kind::Vector:
        case Kind::ExactVector:
            return vectorOf(load<foe_vec3>(from), slot.kind == Kind::ExactVector);
        case Kind::Handle:
            if (load<void*>(from) == nullptr) return Variant::ofWhole(0);
            return Variant::ofWhole(keepHandle(std::make_shared<Handle>(
                slot.type, load<void*>(from), handles_.empty() ? nullptr : handles_.front())));
        case Kind::Struct: break;
        // The library gives out neither.
        case Kind::Array:
        case Kind::Bytes: return {};
    }
    const Layout& layout = layouts().at(slot.type);
    const auto* bytes = static_cast<const char*>(from);
    Variant made = Variant::make(VariantType::Dictionary);
    for (const Slot& member : layout.members) {
        if (member.flag == 0 ||
            (load<std::uint32_t>(bytes + flagsOffset(layout)) & member.flag) != 0)
            made.set(member.name, raise(member, bytes + member.offset));
    }
    return made;
}

Variant Invocation::run(const Function& function, const Variant& arguments) {
    foe_error error{sizeof error};
    std::vector<Word> words(2 * function.parameters.size());
    std::vector<std::pair<const Slot*, const void*>> outputs;
    Word* word = words.data();
    std::int64_t given = 0;
    for (const Slot& slot : function.parameters) {
        void* place = word;
        if (slot.passed == Passed::Error) {
            store(word, &error);
        } else if (slot.passed != Passed::Value) {
            store(word, place = blank(slot.kind, slot.type));
        }
        if (slot.passed == Passed::Out) outputs.emplace_back(&slot, place);
        if (slot.passed == Passed::Value || slot.passed == Passed::Pointer) {
            const Variant value = arguments[Variant::ofWhole(given++)];
            if (value.type() == VariantType::Nil) {
                *word = 0;
            } else {
                lower(slot.kind, slot, value, place, slot.name);
            }
        }
        word += slot.kind == Kind::Bytes ? 2 : 1;
    }

    const Word result = function.call(words.data());
    if (function.result) return raise(*function.result, &result);
    if (error.status != FOE_OK) throw Fault(error.message, error.status);
    if (outputs.empty()) return Variant::ofFlag(true);
    if (outputs.size() == 1) return raise(*outputs[0].first, outputs[0].second);
    Variant named = Variant::make(VariantType::Dictionary);
    for (const auto& [slot, place] : outputs) named.set(slot->name, raise(*slot, place));
    return named;
}

}  // namespace foe::godot
