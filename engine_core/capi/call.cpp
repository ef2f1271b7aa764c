#include "capi/call.h"

#include "assets/validate.h"
#include "base/limits.h"

namespace foe::capi {

bool Call::fail(foe_status status, const std::string& message) {
    if (!isOk()) return false;
    status_ = status;
    message_ = message;
    return false;
}

bool Call::fail(foe_status status, const char* message) {
    return fail(status, std::string(message));
}

bool Call::has(const void* pointer, const char* name) {
    return pointer != nullptr ? isOk() : fail(FOE_BAD_ARGUMENT, std::string(name) + " is null.");
}

bool Call::hasHandle(const void* handle, const char* name) {
    if (handle == nullptr || isLive(handle)) return has(handle, name);
    return fail(FOE_BAD_ARGUMENT, std::string(name) + " has been destroyed.");
}

bool Call::isIn(double value, double least, double most, const char* name) {
    if (value >= least && value <= most) return isOk();
    return fail(FOE_BAD_ARGUMENT, std::string(name) + " is " +
                                      (std::isfinite(value) ? numberText(value) : "not finite") +
                                      ". Use " + numberText(least) + " to " + numberText(most) +
                                      ".");
}

bool Call::isPoint(const foe_vec3* point, const char* name) {
    const auto isUsable = [&](double value) {
        return isIn(value, -limits::kMagnitude, limits::kMagnitude, name);
    };
    return has(point, name) && isUsable(point->x) && isUsable(point->y) && isUsable(point->z);
}

bool Call::isBelow(std::uint32_t position, std::size_t count, const char* thing) {
    if (position < count) return isOk();
    return fail(FOE_BAD_ARGUMENT, "There is no " + std::string(thing) + " " +
                                      std::to_string(position) + ". There are " +
                                      std::to_string(count) + ", counted from 0.");
}

void Call::blame(const char* array, std::size_t position) {
    message_.insert(0, array + ("[" + std::to_string(position) + "]: "));
}

bool Call::isSized(const void* given, std::size_t least, const char* name) {
    if (sizeOf(given) >= least) return isOk();
    return fail(FOE_BAD_ARGUMENT, "The size of " + std::string(name) + " is " +
                                      std::to_string(sizeOf(given)) +
                                      ". Set it to the sizeof the struct.");
}

bool Call::isArray(const foe_array& array, std::size_t leastStride, const char* name) {
    if (array.items != nullptr && array.stride >= leastStride) return isOk();
    return fail(FOE_BAD_ARGUMENT,
                "The array " + std::string(name) + " has a count, but " +
                    (array.items == nullptr ? "no items." : "a stride under the size of an item."));
}

Index Call::indexOf(const Pack& pack, Domain domain, const char* id) {
    const Index index = pack.indexOf(domain, textOf(id));
    if (index == kNoIndex)
        fail(FOE_BAD_ARGUMENT, unknownId(pack.assets(), domain, std::string(textOf(id))));
    return index;
}

std::optional<Mode> Call::modeOf(foe_mode mode) {
    if (!isIn(mode, FOE_MODE_USUAL, FOE_MODE_ACTION, "The mode") || mode == FOE_MODE_USUAL)
        return std::nullopt;
    return static_cast<Mode>(mode - FOE_MODE_TURN);
}

foe_status Call::finish(foe_error* error) const {
    if (error == nullptr || error->size < kFirstSize<foe_error>) return status_;
    error->status = status_;
    copyText(message_, error->message);
    return status_;
}

void copyText(std::string_view text, std::span<char> into) {
    std::size_t length = std::min(text.size(), into.size() - 1);
    while (length > 0 && length < text.size() &&
           (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        --length;
    into[text.copy(into.data(), length)] = '\0';
}

}  // namespace foe::capi
