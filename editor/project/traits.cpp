#include "project/traits.h"

#include "assets/path.h"
#include "assets/value_io.h"
#include "project/editing.h"
#include "project/scalar_edits.h"

namespace foe {
namespace {

const Field& rowOf(const Trait::Lever& lever) {
    return *infoOf(AssetKind::Profile).type->field("weights")->type.field(lever.weight);
}

double shiftOf(const Trait::Lever& lever, double amount) {
    return std::abs(amount) * (amount < 0 ? lever.atLow : lever.atHigh);
}

Value shifted(const Value& weight, const Trait::Lever& lever, double shift) {
    const Type& type = rowOf(lever).type;
    auto scalar = fromValue<Scalar>(type, weight);
    for (Scalar::Key& key : scalar.keys) {
        // A weight stops at indifference, rather than come to want the opposite.
        const bool turns =
            key.value * (key.value + shift) < 0 && std::string_view(lever.weight) != "focus";
        if (shift != 0)
            key.value = turns ? 0 : std::clamp(tidy(key.value + shift), type.min, type.max);
    }
    return toValue(scalar);
}

/// Null where it is the base's own.
Value moved(const Value& base, const Trait::Lever& lever, double amount) {
    Value weight = shifted(base[lever.weight], lever, shiftOf(lever, amount));
    return weight == base[lever.weight] ? Value() : weight;
}

}  // namespace

// No weight belongs to two traits, so that each can be moved without regard to the others.
std::span<const Trait> traits() {
    static const std::vector<Trait> all{
        {"courage",
         "Cowardly",
         "Fearless",
         {{"danger", -1.5, 0.8}, {"retreat", 3.5, 0}, {"retreat_below", 0.3, -0.25}}},
        {"aggression", "Gentle", "Bloodthirsty", {{"damage", -0.4, 0.6}, {"kill", -0.2, 0.8}}},
        {"care", "Selfish", "Protective", {{"healing", -0.5, 0.8}, {"protect", 0, 1}}},
        {"teamwork", "Loner", "Pack hunter", {{"focus", -0.6, 0.6}}},
        {"cunning", "Blunt", "Tricky", {{"status", -0.5, 1}, {"combo", -0.8, 1}}},
        {"thrift", "Wasteful", "Thrifty", {{"cost", 0.1, -0.5}, {"item_use", 0.05, -0.2}}}};
    return all;
}

Value withTrait(const Project& project, const AssetKey& profile, const Trait& trait, double from,
                double to) {
    const Value& own = (*project.folder().body(profile))["weights"];
    const Value base = project.inherited(profile)["weights"];
    std::vector<FieldEdit> edits;
    edits.reserve(trait.levers.size());
    for (const Trait::Lever& lever : trait.levers) {
        const Value& now = own[lever.weight];
        const bool isByHand = !now.isNull() && now != moved(base, lever, from);
        edits.push_back({childPath("weights", lever.weight),
                         isByHand ? shifted(now, lever, shiftOf(lever, to) - shiftOf(lever, from))
                                  : moved(base, lever, to)});
    }
    return withValues(project, profile, std::move(edits));
}

int amountOf(const Project& project, const AssetKey& profile, const Trait& trait, int likely,
             int steps) {
    const Value base = project.inherited(profile)["weights"];
    const Value& own = (*project.folder().body(profile))["weights"];
    const auto fits = [&](int step) {
        return std::ranges::all_of(trait.levers, [&](const Trait::Lever& lever) {
            return own[lever.weight] == moved(base, lever, static_cast<double>(step) / steps);
        });
    };
    if (fits(likely)) return likely;
    for (int size = 0; size <= steps; ++size) {
        if (fits(size) || fits(-size)) return fits(size) ? size : -size;
    }
    return likely;
}

std::string traitHelp(const Trait& trait) {
    std::vector<std::string> labels;
    labels.reserve(trait.levers.size());
    for (const Trait::Lever& lever : trait.levers) labels.push_back(rowOf(lever).label);
    return "Moves " + join(labels, ", ") + ".";
}

StylePlace placeOfStyle(const Project& project, const std::string& name) {
    const std::optional<AssetKey> key = assetCalled(project, AssetKind::Profile, name);
    using enum StylePlace::State;
    if (!key) return {{AssetKind::Profile, freeId(project, AssetKind::Profile, name)}};
    if (project.folder().body(*key) == nullptr) return {*key, Broken};
    return {*key, isReadyMade(project.assets(), *key) ? ReadyMade : Updates};
}

Value finishedStyle(const Project& project, const StylePlace& place, Value draft,
                    const std::string& name) {
    draft.set("name", name);
    const Value* old = project.folder().body(place.key);
    for (const char* kept : {"description", "aliases"}) {
        if (old != nullptr && old->find(kept) != nullptr && draft.find(kept) == nullptr)
            draft.set(kept, (*old)[kept]);
    }
    return draft;
}

}  // namespace foe
