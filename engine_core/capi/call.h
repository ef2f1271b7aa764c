#pragma once

#include <cstring>
#include <string_view>

#include "assets/pack.h"
#include "capi/handles.h"
#include "foecraft/foecraft.h"

/// What every function of the C API does with its arguments.
namespace foe::capi {

/// The size that a struct had when it was first released, which is the least that a caller may
/// give. A struct that gains a member needs its old size here.
template <class Struct>
inline constexpr std::size_t kFirstSize = sizeof(Struct);

/// The flags that a struct takes.
template <class Struct>
inline constexpr std::uint32_t kFlagsOf = FOE_HAS_POSITION | FOE_HAS_AIM;
template <>
inline constexpr std::uint32_t kFlagsOf<foe_unit> = 2 * FOE_UNIT_COMMITTED - 1;
template <>
inline constexpr std::uint32_t kFlagsOf<foe_request> = FOE_HAS_ACTIONS_LEFT | FOE_HAS_MOVEMENT_LEFT;
template <>
inline constexpr std::uint32_t kFlagsOf<foe_referee_def> =
    FOE_HAS_INTELLIGENCE | FOE_HAS_PARTY_INTELLIGENCE;
template <>
inline constexpr std::uint32_t kFlagsOf<foe_world_def> = kFlagsOf<foe_referee_def>;
template <>
inline constexpr std::uint32_t kFlagsOf<foe_attack> = FOE_HAS_AIM;
template <>
inline constexpr std::uint32_t kFlagsOf<foe_spawn_def> = FOE_HAS_POSITION;

/// One call, and the first fault in it. Checks return false, or nothing, once there is one.
class Call {
public:
    bool isOk() const { return status_ == FOE_OK; }
    bool fail(foe_status status, const std::string& message);
    bool fail(foe_status status, const Problems& problems) {
        return fail(status, describe(problems));
    }
    bool fail(foe_status status, const char* message);
    bool check(bool holds, const char* message) {
        return holds ? isOk() : fail(FOE_BAD_ARGUMENT, message);
    }
    bool has(const void* pointer, const char* name);
    bool has(const foe_runtime* handle, const char* name) { return hasHandle(handle, name); }
    bool has(const foe_battle* handle, const char* name) { return hasHandle(handle, name); }
    bool has(const foe_view* handle, const char* name) { return hasHandle(handle, name); }
    bool has(const foe_difficulty* handle, const char* name) { return hasHandle(handle, name); }
    bool isIn(double value, double least, double most, const char* name);
    /// Whether a point is there, and within the limit on numbers.
    bool isPoint(const foe_vec3* point, const char* name);
    /// Whether a position is within a list of so many things.
    bool isBelow(std::uint32_t position, std::size_t count, const char* thing);
    /// Says where the fault was: "units[2]: ...".
    void blame(const char* array, std::size_t position);

    /// Whether a struct is there, and has a size that some version gave it.
    template <class Struct>
    bool fits(const Struct* given, const char* name) {
        return has(given, name) && isSized(given, kFirstSize<Struct>, name);
    }
    /// A copy of a struct of any version, with zero for whatever that version lacks.
    template <class Struct>
    Struct read(const Struct* given, const char* name) {
        Struct copy{};
        if (fits(given, name)) std::memcpy(&copy, given, std::min(sizeOf(given), sizeof copy));
        checkFlags(copy);
        return copy;
    }
    /// Fills in as much of a struct that `fits` as its version has.
    template <class Struct>
    static void write(Struct* into, Struct value) {
        value.size = into->size;
        std::memcpy(into, &value, std::min<std::size_t>(into->size, sizeof value));
    }

    /// Visits each item of an array, with its position, until there is a fault.
    template <class Item, class Visit>
    bool forEach(const foe_array& array, const char* name, Visit visit) {
        constexpr bool kIsStruct = std::is_class_v<Item>;
        if (array.count == 0 || !isArray(array, kFirstSize<Item>, name)) return isOk();
        for (std::uint32_t i = 0; i < array.count && isOk(); ++i) {
            const void* at = static_cast<const char*>(array.items) + std::size_t{i} * array.stride;
            Item item{};
            if constexpr (kIsStruct) {
                if (isSized(at, kFirstSize<Item>, "it"))
                    std::memcpy(&item, at,
                                std::min({sizeOf(at), sizeof item, std::size_t{array.stride}}));
            } else {
                std::memcpy(static_cast<void*>(&item), at,
                            sizeof(Item));  // NOLINT(bugprone-sizeof-expression)
            }
            checkFlags(item);
            if (isOk()) visit(item, i);
            if (!isOk()) blame(name, i);
        }
        return isOk();
    }

    /// `kNoIndex`, and a fault that names the nearest, if the pack has no such id.
    Index indexOf(const Pack& pack, Domain domain, const char* id);
    /// Nothing for `FOE_MODE_USUAL`.
    std::optional<Mode> modeOf(foe_mode mode);

    /// Gives the status, and the message to an error that is there.
    foe_status finish(foe_error* error) const;

private:
    static std::size_t sizeOf(const void* given) {
        std::uint32_t size = 0;
        std::memcpy(&size, given, sizeof size);
        return size;
    }
    template <class Struct>
    void checkFlags([[maybe_unused]] const Struct& given) {
        if constexpr (requires { given.flags; })
            check((given.flags & ~kFlagsOf<Struct>) == 0,
                  "Its flags have one that is not for this struct.");
    }
    bool hasHandle(const void* handle, const char* name);
    bool isSized(const void* given, std::size_t least, const char* name);
    bool isArray(const foe_array& array, std::size_t leastStride, const char* name);

    foe_status status_ = FOE_OK;
    std::string message_;
};

/// Runs the body of a function of the C API, and lets no exception out.
template <class Body>
foe_status run(foe_error* error, Body body) noexcept {
    Call call;
#ifdef __cpp_exceptions
    try {
        body(call);
    } catch (const std::bad_alloc&) {
        call.fail(FOE_FAILED, "Out of memory.");
    } catch (const std::exception& thrown) {
        call.fail(FOE_FAILED, thrown.what());
    } catch (...) {
        call.fail(FOE_FAILED, "A callback threw an exception.");
    }
#else
    body(call);
#endif
    return call.finish(error);
}

/// Null as empty.
inline std::string_view textOf(const char* text) {
    return text != nullptr ? text : "";
}

/// Copies as much as fits with an ending zero, and cuts no character in two.
void copyText(std::string_view text, std::span<char> into);

inline Vec3 fromC(const foe_vec3& v) {
    return {v.x, v.y, v.z};
}
inline foe_vec3 toC(const Vec3& v) {
    return {v.x, v.y, v.z};
}

/// Turns and seconds; neither for one that never runs out.
inline std::pair<std::int32_t, double> toC(Countdown time) {
    if (time.inTicks) return {0, static_cast<double>(time.left) / kTicksPerSecond};
    return {time.left == Countdown::kEndless ? 0 : time.left, 0};
}

}  // namespace foe::capi
