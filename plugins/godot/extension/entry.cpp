// The extension has one class with one method, FoecraftNative.invoke(name, arguments). The classes
// that a game uses are scripts over that.

#include "godot/extension/callables.h"
#include "godot/extension/invocation.h"

namespace foe::godot {
namespace {

constexpr const char* kNativeClass = "FoecraftNative";
constexpr std::int32_t kSceneLevel = 2;

/// Null if it fails.
Variant answerTo(const std::string& name, const Variant& arguments) {
    thread_local Fault last("", FOE_OK);
    const auto at = [&](int position) { return arguments[Variant::ofWhole(position)]; };
    if (name == "last_error") return Variant::ofText(last.what());
    if (name == "last_status") return Variant::ofWhole(last.status);
    try {
        if (const auto function = functions().find(name); function != functions().end())
            return Invocation().run(function->second, arguments);
        if (name == "release") {
            releaseHandle(at(0).whole());
        } else if (name == "add_callable") {
            addCallable(*handleIn(at(0), "foe_runtime", "runtime"), at(1).text(), at(2).text(),
                        at(3));
        } else {
            throw Fault("The library is older than its scripts. Export again, and restart Godot.");
        }
        return Variant::ofFlag(true);
    } catch (const Fault& fault) {
        last = fault;
    } catch (const std::exception& thrown) {
        last = Fault(thrown.what(), FOE_FAILED);
    }
    return {};
}

void invokeFromScript(void* /*user*/, void* /*instance*/, const void* const* arguments,
                      std::int64_t count, void* result, CallError* error) {
    *error = {};
    if (count != 2) return;
    const Variant answer =
        answerTo(Variant::copyOf(arguments[0]).text(), Variant::copyOf(arguments[1]));
    engine().copyVariant(result, answer.place());
}

void beginLevel(void* library, std::int32_t level) {
    if (level != kSceneLevel) return;
    constexpr std::uint32_t kStaticWithAnyArguments = 1U | 16U | 32U;
    constexpr std::uint32_t kAnyType = 1U << 17U;
    Builtin name(kNativeClass);
    const ClassInfo info{.isAbstract = 1, .isExposed = 1};
    engine().addClass(library, name.place(), Builtin("Object").place(), &info);

    Builtin method("invoke");
    Builtin nameless("");
    Builtin noHint(VariantType::String);
    PropertyInfo result{VariantType::Nil, nameless.place(), nameless.place(), 0,
                        noHint.place(),   kAnyType};
    const MethodInfo described{.name = method.place(),
                               .call = invokeFromScript,
                               .flags = kStaticWithAnyArguments,
                               .returnsValue = 1,
                               .result = &result};
    engine().addMethod(library, name.place(), &described);
}

void endLevel(void* library, std::int32_t level) {
    if (level != kSceneLevel) return;
    releaseAllHandles();
    engine().removeClass(library, Builtin(kNativeClass).place());
}

}  // namespace
}  // namespace foe::godot

// NOLINTNEXTLINE(readability-identifier-naming): the .gdextension file names it
extern "C" FOE_EXTENSION_EXPORT std::uint8_t foecraft_godot_init(foe::godot::FindFunction find,
                                                                 void* library,
                                                                 foe::godot::Initialization* out) {
    using namespace foe::godot;
    *out = {kSceneLevel, library, beginLevel, endLevel};
    return engine().find(find) ? 1 : 0;
}
