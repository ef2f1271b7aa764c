#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "godot/extension/engine.h"

namespace foe::godot {

/// Holds a String, a StringName or a PackedByteArray, which Godot makes in `place`.
class Builtin {
public:
    explicit Builtin(VariantType type) : type_(type) {}
    /// A StringName.
    explicit Builtin(const char* name) : type_(VariantType::StringName) {
        engine().makeName(place(), name, 0);
    }
    Builtin(const Builtin&) = delete;
    Builtin& operator=(const Builtin&) = delete;
    ~Builtin() { engine().destructorOf(type_)(place()); }

    void* place() { return static_cast<void*>(words_.data()); }

private:
    VariantType type_;
    std::array<void*, 2> words_{};
};

/// Any of Godot's values. It starts as null.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { engine().copyVariant(place(), other.place()); }
    Variant& operator=(Variant other) noexcept {
        words_.swap(other.words_);
        return *this;
    }
    ~Variant() { engine().destroyVariant(place()); }

    static Variant copyOf(const void* variant);
    static Variant ofFlag(bool flag);
    static Variant ofWhole(std::int64_t whole);
    static Variant ofNumber(double number);
    static Variant ofText(std::string_view text);
    /// As GDScript's `Vector3(x, y, z)` or `Dictionary()`.
    static Variant make(VariantType type, std::initializer_list<Variant> arguments = {});

    VariantType type() const { return engine().typeOf(place()); }
    bool isNumber() const { return type() == VariantType::Int || type() == VariantType::Float; }
    bool isText() const {
        return type() == VariantType::String || type() == VariantType::StringName;
    }
    /// An Array or any packed one.
    bool isList() const { return type() >= VariantType::Array; }

    bool isTrue() const { return engine().isTrue(place()) != 0; }
    /// Each of these is zero for what is no number.
    std::int64_t whole() const;
    double number() const;
    /// As `str` gives it.
    std::string text() const;
    /// Of a PackedByteArray.
    std::string bytes() const;

    /// Null if it has no such key, index or property.
    Variant operator[](const Variant& key) const;
    void set(const char* key, const Variant& value);
    Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;
    std::int64_t size() const { return call("size").whole(); }

    void* place() const { return const_cast<std::uint64_t*>(words_.data()); }

private:
    template <class Plain>
    Plain as(VariantType type) const;
    static Variant wrap(VariantType type, void* plain);

    /// As many as a Godot with double precision needs.
    std::array<std::uint64_t, 5> words_{};
};

}  // namespace foe::godot
