#include "godot/extension/variant.h"

#include <vector>

namespace foe::godot {
namespace {

std::vector<const void*> placesOf(std::initializer_list<Variant> arguments) {
    std::vector<const void*> places;
    for (const Variant& one : arguments) places.push_back(one.place());
    return places;
}

}  // namespace

Variant Variant::copyOf(const void* variant) {
    Variant copy;
    engine().copyVariant(copy.place(), variant);
    return copy;
}

Variant Variant::wrap(VariantType type, void* plain) {
    Variant made;
    engine().wrapperOf(type)(made.place(), plain);
    return made;
}

Variant Variant::ofFlag(bool flag) {
    return wrap(VariantType::Bool, &flag);
}

Variant Variant::ofWhole(std::int64_t whole) {
    return wrap(VariantType::Int, &whole);
}

Variant Variant::ofNumber(double number) {
    return wrap(VariantType::Float, &number);
}

Variant Variant::ofText(std::string_view text) {
    Builtin string(VariantType::String);
    engine().makeString(string.place(), text.empty() ? "" : text.data(), std::ssize(text));
    return wrap(VariantType::String, string.place());
}

Variant Variant::make(VariantType type, std::initializer_list<Variant> arguments) {
    Variant made;
    CallError error;
    engine().construct(type, made.place(), placesOf(arguments).data(),
                       static_cast<std::int32_t>(arguments.size()), &error);
    return made;
}

template <class Plain>
Plain Variant::as(VariantType type) const {
    Plain plain{};
    if (isNumber()) engine().unwrapperOf(type)(&plain, place());
    return plain;
}

std::int64_t Variant::whole() const {
    return as<std::int64_t>(VariantType::Int);
}

double Variant::number() const {
    return as<double>(VariantType::Float);
}

std::string Variant::text() const {
    Builtin string(VariantType::String);
    engine().stringify(place(), string.place());
    std::string text(engine().readString(string.place(), nullptr, 0), '\0');
    engine().readString(string.place(), text.data(), std::ssize(text));
    return text;
}

std::string Variant::bytes() const {
    if (size() == 0) return {};
    Builtin packed(VariantType::Bytes);
    engine().unwrapperOf(VariantType::Bytes)(packed.place(), place());
    return {reinterpret_cast<const char*>(engine().byteAt(packed.place(), 0)),
            static_cast<std::size_t>(size())};
}

Variant Variant::operator[](const Variant& key) const {
    Variant found;
    std::uint8_t isValid = 0;
    engine().get(place(), key.place(), found.place(), &isValid);
    return isValid != 0 ? found : Variant();
}

void Variant::set(const char* key, const Variant& value) {  // NOLINT(*-make-member-function-const)
    std::uint8_t isValid = 0;
    engine().set(place(), ofText(key).place(), value.place(), &isValid);
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const {
    Variant result;
    CallError error;
    engine().call(place(), Builtin(method).place(), placesOf(arguments).data(),
                  std::ssize(arguments), result.place(), &error);
    return result;
}

}  // namespace foe::godot
