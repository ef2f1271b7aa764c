#include "project/tree_edits.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/task_kinds.h"
#include "assets/tree_shape.h"
#include "base/text.h"
#include "io/failure.h"
#include "project/editing.h"

namespace foe {
namespace {

constexpr std::string_view kUnnamedState = "state_";

bool hasStateCalled(const StateTree& tree, const std::string& id) {
    return std::ranges::count(tree.states, id, &TreeState::id) > 0;
}

std::string placeWords(const StateTask& task) {
    constexpr std::array kPlaces{"its target", "what it last noticed", "home", "its leader",
                                 "the order's marker"};
    if (task.place != Whither::Point) return kPlaces[static_cast<std::size_t>(task.place)];
    return task.point == -1 ? "the last point" : fmt::format("point {}", task.point);
}

}  // namespace

Value withTreeEdited(const Project& project, const std::string& id,
                     const std::function<void(StateTree&)>& edit) {
    const AssetKey key{AssetKind::StateTree, id};
    project.require(key);
    StateTree tree = project.assets().stateTrees.at(id);
    edit(tree);
    return withStruct(project, key, &tree);
}

Index addState(StateTree& tree, Index parent) {
    TreeState state;
    for (std::size_t number = tree.states.size() + 1;
         state.id.empty() || hasStateCalled(tree, state.id); ++number)
        state.id = fmt::format("{}{}", kUnnamedState, number);
    if (parent != kNoIndex) state.parent = tree.states[parent].id;
    tree.states.push_back(std::move(state));
    return static_cast<Index>(tree.states.size() - 1);
}

void removeState(StateTree& tree, Index state) {
    const TreeShape shape(tree);
    std::vector<TreeState> kept;
    std::set<std::string> gone;
    for (Index i = 0; i < tree.states.size(); ++i) {
        if (shape.isWithin(i, state)) {
            gone.insert(tree.states[i].id);
        } else {
            kept.push_back(tree.states[i]);
        }
    }
    tree.states = std::move(kept);
    for (TreeState& one : tree.states)
        std::erase_if(one.transitions, [&](const Transition& way) {
            return gone.contains(way.to) && !hasStateCalled(tree, way.to);
        });
}

Index moveState(StateTree& tree, Index state, bool isEarlier) {
    const TreeShape shape(tree);
    const std::vector<Index>& row = shape.childrenOf(shape.parentOf(state));
    const auto own = std::ranges::find(row, state);
    if (own == (isEarlier ? row.begin() : row.end() - 1)) return state;
    const Index other = *(isEarlier ? own - 1 : own + 1);
    std::swap(tree.states[state], tree.states[other]);
    return other;
}

void nameState(StateTree& tree, Index state, const std::string& name) {
    const std::string& own = tree.states[state].id;
    const std::string id = idFromName(name);
    const bool isUnnamed =
        own.starts_with(kUnnamedState) && parseNumber(own.substr(kUnnamedState.size()));
    if (isUnnamed && !idFault(id) && !hasStateCalled(tree, id)) setStateId(tree, state, id);
    tree.states[state].name = name == nameFromId(own) ? "" : name;
}

void setStateId(StateTree& tree, Index state, const std::string& id) {
    if (tree.states[state].id == id) return;
    if (const std::optional<std::string> fault = idFault(id)) throw Failure(*fault);
    if (hasStateCalled(tree, id))
        throw Failure("Another state has the id " + inQuotes(id) + ". Choose another.");
    const std::string old = std::exchange(tree.states[state].id, id);
    if (hasStateCalled(tree, old)) return;
    for (TreeState& one : tree.states) {
        if (one.parent == old && !old.empty()) one.parent = id;
        for (Transition& way : one.transitions) {
            if (way.to == old) way.to = id;
        }
    }
}

std::string taskText(const Assets& assets, const StateTask& task) {
    const Kind& kind = taskKinds()[static_cast<std::size_t>(task.kind)];
    std::string text(kind.label);
    if (task.kind == TaskKind::UseAbility && !task.ability.empty())
        return "Use " + displayName(assets, Domain::Ability, task.ability);
    if (kind.reads("place")) text += " " + placeWords(task);
    if (kind.reads("seconds") && task.kind != TaskKind::Patrol && task.seconds > 0)
        text += " for " + numberText(task.seconds) + " s";
    if (kind.reads("distance") && task.distance > 0)
        text += ", " + numberText(task.distance) + " m";
    if (kind.reads("line")) text += " “" + task.line + "”";
    if (kind.reads("signal")) text += ": " + task.signal;
    if (kind.reads("encounter"))
        text += ": " + displayName(assets, Domain::Encounter, task.encounter);
    return text;
}

}  // namespace foe
