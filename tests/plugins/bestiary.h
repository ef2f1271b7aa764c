#pragma once

#include <algorithm>

#include "balance/batch.h"
#include "base/json.h"
#include "bundled_plugins.h"
#include "project/editing.h"
#include "project/fight_request.h"
#include "project/importing.h"
#include "support/scratch_project.h"

namespace foe::test {

/// A scratch project that monsters are imported into, in the way that `foecraft import` does it.
class Bestiary {
public:
    explicit Bestiary(const std::string& templateId = "d20")
        : scratch(templateId), project(scratch.path()) {}

    void importFile(const std::filesystem::path& file) {
        plan = planImport(project, bundledPlugins(), file);
        applyIfSound(project, plan.changes);
        project.save();
    }

    void importText(const std::string& text) {
        scratch.write("../monsters.json", text);
        importFile(scratch.beside("monsters.json"));
    }

    const Unit& unit(const std::string& id) const { return project.assets().units.at(id); }
    const Ability& ability(const std::string& id) const {
        return project.assets().abilities.at(id);
    }

    /// Whether something was listed as skipped, by parts of its `what` and `why`.
    bool skipped(const std::string& id, const std::string& what,
                 const std::string& why = {}) const {
        return std::ranges::any_of(plan.skipped, [&](const Skipped& one) {
            return one.id == id && one.what.find(what) != std::string::npos &&
                   one.why.find(why) != std::string::npos;
        });
    }

    Tally duel(const std::string& party, const std::string& enemy, int battles,
               const std::string& enemyProfile = {}) const {
        return runBatch(
            prepareFight(project,
                         {.party = {{party}}, .enemies = {{enemy}}, .enemyProfile = enemyProfile}),
            {.battles = static_cast<std::uint64_t>(battles), .threads = 1});
    }

    ScratchProject scratch;
    Project project;
    ImportPlan plan;
};

/// JSON written with backquotes for quotes, which is easier to read within a C++ string.
inline std::string backquoted(std::string text) {
    std::ranges::replace(text, '`', '"');
    return text;
}

/// The JSON of a plain monster, with some members added or replaced.
inline std::string monster(const std::string& index, const std::string& members = {}) {
    Value entry = *parseJson(
        backquoted("{`name`: `Made up`, `hit_points`: 30, `armor_class`: [{`value`: 12}],"
                   "`strength`: 10, `dexterity`: 10, `constitution`: 10,"
                   "`intelligence`: 10, `wisdom`: 10, `charisma`: 10}"));
    entry.set("index", index);
    const Result<Value> extra = parseJson(backquoted("{" + members + "}"));
    if (!extra) throw std::invalid_argument(describe(extra.problems()));
    for (const Value::Member& member : extra->members()) entry.set(member.key, member.value);
    return writeJsonLine(entry);
}

/// An entry of a `damage` list.
inline std::string damage(const std::string& dice, const std::string& type = "piercing") {
    return "{`damage_dice`: `" + dice + "`, `damage_type`: {`index`: `" + type + "`}}";
}

/// A melee attack at +5. `hit` is its text after "Hit:".
inline std::string attack(const std::string& name, const std::string& damages,
                          const std::string& hit = {}) {
    return "{`name`: `" + name + "`, `attack_bonus`: 5, `damage`: [" + damages +
           "], `desc`: `Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: " + hit +
           "`}";
}

/// An ability's effects on one line: `1d6 fire/half, prone 1/none`.
inline std::string effectsOf(const Ability& ability) {
    std::string text;
    for (const Effect& effect : ability.effects) {
        if (!text.empty()) text += ", ";
        text += effect.kind == EffectKind::Status
                    ? effect.status + " " + std::to_string(static_cast<int>(effect.duration.amount))
                    : effect.amount + " " + effect.element;
        if (effect.onSave != OnSave::Full)
            text += effect.onSave == OnSave::Half ? "/half" : "/none";
        if (effect.repeatSave) text += "/repeats";
    }
    return text;
}

}  // namespace foe::test
