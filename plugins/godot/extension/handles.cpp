#include "godot/extension/handles.h"

#include <map>
#include <utility>

#include "foecraft/foecraft.h"

namespace foe::godot {
namespace {

struct Shelf {
    std::mutex mutex;
    std::map<std::int64_t, HandlePtr> handles;
    std::int64_t last = 0;
};

Shelf& shelf() {
    static Shelf all;
    return all;
}

}  // namespace

Handle::~Handle() {
    if (type == "foe_runtime") foe_runtime_destroy(static_cast<foe_runtime*>(pointer));
    if (type == "foe_battle") foe_battle_destroy(static_cast<foe_battle*>(pointer));
    if (type == "foe_difficulty") foe_difficulty_destroy(static_cast<foe_difficulty*>(pointer));
}

void* Handle::current() const {
    if (type != "foe_view" || !parent) return pointer;
    return const_cast<foe_view*>(foe_battle_view(static_cast<foe_battle*>(parent->pointer)));
}

std::int64_t keepHandle(HandlePtr handle) {
    const std::lock_guard lock(shelf().mutex);
    shelf().handles[++shelf().last] = std::move(handle);
    return shelf().last;
}

HandlePtr findHandle(std::int64_t number) {
    const std::lock_guard lock(shelf().mutex);
    const auto found = shelf().handles.find(number);
    return found != shelf().handles.end() ? found->second : nullptr;
}

// Freeing a callable can release more, so each is freed after the lock has gone.
void releaseHandle(std::int64_t number) {
    const HandlePtr last = findHandle(number);
    const std::lock_guard lock(shelf().mutex);
    shelf().handles.erase(number);
}

void releaseAllHandles() {
    std::map<std::int64_t, HandlePtr> left;
    const std::lock_guard lock(shelf().mutex);
    left.swap(shelf().handles);
}

}  // namespace foe::godot
