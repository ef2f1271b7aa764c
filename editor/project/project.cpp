#include "project/project.h"

#include <algorithm>

#include "assets/path.h"
#include "assets/value_io.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/failure.h"
#include "project/registry_update.h"
#include "project/thin_changes.h"
#include "props/baking.h"

namespace foe {
namespace {

bool isError(const Problem& problem) {
    return problem.severity == Severity::Error;
}

}  // namespace

Project::Project(const std::filesystem::path& folder, const ProgressHook& progress)
    : folder_(folder, progress) {
    const std::vector<AssetKey> keys = folder_.keys();
    for (const AssetKey& key : keys) read(key);
    check(keys);
}

void Project::allowExtensions() {
    extensions_ = {folder_.path(), assets_.settings.extensions, true};
    check({settingsKey()});
}

void Project::read(const AssetKey& key) {
    Problems& problems = findings_[key].reading;
    problems.clear();
    // A broken asset stands at its default, so that its users do not all report it missing. A
    // default ruleset would make every attribute unknown instead, so a broken one is left out.
    const Problem* damage = folder_.damage(key);
    if (damage != nullptr) problems.push_back(*damage);
    if (!folder_.contains(key) || (damage != nullptr && key.kind == AssetKind::Ruleset)) {
        eraseAsset(assets_, key);
        if (damage == nullptr) findings_.erase(key);
        return;
    }
    void* asset = resetAsset(assets_, key);
    if (key.kind == AssetKind::Profile) assets_.profiles[key.id] = inheritedProfile(key.id);
    if (damage == nullptr)
        readValue(*infoOf(key.kind).type, *folder_.body(key), asset, "", problems);
}

Profile Project::inheritedProfile(const std::string& id) const {
    // Nearest base first. A cycle ends the chain here, and validation names it.
    std::vector<const Value*> chain{folder_.body({AssetKind::Profile, id})};
    while (chain.back() != nullptr && chain.size() <= limits::kNesting) {
        const Value* base = folder_.body({AssetKind::Profile, (*chain.back())["base"].text()});
        if (base == nullptr || std::ranges::count(chain, base) > 0) break;
        chain.push_back(base);
    }
    Profile profile;
    Problems reportedByTheBase;
    for (std::size_t i = chain.size() - 1; i > 0; --i) {
        readValue(*infoOf(AssetKind::Profile).type, *chain[i], &profile, "", reportedByTheBase);
    }
    return inheritedFrom(profile);
}

void Project::check(const std::vector<AssetKey>& keys) {
    // Consent was for the libraries that were named then.
    if (extensions_.names != assets_.settings.extensions)
        extensions_ = {folder_.path(), assets_.settings.extensions, false};
    const Validator validator(assets_);
    const bool rulesetIsBroken =
        folder_.damage({AssetKind::Ruleset, assets_.settings.ruleset}) != nullptr;
    for (const AssetKey& key : keys) {
        Findings& findings = findings_.at(key);
        const Value* body = folder_.body(key);
        AssetCheck found = body != nullptr ? validator.check(key) : AssetCheck{};
        findings.uses = std::move(found.uses);
        findings.all = findings.reading;
        for (Problem& problem : found.problems) {
            const bool alreadySaid =
                std::ranges::count(findings.reading, problem.path, &Problem::path) > 0 ||
                (rulesetIsBroken && key == settingsKey() && problem.path == "ruleset");
            if (!alreadySaid) findings.all.push_back(std::move(problem));
        }
        if (key.kind == AssetKind::Arena && !hasErrors(findings.all))
            checkProps(assets_, assets_.arenas.at(key.id), findings.all);
        if (const Problem* damage = folder_.damageBeneath(key)) {
            findings.all.push_back({.message = "Something else has broken its file, so your edits "
                                               "cannot be saved until that is mended or removed. " +
                                               damage->message,
                                    .severity = Severity::Warning});
        }
        if (key == settingsKey()) {
            std::ranges::copy(folder_.strays(), std::back_inserter(findings.all));
            std::ranges::copy(extensions_.problems, std::back_inserter(findings.all));
        }
        const bool linesHold = body != nullptr && !findings.all.empty() && !folder_.isModified(key);
        for (Problem& problem : findings.all) {
            problem.file = fileOf(key);
            if (body != nullptr)
                problem.line = linesHold && !problem.path.empty() ? lineAt(*body, problem.path) : 0;
        }
    }
}

void Project::requireReadable(const Changes& changes) const {
    for (const auto& [key, body] : changes) {
        if (folder_.damage(key) == nullptr) continue;
        if (folder_.conflict(key) != nullptr) throw Failure(problemsOf(key));
        throw Failure("The file cannot be read, so it is left as it is. Mend or remove it first.",
                      fileOf(key));
    }
}

void Project::apply(Changes changes) {
    requireReadable(changes);
    restore(std::move(changes));
}

void Project::restore(Changes changes) {
    bool namesChanged = false;
    std::set<AssetKey> changed;
    std::set<AssetKey> upToDate;
    for (auto& [key, body] : changes) {
        namesChanged = namesChanged || body.has_value() != (folder_.body(key) != nullptr) ||
                       key.kind == AssetKind::Ruleset || key.kind == AssetKind::Settings;
        const auto models =
            body && key.kind == AssetKind::Registry ? positionsIn((*body)["models"]) : std::nullopt;
        folder_.put(key, std::move(body));
        changed.insert(key);
        if (!models || !problemsOf(key).empty()) continue;
        if (auto uses = updateRegistry(assets_, key, *folder_.body(key), *models)) {
            findings_.at(key).uses = std::move(*uses);
            upToDate.insert(key);
        }
    }
    update(std::move(changed), namesChanged, upToDate);
}

std::vector<OutsideChange> Project::reread(std::span<const AssetKey> keys) {
    std::vector<OutsideChange> changes = folder_.reread(keys);
    std::set<AssetKey> changed;
    for (const OutsideChange& change : changes) changed.insert(change.key);
    if (!changed.empty()) update(std::move(changed), true);
    return changes;
}

// New names can mend or break any formula or reference; other edits reach only an asset's users.
void Project::update(std::set<AssetKey> changed, bool namesChanged,
                     const std::set<AssetKey>& upToDate) {
    std::set<AssetKey> affected = changed;
    for (const AssetKey& key : upToDate) affected.erase(key);
    // Any profile may inherit from a changed one, or name a changed ability's or unit's tags.
    const auto reachesProfiles = [](const AssetKey& key) {
        return key.kind == AssetKind::Profile || key.kind == AssetKind::Ability ||
               key.kind == AssetKind::Unit;
    };
    if (std::ranges::any_of(affected, reachesProfiles)) {
        for (const auto& [id, profile] : assets_.profiles)
            affected.insert({AssetKind::Profile, id});
    }
    for (const AssetKey& key : affected) read(key);

    // A registry names roles, but no edit of one can mend or break it, and it is slow to check.
    for (const AssetKey& user : withUsers(std::move(changed))) {
        if (user.kind != AssetKind::Registry) affected.insert(user);
    }
    std::vector<AssetKey> stale;
    for (const auto& [key, findings] : findings_) {
        if (namesChanged || affected.contains(key)) stale.push_back(key);
    }
    check(stale);
}

// A cycle of summons can run through any number of assets, so users' users count too.
std::set<AssetKey> Project::withUsers(std::set<AssetKey> keys) const {
    const auto isAmong = [&](const AssetKey& used) { return keys.contains(used); };
    for (std::size_t before = 0; before != keys.size();) {
        before = keys.size();
        for (const auto& [key, findings] : findings_) {
            if (std::ranges::any_of(findings.uses, isAmong)) keys.insert(key);
        }
    }
    return keys;
}

void Project::save() {
    std::vector<AssetKey> saved = folder_.save();
    std::erase_if(saved, [&](const AssetKey& key) { return !folder_.contains(key); });
    check(saved);
    if (folder_.isModified())
        throw Failure(
            "The file has been broken by something else, so it is not overwritten. Mend or remove "
            "it, and save again. All other edits are saved.",
            fileOf(*folder_.modified().begin()));
}

Value Project::effective(const AssetKey& key) const {
    const void* asset = findAsset(assets_, key);
    return asset == nullptr ? inherited(key) : toValue(*infoOf(key.kind).type, asset);
}

Value Project::inherited(const AssetKey& key) const {
    const Type& type = *infoOf(key.kind).type;
    if (key.kind != AssetKind::Profile) return toValue(type, type.blank.get());
    const Profile profile = inheritedProfile(key.id);
    return toValue(type, &profile);
}

Problems Project::problems() const {
    Problems all;
    for (const auto& [key, findings] : findings_) {
        all.insert(all.end(), findings.all.begin(), findings.all.end());
    }
    return all;
}

const Problems& Project::problemsOf(const AssetKey& key) const {
    static const Problems none;
    const auto found = findings_.find(key);
    return found == findings_.end() ? none : found->second.all;
}

std::set<AssetKey> Project::troubled() const {
    std::set<AssetKey> keys;
    for (const auto& [key, findings] : findings_) {
        if (!findings.all.empty()) keys.insert(key);
    }
    return keys;
}

std::vector<AssetKey> Project::usersOf(const AssetKey& key) const {
    std::vector<AssetKey> users;
    for (const auto& [user, findings] : findings_) {
        if (user != key && findings.uses.contains(key)) users.push_back(user);
    }
    return users;
}

void Project::require(const AssetKey& key) const {
    if (folder_.contains(key)) return;
    throw Failure(unknownId(assets_, static_cast<Domain>(key.kind), key.id));
}

PackPtr Project::pack() const {
    Problems errors;
    std::ranges::copy_if(problems(), std::back_inserter(errors), isError);
    if (!errors.empty()) throw Failure(std::move(errors));
    return valueOrThrow(Pack::build(assets_));
}

PackPtr Project::packFor(const std::set<AssetKey>& roots) const {
    // The starting party and the test enemies are only defaults, which the caller has applied.
    Assets needed{.settings = assets_.settings};
    needed.settings.party.clear();
    needed.settings.testEnemies.clear();
    Problems errors;
    for (const Problem& problem : problemsOf(settingsKey())) {
        const bool isDefault =
            problem.path.starts_with("party") || problem.path.starts_with("test_enemies");
        if (isError(problem) && !isDefault) errors.push_back(problem);
    }

    std::set<AssetKey> seen{settingsKey()};
    std::vector<AssetKey> waiting(roots.begin(), roots.end());
    waiting.push_back({AssetKind::Ruleset, needed.settings.ruleset});
    waiting.push_back({AssetKind::Profile, needed.settings.defaultProfile});
    while (!waiting.empty()) {
        const AssetKey key = waiting.back();
        waiting.pop_back();
        const auto found = findings_.find(key);
        // A fight is on baked tiles, and needs no model.
        if (key.kind == AssetKind::Registry) continue;
        if (found == findings_.end() || !seen.insert(key).second) continue;
        std::ranges::copy_if(found->second.all, std::back_inserter(errors), isError);
        waiting.insert(waiting.end(), found->second.uses.begin(), found->second.uses.end());
        readValue(*infoOf(key.kind).type, effective(key), resetAsset(needed, key), "", errors);
    }
    if (!errors.empty()) throw Failure(std::move(errors));
    return valueOrThrow(Pack::build(std::move(needed)));
}

}  // namespace foe
