#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "godot/extension/variant.h"

/// Scripts know the C API's handles only by number, so no mistake of theirs reaches freed memory.
namespace foe::godot {

struct Handle {
    Handle(std::string_view typeName, void* cHandle, std::shared_ptr<Handle> madeFrom)
        : type(typeName), pointer(cHandle), parent(std::move(madeFrom)) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle();

    /// What the C API takes. A battle's view is fetched anew, so that it is never stale.
    void* current() const;

    /// Its name in C.
    std::string_view type;
    void* pointer;
    /// Kept alive, since a runtime holds the callables that its battles ask.
    std::shared_ptr<Handle> parent;
    std::mutex mutex;
    std::list<Variant> callables;
};
using HandlePtr = std::shared_ptr<Handle>;

/// Any thread may call these. A number is never used again, and 0 is none.
std::int64_t keepHandle(HandlePtr handle);
/// Null if it has been released.
HandlePtr findHandle(std::int64_t number);
void releaseHandle(std::int64_t number);
/// As Godot shuts down, for those that scripts have leaked.
void releaseAllHandles();

}  // namespace foe::godot
