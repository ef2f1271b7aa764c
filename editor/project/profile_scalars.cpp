#include "project/profile_scalars.h"

#include "assets/path.h"
#include "assets/value_io.h"
#include "brain/terms.h"
#include "project/editing.h"
#include "project/own_rules.h"

namespace foe {
namespace {

const Type& profileType() {
    return *infoOf(AssetKind::Profile).type;
}

std::string gateOf(const std::string& path) {
    if (path == "weights.combo") return "combos";
    return path == "weights.flanking" || path == "weights.protect_support" ? splitPath(path).back()
                                                                           : "";
}

bool isProminent(const ProfileScalar& one) {
    const auto term = std::ranges::find(builtInTerms(), one.term(), &Term::key);
    const bool isZero =
        std::ranges::all_of(one.scalar.keys, [](const Scalar::Key& key) { return key.value == 0; });
    if (isZero || !one.path.starts_with("weights.")) return false;
    if (term == builtInTerms().end()) return one.path.starts_with("weights.tags.");
    const bool seldomCounts = term->ofPlace != nullptr || term->gate != nullptr ||
                              one.field->isForAction || term->key == "friendly_fire" ||
                              term->key == "charge_time";
    static const Profile usual;
    return !seldomCounts ||
           one.scalar != *static_cast<const Scalar*>(one.field->in(&usual.weights));
}

}  // namespace

std::string ProfileScalar::term() const {
    return path.starts_with("weights.") ? path.substr(path.find('.') + 1) : path;
}

std::vector<ProfileScalar> scalarsOf(const Project& project, const std::string& id) {
    const AssetKey key{AssetKind::Profile, id};
    const Profile& profile = project.assets().profiles.at(id);
    const Value inherited = project.inherited(key);
    const Value* stored = project.folder().body(key);
    std::vector<ProfileScalar> all;
    const auto add = [&](const std::string& path, const std::string& group,
                         const std::string& label, const Scalar& scalar) {
        const Field* field = fieldAt(profileType(), path);
        if (field->type.kind == FieldKind::Map) {
            static const Field tagRow{
                .label = field->label, .help = field->help, .type = *field->type.element};
            field = &tagRow;
        }
        const bool isListed = path.starts_with("rules.") || path.starts_with("scorers.");
        const Value* usual = isListed ? nullptr : valueAt(inherited, path);
        all.push_back({path, group, label, field, scalar,
                       usual != nullptr ? std::optional(fromValue<Scalar>(field->type, *usual))
                                        : std::nullopt,
                       stored != nullptr && valueAt(*stored, path) != nullptr, gateOf(path)});
        all.back().whyUnfed = whyUnfed(project.assets().settings.ownRules, path);
        all.back().isProminent = all.back().whyUnfed.empty() && isProminent(all.back());
    };
    for (const Field& part : profileType().fields) {
        const void* record = part.in(&profile);
        for (const Field& field : part.type.fields) {
            if (field.type.kind != FieldKind::Scalar || !matters(part.type, field, record) ||
                !isOffered(project.assets(), part) || !isOffered(project.assets(), field))
                continue;
            add(childPath(part.key, field.key),
                field.group.empty() || part.isForAction ? part.label : field.group, field.label,
                *static_cast<const Scalar*>(field.in(record)));
        }
    }
    for (std::size_t i = 0; i < profile.scorers.size(); ++i)
        add("scorers." + std::to_string(i) + ".weight", "Scorers", profile.scorers[i].label(),
            profile.scorers[i].weight);
    for (std::size_t i = 0; i < profile.rules.size(); ++i) {
        const Rule& rule = profile.rules[i];
        if (rule.effect == RuleEffect::Bonus)
            add("rules." + std::to_string(i) + ".bonus", "Bonuses of rules", rule.label(),
                rule.bonus);
    }
    for (const auto& [tag, weight] : profile.weights.tags)
        add("weights.tags." + tag, "Ability tags", nameFromId(tag), weight);
    return all;
}

std::vector<ProfileScalar> companionsOf(const ProfileScalar& one, std::vector<ProfileScalar> all) {
    constexpr std::size_t kMost = 3;
    const bool isWeight = one.field->type.min < 0;
    std::erase_if(all, [&](const ProfileScalar& other) {
        return other.path == one.path ||
               !(isWeight ? other.isProminent
                          : other.isOwn && other.group == one.group &&
                                other.field->type.max == one.field->type.max);
    });
    // Damage is what the other weights are measured against.
    std::ranges::stable_partition(
        all, [](const ProfileScalar& other) { return other.isOwn || other.term() == "damage"; });
    all.resize(std::min(all.size(), kMost));
    return all;
}

std::vector<ProfileGate> gatesOf(const Assets& assets, const Profile& profile) {
    std::vector<ProfileGate> gates;
    for (const Field& field : profileType().field("gates")->type.fields) {
        if (isOffered(assets, field))
            gates.push_back(
                {field.key, field.label, *static_cast<const double*>(field.in(&profile.gates))});
    }
    return gates;
}

}  // namespace foe
