// Questions about a runtime's pack as a whole.

#include "assets/names.h"
#include "battle/reference.h"
#include "capi/runtime.h"

using namespace foe;
using namespace foe::capi;

namespace {

constexpr auto kListedKinds =
    std::to_array<std::pair<std::string_view, Domain>>({{"profiles", Domain::Profile},
                                                        {"units", Domain::Unit},
                                                        {"abilities", Domain::Ability},
                                                        {"statuses", Domain::Status},
                                                        {"items", Domain::Item},
                                                        {"roles", Domain::CombatRole},
                                                        {"arenas", Domain::Arena},
                                                        {"encounters", Domain::Encounter},
                                                        {"state_trees", Domain::StateTree},
                                                        {"archetypes", Domain::Archetype},
                                                        {"attributes", Domain::Attribute},
                                                        {"resources", Domain::Resource},
                                                        {"elements", Domain::Element}});

foe_status onKind(const foe_runtime* runtime, const char* kind, foe_error* error,
                  const std::function<void(Call&, const Pack&, Domain)>& ask) {
    return run(error, [&](Call& call) {
        if (!call.has(runtime, "The runtime")) return;
        for (const auto& [name, domain] : kListedKinds) {
            if (name == textOf(kind)) return ask(call, *runtime->shared->controls.pack(), domain);
        }
        std::vector<std::string> names;
        names.reserve(kListedKinds.size());
        for (const auto& [name, domain] : kListedKinds) names.emplace_back(name);
        call.fail(FOE_BAD_ARGUMENT, "A pack has no " + inQuotes(textOf(kind)) + "." +
                                        suggestion(textOf(kind), names));
    });
}

}  // namespace

foe_bool foe_pack_has(const foe_runtime* runtime, const char* kind, const char* id) {
    bool isThere = false;
    onKind(runtime, kind, nullptr, [&](Call& /*call*/, const Pack& pack, Domain domain) {
        isThere = pack.indexOf(domain, textOf(id)) != kNoIndex;
    });
    return isThere ? 1 : 0;
}

foe_status foe_asset_count(const foe_runtime* runtime, const char* kind, uint32_t* count,
                           foe_error* error) {
    return onKind(runtime, kind, error, [&](Call& call, const Pack& pack, Domain domain) {
        if (call.has(count, "The place for the count"))
            *count = static_cast<uint32_t>(pack.ids(domain).size());
    });
}

foe_status foe_get_asset(const foe_runtime* runtime, const char* kind, foe_index position,
                         foe_asset* asset, foe_error* error) {
    return onKind(runtime, kind, error, [&](Call& call, const Pack& pack, Domain domain) {
        if (!call.fits(asset, "the asset") ||
            !call.isBelow(position, pack.ids(domain).size(), "asset"))
            return;
        foe_asset told{};
        copyText(pack.ids(domain)[position], told.id);
        copyText(displayName(pack.assets(), domain, pack.ids(domain)[position]), told.name);
        Call::write(asset, told);
    });
}

foe_status foe_check_reference(const foe_runtime* runtime, const void* reference,
                               size_t referenceSize, uint32_t* decisions, foe_error* error) {
    return run(error, [&](Call& call) {
        if (!call.has(runtime, "The runtime") || !call.has(reference, "The reference") ||
            !call.has(decisions, "The place for the count"))
            return;
        const Result<std::uint32_t> agreed =
            checkReference(*runtime->shared->controls.pack(),
                           {static_cast<const char*>(reference), referenceSize});
        if (agreed) {
            *decisions = *agreed;
        } else {
            call.fail(FOE_BAD_DATA, agreed.problems());
        }
    });
}
