#pragma once

#include <cstddef>
#include <cstring>
#include <memory>

/// Telling a handle that has been destroyed from a live one. Each kind of handle starts with a
/// pointer that is never null, and a destroyed one's memory is zeroed and held for a while.
namespace foe::capi {

inline bool isLive(const void* handle) {
    const void* first = nullptr;
    if (handle != nullptr) std::memcpy(static_cast<void*>(&first), handle, sizeof first);
    return first != nullptr;
}

/// Takes the memory of a handle whose destructor has run.
void retire(void* memory, std::size_t size);

/// In place of `delete`. It does nothing to null, or to one that has been destroyed.
template <class Handle>
void destroy(Handle* handle) {
    if (!isLive(handle)) return;
    std::destroy_at(handle);
    retire(handle, sizeof(Handle));
}

}  // namespace foe::capi
