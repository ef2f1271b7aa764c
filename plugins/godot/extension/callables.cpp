#include "godot/extension/callables.h"

#include "godot/extension/invocation.h"

namespace foe::godot {
namespace {

Variant askCallable(void* callable, const foe_view* view, std::int64_t more) {
    const std::int64_t number =
        keepHandle(std::make_shared<Handle>("foe_view", const_cast<foe_view*>(view), nullptr));
    const Variant answer = static_cast<const Variant*>(callable)->call(
        "call", {Variant::ofWhole(number), Variant::ofWhole(more)});
    releaseHandle(number);
    return answer;
}

double askScorer(void* user, const foe_view* view) {
    return askCallable(user, view, 0).number();
}

foe_bool askCondition(void* user, const foe_view* view, foe_unit_id subject) {
    return askCallable(user, view, subject).isTrue() ? 1 : 0;
}

void askPolicy(void* user, const foe_view* view, foe_pick* pick) {
    const Variant answer = askCallable(user, view, pick->option);
    const Variant option = answer.isNumber() ? answer : answer[Variant::ofText("option")];
    if (option.isNumber()) pick->option = static_cast<foe_index>(option.whole());
    pick->target = static_cast<foe_unit_id>(answer[Variant::ofText("target")].whole());
}

}  // namespace

void addCallable(Handle& runtime, const std::string& kind, const std::string& name,
                 const Variant& callable) {
    // One that is replaced stays too, since a battle may be in the middle of a decision.
    const std::lock_guard lock(runtime.mutex);
    const foe_callback callback{sizeof callback,
                                name.c_str(),
                                kind == "scorer" ? askScorer : nullptr,
                                kind == "condition" ? askCondition : nullptr,
                                kind == "policy" ? askPolicy : nullptr,
                                &runtime.callables.emplace_back(callable)};
    foe_error error{sizeof error};
    if (foe_add_callback(static_cast<foe_runtime*>(runtime.pointer), &callback, &error) != FOE_OK)
        throw Fault(error.message, error.status);
}

}  // namespace foe::godot
