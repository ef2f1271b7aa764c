#include "project/debugging.h"

#include "assets/document_references.h"
#include "assets/shipping.h"
#include "assets/value_io.h"
#include "io/failure.h"
#include "options/recruiter.h"
#include "project/editing.h"

namespace foe {
namespace {

/// The asset that has an id now, or had it before it was renamed.
std::optional<AssetKey> successorOf(const Project& project, const AssetKey& old) {
    if (project.folder().contains(old)) return old;
    for (const AssetKey& key : project.folder().keys()) {
        if (key.kind == old.kind &&
            std::ranges::count(aliasesOf(project.assets(), key), old.id) > 0)
            return key;
    }
    return std::nullopt;
}

}  // namespace

PackPtr counterpartOf(const Project& project, const Pack& recorded) {
    std::set<AssetKey> roots;
    for (const AssetKey& key : keysOf(recorded.assets())) {
        if (const std::optional<AssetKey> now = successorOf(project, key)) roots.insert(*now);
    }
    return project.packFor(roots);
}

Edit editOf(const Project& project) {
    return {[&project](const Pack& recorded) { return counterpartOf(project, recorded); },
            project.extensions().callbacks};
}

Dilemma dilemmaIn(const Project& project, const Step& step) {
    const PackPtr pack = counterpartOf(project, *step.pack);
    return valueOrThrow(
        carry(dilemmaOf(step, project.extensions().callbacks), Carrier(*step.pack, *pack), pack));
}

AppliedFlip withFlip(const Project& project, const Dilemma& dilemma, const Flip& flip) {
    const AssetKey key{AssetKind::Profile, dilemma.profileId()};
    if (!isReadyMade(project.assets(), key))
        return {{{key, withValue(project, key, flip.path, flip.value)}}, key.id};

    const std::string name = "My " + lowerCase(displayName(project.assets(), key));
    const AssetKey copy{key.kind, freeId(project, key.kind, name)};
    Project trial = project;
    trial.apply({{copy, newAsset(project, copy, key.id)}});
    AppliedFlip applied{
        {{copy, withValues(trial, copy, {{"name", name}, {flip.path, flip.value}})}}, copy.id};
    const Combatant& actor = dilemma.actor();
    if (actor.unit == kNoIndex ||
        makeCombatant(*dilemma.pack, actor.unit).mind.profile != actor.mind.profile)
        return applied;
    const AssetKey unit{AssetKind::Unit, dilemma.pack->ids(Domain::Unit)[actor.unit]};
    if (isReadyMade(project.assets(), unit)) return applied;
    applied.changes[unit] = withValue(project, unit, "profile", copy.id);
    applied.unit = unit.id;
    return applied;
}

Project::Changes withPin(const Project& project, const std::string& id, const Pin& recorded) {
    const AssetKey key{AssetKind::Pin, id};
    requireFreeId(project, key);
    const auto follow = [&](AssetKind kind, std::string& used, bool isNeeded) {
        const std::optional<AssetKey> now = successorOf(project, {kind, used});
        if (now) used = now->id;
        if (!now && isNeeded)
            throw Failure("The decision needs the " + infoOf(kind).singular + " " + inQuotes(used) +
                          ", which this project does not have.");
    };
    Pin pin = recorded;
    forEachReference(pin.situation, follow);
    if (pin.action == PinnedAction::Ability) follow(AssetKind::Ability, pin.ability, true);
    if (pin.action == PinnedAction::Item) follow(AssetKind::Item, pin.item, true);
    return {{key, toSparseValue(*infoOf(key.kind).type, &pin)}};
}

PinVerdict PinTrial::run() const {
    return pack ? check(pin, pack, callbacks) : PinVerdict{false, "It cannot be run. " + fault};
}

std::vector<PinTrial> pinTrialsOf(const Project& project) {
    std::vector<PinTrial> trials;
    std::set<AssetKey> keys;
    for (const auto& [id, pin] : project.assets().pins) {
        trials.push_back({.id = id, .pin = pin, .callbacks = project.extensions().callbacks});
        keys.insert({AssetKind::Pin, id});
    }
    const auto build = [&](const std::set<AssetKey>& roots, std::string& fault) -> PackPtr {
        try {
            return project.packFor(roots);
        } catch (const Failure& failure) {
            fault = describe(failure.problems().front());
            return nullptr;
        }
    };
    // One pack serves them all, unless an error that concerns only some is in the way.
    std::string ignored;
    const PackPtr shared = trials.empty() ? nullptr : build(keys, ignored);
    for (PinTrial& trial : trials)
        trial.pack = shared ? shared : build({{AssetKind::Pin, trial.id}}, trial.fault);
    return trials;
}

Differences differencesFrom(const Project& project, const Pack& game) {
    const Assets ours = asShipped(project.assets());
    Differences found;
    for (const AssetKey& key : project.folder().keys()) {
        if (!isShipped(key.kind)) continue;
        if (hasErrors(project.problemsOf(key))) {
            found.broken.push_back(key);
        } else if (findAsset(game.assets(), key) == nullptr ||
                   packedValue(game.assets(), key) != packedValue(ours, key)) {
            found.sound.push_back(key);
        }
    }
    return found;
}

}  // namespace foe
