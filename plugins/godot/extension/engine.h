#pragma once

#include <array>
#include <cstdint>

/// The little that the extension needs of Godot's binary interface, as it has stood since 4.2. It
/// is declared here so that building needs no Godot.
namespace foe::godot {

enum class VariantType : std::int32_t {  // NOLINT(performance-enum-size): Godot's size
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector3 = 9,
    StringName = 21,
    Object = 24,
    Callable = 25,
    Dictionary = 27,
    Array = 28,
    Bytes = 29,
};

struct CallError {
    std::int32_t error = 0;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct PropertyInfo {
    VariantType type;
    void* name;
    void* className;
    std::uint32_t hint;
    void* hintText;
    std::uint32_t usage;
};

struct MethodInfo {
    void* name;
    void* user;
    void (*call)(void* user, void* instance, const void* const* arguments, std::int64_t count,
                 void* result, CallError* error);
    void* typedCall;
    std::uint32_t flags;
    std::uint8_t returnsValue;
    PropertyInfo* result;
    std::int32_t resultMetadata;
    std::uint32_t argumentCount;
    PropertyInfo* arguments;
    void* argumentMetadata;
    std::uint32_t defaultCount;
    void* defaults;
};

/// Its second version. A class that has no instances needs none of the hooks.
struct ClassInfo {
    std::uint8_t isVirtual;
    std::uint8_t isAbstract;
    std::uint8_t isExposed;
    std::array<void*, 18> hooks;
    void* user;
};

struct Initialization {
    std::int32_t leastLevel;
    void* user;
    void (*begin)(void* user, std::int32_t level);
    void (*end)(void* user, std::int32_t level);
};

using AnyFunction = void (*)();
using FindFunction = AnyFunction (*)(const char* name);
using Conversion = void (*)(void* into, void* from);
using Destructor = void (*)(void* value);

/// Godot's functions. Whatever one makes goes into memory that holds nothing yet.
struct Engine {
    void (*copyVariant)(void* into, const void* from);
    void (*destroyVariant)(void* variant);
    VariantType (*typeOf)(const void* variant);
    void (*construct)(VariantType type, void* into, const void* const* arguments,
                      std::int32_t count, CallError* error);
    void (*call)(void* variant, const void* method, const void* const* arguments,
                 std::int64_t count, void* into, CallError* error);
    void (*get)(const void* variant, const void* key, void* into, std::uint8_t* isValid);
    void (*set)(void* variant, const void* key, const void* value, std::uint8_t* isValid);
    std::uint8_t (*isTrue)(const void* variant);
    void (*stringify)(const void* variant, void* into);
    Conversion (*wrapperOf)(VariantType type);
    Conversion (*unwrapperOf)(VariantType type);
    Destructor (*destructorOf)(VariantType type);
    void (*makeString)(void* into, const char* text, std::int64_t size);
    std::int64_t (*readString)(const void* string, char* into, std::int64_t most);
    void (*makeName)(void* into, const char* text, std::uint8_t isStatic);
    const std::uint8_t* (*byteAt)(const void* bytes, std::int64_t index);
    void (*addClass)(void* library, const void* name, const void* parent, const ClassInfo* info);
    void (*addMethod)(void* library, const void* className, const MethodInfo* info);
    void (*removeClass)(void* library, const void* name);

    /// False if this Godot lacks one.
    bool find(FindFunction lookUp);
};

/// Filled in as the library is loaded.
Engine& engine();

}  // namespace foe::godot
