#include "project/new_enemy.h"

#include "assets/names.h"

namespace foe {

Value newEnemy(const Project& project, const std::string& like) {
    if (const Value* source = project.folder().body({AssetKind::Unit, like})) {
        Value body = *source;
        for (const char* own : {"name", "description", "aliases", "ready"}) body.erase(own);
        return body;
    }
    const Assets& assets = project.assets();
    Value attributes = Value::object();
    for (const AttributeSpec& spec : assets.ruleset().attributes)
        attributes.set(spec.id, spec.fallback);
    for (const std::string& id : idsIn(assets, Domain::UnitAttribute)) {
        std::vector<double> values;
        for (const auto& [other, unit] : assets.units) {
            const auto found = unit.attributes.find(id);
            const auto number = found != unit.attributes.end() && !unit.ready
                                    ? parseNumber(found->second)
                                    : std::nullopt;
            if (number) values.push_back(*number);
        }
        std::ranges::sort(values);
        if (!values.empty()) attributes.set(id, values[values.size() / 2]);
    }
    return Value::object({{"attributes", std::move(attributes)}});
}

}  // namespace foe
