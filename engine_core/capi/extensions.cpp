#include "capi/extensions.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

#include "capi/runtime.h"
#include "capi/view.h"

using namespace foe;
using namespace foe::capi;

struct foe_registry {
    Callbacks callbacks;
    /// Null for code that is linked in.
    std::shared_ptr<void> library;
};

namespace {

constexpr const char* kEntryPoint = "foe_extension_init";

void add(Call& call, foe_registry& registry, const foe_callback* callback) {
    const foe_callback given = call.read(callback, "the callback");
    const int count = static_cast<int>(given.scorer != nullptr) +
                      static_cast<int>(given.condition != nullptr) +
                      static_cast<int>(given.policy != nullptr);
    if (!call.has(given.name, "The callback's name") ||
        !call.check(count == 1, "Set exactly one of scorer, condition and policy."))
        return;
    if (const auto fault = idFault(given.name)) {
        call.fail(FOE_BAD_ARGUMENT, "No profile could name the callback. " + *fault);
    } else if (given.scorer != nullptr) {
        registry.callbacks.scorers[given.name] = [given,
                                                  kept = registry.library](const Inquiry& asked) {
            const foe_view view{asked};
            return given.scorer(given.user, &view);
        };
    } else if (given.condition != nullptr) {
        registry.callbacks.conditions[given.name] = [given, kept = registry.library](
                                                        const Inquiry& asked, UnitId subject) {
            const foe_view view{asked};
            return given.condition(given.user, &view, subject) != 0;
        };
    } else {
        registry.callbacks.policies[given.name] = [given, kept = registry.library](
                                                      const Inquiry& asked, std::size_t drawn) {
            const foe_view view{asked};
            foe_pick pick{sizeof pick, static_cast<std::uint32_t>(drawn), kNobody};
            given.policy(given.user, &view, &pick);
            return PolicyAnswer{pick.option, pick.target};
        };
    }
}

foe_status addToRegistry(foe_registry* registry, const foe_callback* callback, foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(registry, "The registry")) add(call, *registry, callback);
    });
}

constexpr foe_extension_api kApi{sizeof kApi,           FOE_API_VERSION,     addToRegistry,
                                 foe_view_actor,        foe_view_unit_count, foe_view_unit_at,
                                 foe_view_unit,         foe_view_status,     foe_view_value,
                                 foe_view_has_status,   foe_view_has_tag,    foe_view_has_flag,
                                 foe_view_option_count, foe_view_option,     foe_view_outcome};

Result<Callbacks> start(foe_extension extension, std::shared_ptr<void> library,
                        const std::string& path) {
    foe_registry registry{{}, std::move(library)};
    foe_error error{sizeof error};
    if (extension(&kApi, &registry, &error) == FOE_OK) return std::move(registry.callbacks);
    const std::string cause(error.message, strnlen(error.message, sizeof error.message));
    return Problem{.message = "The extension failed to start. " + cause, .file = path};
}

void install(Call& call, foe_runtime& runtime, const Result<Callbacks>& added) {
    if (!added) {
        call.fail(FOE_BAD_DATA, added.problems());
        return;
    }
    runtime.shared->controls.change([&](Setup& setup) {
        Callbacks all = setup.callbacks ? *setup.callbacks : Callbacks();
        addCallbacks(all, *added);
        setup.callbacks = std::make_shared<const Callbacks>(std::move(all));
    });
}

}  // namespace

namespace foe {

Result<Callbacks> loadExtension(const std::string& path) {
    // A path that is not whole would be looked for among the system's libraries.
    std::error_code ignored;
    const std::filesystem::path file =
        std::filesystem::absolute(std::u8string(path.begin(), path.end()), ignored);
#ifdef _WIN32
    const HMODULE handle = LoadLibraryW(file.c_str());
    if (handle == nullptr)
        return Problem{.message = "It cannot be loaded: " +
                                  std::system_category().message(static_cast<int>(GetLastError())),
                       .file = path};
    std::shared_ptr<void> library(handle, FreeLibrary);
    void* entry = reinterpret_cast<void*>(GetProcAddress(handle, kEntryPoint));
#else
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr)
        return Problem{"An extension cannot be loaded: " + std::string(dlerror()) + "."};
    std::shared_ptr<void> library(handle, dlclose);
    void* entry = dlsym(handle, kEntryPoint);
#endif
    if (entry == nullptr)
        return Problem{.message = "This is not a Foecraft extension: it has no " +
                                  std::string(kEntryPoint) + ".",
                       .file = path};
    return start(reinterpret_cast<foe_extension>(entry), std::move(library), path);
}

void addCallbacks(Callbacks& into, const Callbacks& added) {
    for (const auto& [name, scorer] : added.scorers) into.scorers[name] = scorer;
    for (const auto& [name, condition] : added.conditions) into.conditions[name] = condition;
    for (const auto& [name, policy] : added.policies) into.policies[name] = policy;
}

}  // namespace foe

foe_status foe_add_callback(foe_runtime* runtime, const foe_callback* callback, foe_error* error) {
    return run(error, [&](Call& call) {
        foe_registry registry;
        if (call.has(runtime, "The runtime")) add(call, registry, callback);
        if (call.isOk()) install(call, *runtime, std::move(registry.callbacks));
    });
}

foe_status foe_load_extension(foe_runtime* runtime, const char* path, foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(runtime, "The runtime") && call.has(path, "The path"))
            install(call, *runtime, loadExtension(path));
    });
}

foe_status foe_add_extension(foe_runtime* runtime, foe_extension extension, foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(runtime, "The runtime") &&
            call.check(extension != nullptr, "The extension is null."))
            install(call, *runtime, start(extension, nullptr, {}));
    });
}
