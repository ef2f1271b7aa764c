#include "assets/pack.h"

#include <algorithm>

#include "assets/format.h"
#include "assets/names.h"
#include "assets/shipping.h"
#include "assets/tactics_compiler.h"
#include "assets/validate.h"
#include "assets/value_io.h"
#include "base/json.h"

namespace foe {
namespace {

constexpr std::size_t kOpenFieldColumns = 20;
constexpr std::size_t kOpenFieldRows = 15;

Problems errorsAmong(Problems problems) {
    std::erase_if(problems, [](const Problem& one) { return one.severity != Severity::Error; });
    return problems;
}

Result<Value> documentOf(std::string_view bytes) {
    Result<Value> document = parseJson(bytes);
    if (!document) {
        Problem problem = document.problems().front();
        problem.message = "This is not a Foecraft pack, or it is damaged. " + problem.message;
        return problem;
    }
    if (auto fault = formatFault(kPackFormat, *document)) return Problem{std::move(*fault)};
    return document;
}

Result<PackPtr> buildOver(Assets assets, const Value& document) {
    Problems problems;
    readValue(assetsTable(), document["assets"], &assets, "assets", problems);
    if (hasErrors(problems)) return errorsAmong(std::move(problems));
    return Pack::build(std::move(assets));
}

}  // namespace

Pack::Pack(Assets assets)
    : assets_(std::move(assets)),
      ruleset_(&assets_.ruleset()),
      vocabulary_(vocabularyOf(assets_, *ruleset_)),
      models_(assets_.registries) {
    for (int domain = 0; domain <= static_cast<int>(Domain::UnitAttribute); ++domain) {
        ids_.push_back(idsIn(assets_, static_cast<Domain>(domain)));
    }
    for (const AssetKey& key : keysOf(assets_)) {
        if (key.kind == AssetKind::Settings) continue;
        for (const std::string& alias : aliasesOf(assets_, key))
            aliases_.emplace(AssetKey{key.kind, alias},
                             indexOf(static_cast<Domain>(key.kind), key.id));
    }
    for (const auto& [id, profile] : assets_.profiles) profiles_.push_back(&profile);

    const RuleCompiler compiler(*this);
    for (const auto& [id, ability] : assets_.abilities) {
        abilities_.push_back(compiler.ability(id, ability));
    }
    for (const auto& [id, status] : assets_.statuses)
        statuses_.push_back(compiler.status(id, status));
    for (const auto& [id, item] : assets_.items) items_.push_back(compiler.item(id, item));
    for (const auto& [id, arena] : assets_.arenas) terrains_.push_back(compiler.terrain(arena));
    openField_.tiles.assign(kOpenFieldRows, std::string(kOpenFieldColumns, kOpenGround));
    terrains_.push_back(compiler.terrain(openField_));
    common_ = compiler.common();

    TacticsCompiler tactics(*this, compiler, scenes_);
    for (const Profile* profile : profiles_) {
        tactics_.emplace_back(tactics.tactics(*profile)).firstBark =
            static_cast<Index>(barks_.size());
        for (const Bark& bark : profile->barks) barks_.push_back(&bark);
    }
    for (const auto& [id, encounter] : assets_.encounters)
        beats_.push_back(tactics.beats(encounter));
    trees_ = compileTrees(*this, compiler, tactics);
    for (const auto& [id, archetype] : assets_.archetypes) archetypes_.push_back(&archetype);
}

Result<PackPtr> Pack::build(Assets assets) {
    assets = asShipped(std::move(assets));
    Problems errors = errorsAmong(Validator(assets).checkAll());
    if (!errors.empty()) return errors;
    return PackPtr(new Pack(std::move(assets)));
}

Result<PackPtr> Pack::load(std::string_view bytes) {
    const Result<Value> document = documentOf(bytes);
    if (!document) return document.problems();
    return buildOver({}, *document);
}

Result<PackPtr> Pack::patched(std::string_view bytes) const {
    const Result<Value> document = documentOf(bytes);
    if (!document) return document.problems();
    Assets assets = assets_;
    for (const KindInfo& info : assetKinds()) {
        const Value& given = (*document)["assets"][info.row->key];
        if (info.kind == AssetKind::Settings) {
            if (!given.isNull()) assets.settings = {};
            continue;
        }
        for (const auto& [id, asset] : given.members()) {
            eraseAsset(assets, {info.kind, id});
            // An asset that is new here, under a former id, has been renamed.
            if (findAsset(assets_, {info.kind, id}) != nullptr) continue;
            for (const Value& alias : asset["aliases"].items())
                eraseAsset(assets, {info.kind, alias.text()});
        }
    }
    return buildOver(std::move(assets), *document);
}

std::shared_ptr<Pack> Pack::draft() const {
    return std::shared_ptr<Pack>(new Pack(assets_));
}

Profile& Pack::editProfile(Index index) {
    return assets_.profiles.at(ids(Domain::Profile)[index]);
}

std::string Pack::save() const {
    Value document = formatHeader(kPackFormat);
    Value& kinds = document.set("assets", Value::object());
    for (const KindInfo& info : assetKinds()) {
        if (isShipped(info.kind)) kinds.set(info.row->key, Value::object());
    }
    for (const AssetKey& key : keysOf(assets_)) {
        if (!isShipped(key.kind)) continue;
        Value& kind = *kinds.find(infoOf(key.kind).row->key);
        if (key.kind == AssetKind::Settings) {
            kind = packedValue(assets_, key);
        } else {
            kind.members().push_back({key.id, packedValue(assets_, key)});
        }
    }
    return writeJson(document);
}

// Fields are written out in full, so that no later default changes a game. A registry's entries
// are many, and all that they leave out is empty.
Value packedValue(const Assets& assets, const AssetKey& key) {
    const Type& type = *infoOf(key.kind).type;
    const void* asset = findAsset(assets, key);
    return key.kind == AssetKind::Registry ? toSparseValue(type, asset) : toValue(type, asset);
}

std::string packHashOf(std::string_view bytes) {
    return hashText(Hasher().addText(bytes).value());
}

const Pressure& Pack::pressure(Index encounter) const {
    static const Pressure usual;
    return encounter == kNoIndex ? usual
                                 : assets_.encounters.at(ids(Domain::Encounter)[encounter]).action;
}

const std::vector<std::string>& Pack::ids(Domain domain) const {
    return ids_[static_cast<std::size_t>(domain)];
}

Index Pack::indexOf(Domain domain, std::string_view id) const {
    const std::vector<std::string>& all = ids(domain);
    const auto found = domain <= Domain::Sheet ? std::lower_bound(all.begin(), all.end(), id)
                                               : std::ranges::find(all, id);
    if (found != all.end() && *found == id) return static_cast<Index>(found - all.begin());
    const std::optional<AssetKind> kind = kindOf(domain);
    const auto renamed = kind ? aliases_.find({*kind, std::string(id)}) : aliases_.end();
    return renamed != aliases_.end() ? renamed->second : kNoIndex;
}

}  // namespace foe
