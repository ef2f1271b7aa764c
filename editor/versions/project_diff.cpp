#include "versions/project_diff.h"

#include <fmt/format.h>

#include "assets/path.h"
#include "balance/statistics.h"
#include "io/failure.h"
#include "project/fight_request.h"
#include "project/renaming.h"

namespace foe {
namespace {

using How = AssetChange::How;

/// The older id of each of the newer copy's assets that has been renamed.
std::map<AssetKey, std::string> renamesOf(const Project& older, const Project& newer) {
    std::map<AssetKey, std::string> renames;
    for (const AssetKey& key : newer.folder().keys()) {
        for (const std::string& alias : aliasesOf(newer.assets(), key)) {
            if (!older.folder().contains(key) &&
                older.folder().body({key.kind, alias}) != nullptr &&
                !newer.folder().contains({key.kind, alias}))
                renames[key] = alias;
        }
    }
    return renames;
}

std::string lineText(const Assets& older, const Assets& newer, AssetKind kind,
                     const FieldDifference& difference) {
    const std::string before = wordsOf(older, difference, Version::First);
    const std::string after = wordsOf(newer, difference, Version::Second);
    if (difference.of == FieldDifference::Of::Entry) {
        const bool isAdded = difference.first.isNull();
        const bool hasMore = difference.type->kind != FieldKind::Reference &&
                             difference.type->kind != FieldKind::Name;
        return fmt::format("{}: {}{}", difference.label, isAdded ? "added" : "removed",
                           hasMore ? " (" + (isAdded ? after : before) + ")" : "");
    }
    if (before == after) return difference.label + ": changed";
    const Field* field = fieldAt(*infoOf(kind).type, difference.path);
    const bool hasUnit = difference.second.isNumber() && field != nullptr &&
                         &field->type == difference.type && !field->unit.empty();
    return fmt::format("{}: {} → {}{}", difference.label, before, after,
                       hasUnit ? " " + field->unit : "");
}

std::vector<AssetChange::Line> linesOf(const Project& older, const Project& newer,
                                       const AssetKey& key) {
    const Value& before = *older.folder().body(key);
    const Value& after = *newer.folder().body(key);
    std::vector<AssetChange::Line> lines;
    if (before == after) return lines;
    for (FieldDifference& difference :
         differencesOf(newer.assets(), key.kind, older.effective(key), newer.effective(key))) {
        const bool isInherited = valueAt(before, difference.path) == nullptr &&
                                 valueAt(after, difference.path) == nullptr;
        if (isInherited || difference.path == "aliases") continue;
        std::string text = lineText(older.assets(), newer.assets(), key.kind, difference);
        lines.push_back({std::move(difference), std::move(text)});
    }
    return lines;
}

struct Outcomes {
    double rate = 0;
    EnemyWins wins;
};

Outcomes outcomesOf(const Fight& fight, const BatchSettings& settings) {
    Outcomes outcomes;
    const auto note = [&](const BattleEnding& ending) {
        outcomes.wins.push_back(ending.winner == Winner::Enemies);
    };
    outcomes.rate = estimateOf(runBatch(fight, settings, {.ended = note})).value;
    return outcomes;
}

std::optional<Fight> fightIn(const Project& project, const std::string& id, const char* copy,
                             std::string& fault) {
    if (!project.folder().contains({AssetKind::Encounter, id})) return std::nullopt;
    try {
        return prepareFight(project, {.encounter = id});
    } catch (const Failure& failure) {
        fault = fmt::format("It cannot be played in the {} copy: {}", copy,
                            describe(failure.problems().front()));
        return std::nullopt;
    }
}

}  // namespace

std::vector<AssetChange> assetChangesOf(const Project& older, const Project& newer) {
    const std::map<AssetKey, std::string> renames = renamesOf(older, newer);
    Project before = older;
    for (const auto& [key, id] : renames) {
        if (before.folder().contains({key.kind, id}) && !idFault(key.id))
            before.apply(renamed(before, {key.kind, id}, key.id));
    }
    std::set<AssetKey> keys;
    for (const Project* copy : {&std::as_const(before), &newer})
        std::ranges::copy(copy->folder().keys(), std::inserter(keys, keys.end()));
    std::vector<AssetChange> changes;
    for (const AssetKey& key : keys) {
        // It is only a record of how the others came about.
        if (key.kind == AssetKind::Sheet) continue;
        const Assets& assets = (newer.folder().contains(key) ? newer : before).assets();
        AssetChange change{key, How::Changed,
                           key == settingsKey() ? "Project settings"
                                                : nameFromId(infoOf(key.kind).singular) + " " +
                                                      displayName(assets, key)};
        if (!before.folder().contains(key) || !newer.folder().contains(key)) {
            change.how = newer.folder().contains(key) ? How::Added : How::Removed;
        } else if (before.folder().body(key) == nullptr || newer.folder().body(key) == nullptr) {
            if (before.folder().savedHash(key) != newer.folder().savedHash(key))
                change.how = How::Unreadable;
        } else {
            change.lines = linesOf(before, newer, key);
        }
        if (const auto old = renames.find(key); old != renames.end()) {
            change.how = How::Renamed;
            change.oldId = old->second;
        }
        if (change.how != How::Changed || !change.lines.empty())
            changes.push_back(std::move(change));
    }
    return changes;
}

std::vector<WinRateShift> winRateShiftsOf(const Project& older, const Project& newer,
                                          const BatchSettings& settings,
                                          const ProgressHook& progress) {
    std::map<std::string, std::string> oldIds;
    for (const Project* copy : {&older, &newer}) {
        for (const auto& [id, encounter] : copy->assets().encounters) oldIds[id] = id;
    }
    for (const auto& [key, id] : renamesOf(older, newer)) {
        if (key.kind != AssetKind::Encounter) continue;
        oldIds.erase(id);
        oldIds[key.id] = id;
    }
    // The libraries of one name may differ between the copies.
    const bool runsOwnCode = newer.extensions().hasConsent && !newer.extensions().ownFiles.empty();
    std::vector<WinRateShift> shifts;
    for (const auto& [id, oldId] : oldIds) {
        if (progress)
            progress(static_cast<double>(shifts.size()) / static_cast<double>(oldIds.size()));
        const AssetKey key{AssetKind::Encounter, id};
        WinRateShift& shift = shifts.emplace_back(WinRateShift{
            id, displayName((newer.folder().contains(key) ? newer : older).assets(), key)});
        const std::optional<Fight> first = fightIn(older, oldId, "older", shift.fault);
        const std::optional<Fight> second = fightIn(newer, id, "newer", shift.fault);
        const bool isSame =
            first && second && first->pack->save() == second->pack->save() && !runsOwnCode;
        const Outcomes before = first ? outcomesOf(*first, settings) : Outcomes();
        const Outcomes after = second && !isSame ? outcomesOf(*second, settings) : before;
        if (first) shift.before = before.rate;
        if (second) shift.after = after.rate;
        if (first && second)
            shift.shift =
                isSame ? Difference{0, 0, 0} : differenceOf(pairUp(after.wins, before.wins));
    }
    return shifts;
}

}  // namespace foe
