#pragma once

#include <cmath>
#include <set>

#include "support/own_options.h"

/// A profile with nothing switched on, to which a test adds the one feature that it is about.
namespace foe::test {

/// The JSON of a profile that always takes the most damage, healing and status worth, with the
/// fields in `changes` on top.
inline std::string plainProfile(const std::string& changes = "") {
    Value profile = json(
        "{'weights': {'kill': 0, 'threat': 0, 'cost': 0, 'item_use': 0, 'charge_time': 0, "
        "'cover': 0, 'flanking': 0, 'protect_support': 0, 'combo': 0, 'focus': 0}, "
        "'knobs': {'decision_quality': 1, 'weakness_knowledge': 1, 'danger_awareness': 0, "
        "'focus_fire': 0, 'vip_focus': 0, 'pact_awareness': 0, 'charge_interrupt': 0, "
        "'resource_management': 0}}");
    const Value changed = json("{" + changes + "}");
    for (const auto& [key, value] : changed.members()) {
        Value merged = profile[key].isObject() ? profile[key] : value;
        for (const auto& [inner, part] : value.members()) merged.set(inner, part);
        profile.set(key, merged);
    }
    return writeJsonLine(profile);
}

/// The pack of a game with its own rules, and so with no abilities. Its profile `p` is a
/// `plainProfile`. Its first status is `burning`, and its first unit `imp`.
inline PackPtr ownPack(const std::string& changes = "") {
    return packOf(
        "'rulesets': {'rules': {'own_abilities': [{'id': 'slash'}, {'id': 'bolt'}, {'id': 'mend'}],"
        "'resources': [{'id': 'mp'}], 'attributes': [{'id': 'atk', 'default': 10}],"
        "'elements': [{'id': 'fire'}]}},"
        "'statuses': {'burning': {}, 'strong': {'modifiers': [{'attribute': 'atk', 'add': 5}]}},"
        "'items': {'potion': {}}, 'units': {'imp': {}, 'knight': {}},"
        "'profiles': {'p': " +
        plainProfile(changes) + "}");
}

/// Unit 1's decision by a changed `plainProfile`, at its own intelligence.
inline DecisionRecord decideIn(OwnGame game, const std::string& changes, std::uint64_t seed = 1) {
    const PackPtr pack = ownPack(changes);
    Mind& mind = game.unit(1).mind;
    mind = mindOf(*pack, "p", mind.intelligence);
    return recordOf(*pack, game.situation, mind, seed);
}

/// Option 1, a slash that takes 30 from unit 3 and so scores 0.3, and option 2, a bolt.
inline OwnGame slashOrBolt(const std::vector<Outcome>& bolt = {{4, 20}}) {
    OwnGame game;
    game.offer("slash", {{3, 30}});
    game.offer("bolt", bolt);
    return game;
}

template <class Change>
OwnGame changed(OwnGame game, Change change) {
    change(game);
    return game;
}

/// 0 if there was nothing to choose.
inline OptionId choiceOf(const DecisionRecord& record) {
    return record.chosen == kNoIndex ? 0 : record.options[record.chosen].id;
}

inline std::string labelOf(const DecisionRecord& record) {
    return record.options.at(record.chosen).label;
}

/// What a term added to an option's score.
inline double termOf(const DecisionRecord& record, OptionId option, const std::string& name) {
    const auto scored = std::ranges::find(record.options, option, &ScoredOption::id);
    if (scored == record.options.end()) return NAN;
    const auto term = std::ranges::find(scored->terms, name, &TermValue::name);
    return term == scored->terms.end() ? 0 : term->value();
}

/// The text of the notes from one source.
inline std::string noteOf(const DecisionRecord& record, const std::string& source) {
    std::string text;
    for (const Note& note : record.notes) text += note.source == source ? note.text : "";
    return text;
}

/// The keys of some cases, kinds or fields, sorted and each once, to show that none is left out.
template <class List>
std::string keysIn(const List& list) {
    std::set<std::string> keys;
    for (const auto& entry : list) keys.emplace(entry.key);
    return join({keys.begin(), keys.end()}, " ");
}

/// The table of one of a profile's fields.
inline const Type& profilePart(const std::string& key) {
    return infoOf(AssetKind::Profile).type->field(key)->type;
}

}  // namespace foe::test
