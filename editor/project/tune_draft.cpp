#include "project/tune_draft.h"

#include "assets/path.h"
#include "assets/value_io.h"
#include "io/failure.h"
#include "project/editing.h"
#include "project/profile_scalars.h"

namespace foe {
namespace {

OfferedDial dialFor(const ProfileScalar& one) {
    constexpr auto kUsual = std::to_array<std::string_view>(
        {"knobs.decision_quality", "choice.difficulty", "weights.kill", "weights.healing",
         "weights.status", "weights.focus"});
    const Type& type = one.field->type;
    const auto [low, high] = std::ranges::minmax(one.scalar.keys, {}, &Scalar::Key::value);
    const double size = std::max(std::abs(low.value), std::abs(high.value));
    OfferedDial dial{
        {one.path, one.label, one.scalar, type.min, type.max, size > 0 ? size / 2 : 0.2},
        one.group,
        std::ranges::count(kUsual, one.path) > 0};
    if (type.min >= 0 && type.max <= 100) dial.stride = (type.max - type.min) / 4;
    if (low.value >= 0 && high.value > 0) dial.least = std::max(type.min, 0.0);
    if (high.value <= 0 && low.value < 0) dial.most = std::min(type.max, 0.0);
    return dial;
}

}  // namespace

std::vector<std::string> enemyProfilesOf(const Fight& fight) {
    std::vector<std::string> each;
    std::vector<std::string> ids;
    for (const Combatant& unit : fight.opening.units) {
        if (unit.side == kPartySide) continue;
        each.push_back(fight.pack->ids(Domain::Profile)[unit.mind.profile]);
        if (std::ranges::count(ids, each.back()) == 0) ids.push_back(each.back());
    }
    std::ranges::stable_sort(ids, std::greater(),
                             [&](const std::string& id) { return std::ranges::count(each, id); });
    return ids;
}

std::vector<OfferedDial> dialsOf(const Project& project, const std::string& profile) {
    project.require({AssetKind::Profile, profile});
    std::vector<OfferedDial> dials;
    for (const ProfileScalar& one : scalarsOf(project, profile)) {
        if (one.whyUnfed.empty()) dials.push_back(dialFor(one));
    }
    return dials;
}

std::vector<Dial> dialsAt(const Project& project, const std::string& profile,
                          const std::vector<std::string>& paths) {
    const std::vector<OfferedDial> offered = dialsOf(project, profile);
    std::vector<Dial> dials;
    std::vector<std::string> known;
    for (const OfferedDial& one : offered) {
        known.push_back(one.path);
        if (paths.empty() && one.isUsual) dials.push_back(one);
    }
    for (const std::string& path : paths) {
        const auto found = std::ranges::find_if(offered, [&](const Dial& one) {
            return one.path == path || one.path.ends_with("." + path);
        });
        if (found == offered.end())
            throw Failure(
                "It has no weight or knob " + inQuotes(path) + " that tuning can move." +
                    suggestion(path.find('.') == std::string::npos ? "weights." + path : path,
                               known),
                fileOf({AssetKind::Profile, profile}));
        if (std::ranges::count(dials, found->path, &Dial::path) == 0) dials.push_back(*found);
    }
    return dials;
}

std::string dialText(const Scalar& scalar) {
    std::vector<std::string> values;
    values.reserve(scalar.keys.size());
    for (const Scalar::Key& key : scalar.keys) values.push_back(numberText(key.value));
    return join(values, scalar.isCurve() ? ", " : " to ");
}

TuneDraft::TuneDraft(Project project, FightRequest request, std::string profile,
                     std::string savedAs, std::vector<Dial> dials)
    : project_(std::move(project)),
      request_(std::move(request)),
      profile_(std::move(profile)),
      savedAs_(std::move(savedAs)),
      dials_(std::move(dials)),
      trial_(project_) {
    if (savedAs_.empty()) return;
    requireFreeId(project_, {AssetKind::Profile, savedAs_});
    request_.swap = {profile_, savedAs_};
}

Fight TuneDraft::fightWith(std::span<const Scalar> values) {
    trial_.apply(changesIn(project_, values));
    return prepareFight(trial_, request_);
}

Project::Changes TuneDraft::changesIn(const Project& project,
                                      std::span<const Scalar> values) const {
    std::vector<FieldEdit> edits;
    for (std::size_t i = 0; i < dials_.size(); ++i) {
        if (values[i] != dials_[i].original) edits.push_back({dials_[i].path, toValue(values[i])});
    }
    if (savedAs_.empty()) {
        const AssetKey key{AssetKind::Profile, profile_};
        return {{key, withValues(project, key, std::move(edits))}};
    }
    const AssetKey key{AssetKind::Profile, savedAs_};
    requireFreeId(project, key);
    Project with = project;
    with.apply({{key, Value::object({{"name", nameFromId(savedAs_)}, {"base", profile_}})}});
    return {{key, withValues(with, key, std::move(edits))}};
}

Project::Changes TuneDraft::recastingIn(const Project& project) const {
    const auto found = project.assets().encounters.find(request_.encounter);
    if (savedAs_.empty() || request_.game || request_.enemies || !request_.enemyProfile.empty() ||
        found == project.assets().encounters.end())
        return {};
    std::vector<FieldEdit> edits;
    const std::vector<Member>& enemies = found->second.enemies;
    for (std::size_t i = 0; i < enemies.size(); ++i) {
        if (!playersOf(project.assets(), {enemies[i]}, profile_).empty())
            edits.push_back({"enemies." + std::to_string(i) + ".profile", savedAs_});
    }
    const AssetKey key{AssetKind::Encounter, request_.encounter};
    return {{key, withValues(project, key, std::move(edits))}};
}

}  // namespace foe
