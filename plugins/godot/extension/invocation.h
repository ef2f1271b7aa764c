#pragma once

#include <deque>
#include <stdexcept>

#include "godot/extension/handles.h"
#include "godot/extension/tables.h"

namespace foe::godot {

/// Why a call from a script failed.
struct Fault : std::runtime_error {
    explicit Fault(const std::string& message, foe_status cause = FOE_BAD_ARGUMENT)
        : std::runtime_error(message), status(cause) {}

    foe_status status;
};

/// The handle of a script's object. Throws `Fault` unless it is a live one of that type.
HandlePtr handleIn(const Variant& object, std::string_view type, const std::string& path);

/// One call of the C API from a script. It holds all that the arguments point to.
class Invocation {
public:
    /// Gives its one output; or several by name; or with none, true. Throws `Fault`.
    Variant run(const Function& function, const Variant& arguments);

private:
    void* allocate(std::size_t bytes);
    void* blank(Kind kind, std::string_view type);
    void lower(Kind kind, const Slot& slot, const Variant& value, void* into,
               const std::string& path);
    void lowerArray(const Slot& slot, const Variant& list, void* into, const std::string& path);
    void lowerStruct(const Layout& layout, const Variant& dictionary, void* into,
                     const std::string& path);
    Variant raise(const Slot& slot, const void* from);

    std::deque<std::vector<Word>> blocks_;
    std::deque<std::string> texts_;
    std::vector<HandlePtr> handles_;
};

}  // namespace foe::godot
