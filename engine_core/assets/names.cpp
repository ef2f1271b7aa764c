#include "assets/names.h"

#include <algorithm>

#include "base/text.h"

namespace foe {
namespace {

struct Named {
    std::string id;
    std::string name;
};

std::vector<Named> listedNames(const Assets& assets, Domain domain) {
    const Ruleset& ruleset = assets.ruleset();
    std::vector<Named> all;
    const auto add = [&](const auto& specs) {
        for (const auto& spec : specs) all.push_back({spec.id, spec.name});
    };
    const bool ofUnit = domain == Domain::UnitAttribute;
    if (ofUnit) all.push_back({kHealthAttribute, "HP"});
    if (ofUnit || domain == Domain::Resource) add(ruleset.resources);
    if (ofUnit || domain == Domain::Attribute) add(ruleset.attributes);
    if (domain == Domain::Element) add(ruleset.elements);
    if (domain == Domain::Action) add(ruleset.ownAbilities);
    if (domain == Domain::Zone) {
        for (const Zone& zone : assets.settings.zones) all.push_back({zone.id});
    }
    return all;
}

}  // namespace

std::optional<AssetKind> kindOf(Domain domain) {
    if (domain == Domain::Action) return AssetKind::Ability;
    if (domain > Domain::Sheet) return std::nullopt;
    return static_cast<AssetKind>(domain);
}

std::string singularOf(Domain domain) {
    if (const auto kind = kindOf(domain)) return infoOf(*kind).singular;
    if (domain == Domain::Zone) return "zone";
    if (domain == Domain::Resource) return "resource";
    return domain == Domain::Element ? "element" : "attribute";
}

std::vector<std::string> idsIn(const Assets& assets, Domain domain) {
    std::vector<std::string> ids;
    if (const auto kind = kindOf(domain)) {
        const Field& row = *infoOf(*kind).row;
        row.type.container->each(
            row.in(&assets),
            [&](const std::string& id, const void* /*asset*/) { ids.push_back(id); });
    }
    for (Named& named : listedNames(assets, domain)) ids.push_back(std::move(named.id));
    return ids;
}

bool isIn(const Assets& assets, Domain domain, const std::string& id) {
    const auto kind = kindOf(domain);
    if (kind && findAsset(assets, {*kind, id}) != nullptr) return true;
    return std::ranges::count(listedNames(assets, domain), id, &Named::id) > 0;
}

std::string displayName(const Assets& assets, Domain domain, const std::string& id) {
    for (const Named& named : listedNames(assets, domain)) {
        if (named.id == id && !named.name.empty()) return named.name;
    }
    const auto kind = kindOf(domain);
    return kind ? displayName(assets, {*kind, id}) : nameFromId(id);
}

Vocabulary vocabularyOf(const Assets& assets, const Ruleset& ruleset) {
    Vocabulary vocabulary{{kHealthAttribute, "max_hp", "level"}, idsIn(assets, Domain::Status)};
    for (const ResourceSpec& resource : ruleset.resources) {
        vocabulary.unitValues.push_back(resource.id);
        vocabulary.unitValues.push_back("max_" + resource.id);
    }
    for (const AttributeSpec& attribute : ruleset.attributes) {
        vocabulary.unitValues.push_back(attribute.id);
    }
    return vocabulary;
}

}  // namespace foe
