#include "assets/consistency.h"

#include <algorithm>
#include <set>

#include "assets/action_checks.h"
#include "assets/adaptation_checks.h"
#include "assets/arena_checks.h"
#include "assets/path.h"
#include "assets/scopes.h"
#include "assets/summon_checks.h"
#include "assets/tactics_checks.h"
#include "assets/tree_checks.h"
#include "base/limits.h"
#include "base/text.h"

namespace foe {
namespace {

std::string itemPath(const char* list, std::size_t index, const char* key) {
    return childPath(childPath(list, std::to_string(index)), key);
}

class Checker {
public:
    Checker(const Assets& assets, Problems& problems) : assets_(assets), problems_(problems) {}

    void ruleset(const Ruleset& ruleset) {
        std::set<std::string> taken{kHealthAttribute, "max_hp", "level", "has", "is"};
        for (std::size_t i = 0; i < ruleset.resources.size(); ++i) {
            const std::string path = itemPath("resources", i, "id");
            if (formulaName(ruleset.resources[i].id, path, taken)) {
                formulaName("max_" + ruleset.resources[i].id, path, taken);
            }
        }
        for (std::size_t i = 0; i < ruleset.attributes.size(); ++i) {
            formulaName(ruleset.attributes[i].id, itemPath("attributes", i, "id"), taken);
        }
        checkActionRules(ruleset.action, problems_);
        std::set<std::string> elements;
        for (std::size_t i = 0; i < ruleset.elements.size(); ++i) {
            unique(ruleset.elements[i].id, itemPath("elements", i, "id"), elements);
        }
        std::set<std::string> own;
        for (std::size_t i = 0; i < ruleset.ownAbilities.size(); ++i) {
            unique(ruleset.ownAbilities[i].id, itemPath("own_abilities", i, "id"), own);
        }
    }

    void profile(const std::string& id) {
        std::vector<std::string> chain{id};
        for (auto at = assets_.profiles.find(id); at != assets_.profiles.end();) {
            const std::string& base = at->second.base;
            if (base.empty()) return;
            const bool closes = std::ranges::count(chain, base) > 0;
            chain.push_back(base);
            if (closes) {
                error("base", "Its bases form a cycle: " + join(chain, " -> ") + ". Clear one.");
                return;
            }
            if (chain.size() > limits::kNesting) {
                error("base",
                      "A chain of bases is limited to " + std::to_string(limits::kNesting) + ".");
                return;
            }
            at = assets_.profiles.find(base);
        }
    }

    void unit(const Unit& unit) {
        std::set<std::string> seen;
        for (std::size_t i = 0; i < unit.abilities.size(); ++i) {
            if (seen.insert(unit.abilities[i]).second) continue;
            warning(childPath("abilities", std::to_string(i)),
                    inQuotes(unit.abilities[i]) + " is listed twice, and counts once.");
        }
        health(unit, unit.level, childPath("attributes", kHealthAttribute));
    }

    void ability(const Ability& ability) {
        if (ability.effects.empty() && ability.sequence.empty()) {
            warning("effects", "It does nothing. Add an effect.");
        }
        bool heedsSave = false;
        for (std::size_t i = 0; i < ability.effects.size(); ++i) {
            const Effect& effect = ability.effects[i];
            const bool isStatus = effect.kind == EffectKind::Status;
            if (isStatus && effect.status.empty()) {
                warning(itemPath("effects", i, "status"), "It does nothing. Choose a status.");
            }
            const auto named = assets_.statuses.find(effect.status);
            if (effect.kind == EffectKind::Cleanse && named != assets_.statuses.end() &&
                named->second.nature == Nature::Fixed) {
                warning(itemPath("effects", i, "status"),
                        "It does nothing: " + inQuotes(effect.status) + " is never cleansed.");
            }
            aim(ability.target, effect.kind, itemPath("effects", i, "kind"));
            const bool usesSave = effect.onSave != OnSave::Full || (isStatus && effect.repeatSave);
            if (usesSave && ability.saveChance.empty()) {
                warning(itemPath("effects", i, "on_save"),
                        "The target never saves. Give the ability a save chance.");
            }
            heedsSave = heedsSave || usesSave;
        }
        if (!ability.saveChance.empty() && !heedsSave) {
            warning("save_chance", "A save changes nothing. Say in an effect what it does.");
        }
        if (ability.target == Aim::Fallen && ability.sequence.empty() &&
            std::ranges::count(ability.effects, EffectKind::Revive, &Effect::kind) == 0) {
            warning("target",
                    "Nothing reaches the fallen until they are revived. Add a revive effect.");
        }
        sequence(ability);
    }

    void status(const Status& status) {
        if (!Countdown::fromOrEndless(status.duration).running()) {
            error("duration", "It is too short to count. Use 0 for the whole battle.");
        }
    }

    void item(const Item& item) {
        if (item.ability.empty()) warning("ability", "It does nothing. Choose an ability.");
    }

    void role(const CombatRole& role) {
        if (role.opens && !role.blocksMovement)
            warning("opens", "Units walk through it without opening it. Make it block movement.");
    }

    void encounter(const Encounter& encounter) {
        checkAdaptation(encounter, problems_);
        checkSetting(assets_, encounter, problems_);
        const DirectorRules& director = encounter.action.director;
        checkDirector(director, encounter.mode == Mode::Action, problems_);
        for (std::size_t i = 0; i < director.spawns.size(); ++i)
            healthAt(director.spawns[i].unit, director.spawns[i].level,
                     itemPath("action.director.spawns", i, "level"));
        const WinRateBand& band = encounter.winRate;
        const auto isCrossed = [&](const Scalar::Key& key) {
            return band.low.at(key.intelligence) > band.high.at(key.intelligence);
        };
        if (std::ranges::any_of(band.low.keys, isCrossed) ||
            std::ranges::any_of(band.high.keys, isCrossed))
            problems_.push_back({.message = "The least wanted win rate is above the greatest, so "
                                            "no fight can stay between them.",
                                 .path = "win_rate.low",
                                 .severity = Severity::Warning});
        if (!assets_.settings.modes.has(encounter.mode))
            warning("mode",
                    "The project does not use this mode. Choose another, or turn it on in the "
                    "project's settings.");
        const std::size_t units = side(encounter.party, "party") +
                                  side(encounter.enemies, "enemies") +
                                  (director.spawns.empty() ? 0 : director.total);
        if (units > limits::kUnits) {
            error("enemies", "A battle is limited to " + std::to_string(limits::kUnits) +
                                 " units, and this has " + std::to_string(units) + ".");
        }
    }

private:
    void error(const std::string& path, std::string message) {
        problems_.push_back({std::move(message), path});
    }

    void warning(const std::string& path, std::string message) {
        problems_.push_back(
            {.message = std::move(message), .path = path, .severity = Severity::Warning});
    }

    bool unique(const std::string& id, const std::string& path, std::set<std::string>& taken) {
        const bool isNew = taken.insert(id).second;
        if (!isNew) error(path, "The name " + inQuotes(id) + " is already in use. Choose another.");
        return isNew;
    }

    bool formulaName(const std::string& id, const std::string& path, std::set<std::string>& taken) {
        if (idFault(id)) return false;
        if (id.find('-') == std::string::npos && (id[0] < '0' || id[0] > '9')) {
            return unique(id, path, taken);
        }
        error(path,
              "Formulas cannot read " + inQuotes(id) + ". Start with a letter, and use _ for -.");
        return false;
    }

    void health(const Unit& unit, int level, const std::string& path) {
        const auto source = unit.attributes.find(kHealthAttribute);
        const Result<Formula> formula = compileFormula(
            source == unit.attributes.end() ? "0" : source->second, {}, scopes::attribute());
        FormulaInputs inputs;
        inputs[Variable::Level] = level;
        if (!formula || formula->evaluate(inputs) > 0) return;
        error(path, "HP is " + numberText(formula->evaluate(inputs)) + " at level " +
                        std::to_string(level) + ". It must be above 0.");
    }

    /// The unit's own level is checked with the unit.
    void healthAt(const std::string& unit, int level, const std::string& path) {
        const auto found = assets_.units.find(unit);
        if (found != assets_.units.end() && level > 0) health(found->second, level, path);
    }

    void aim(Aim target, EffectKind kind, const std::string& path) {
        if (kind == EffectKind::Revive && target != Aim::Fallen) {
            warning(path, "It does nothing. Aim the ability at a fallen ally.");
        } else if ((kind == EffectKind::Taunt || kind == EffectKind::Push) && target != Aim::Foe) {
            warning(path, "It does nothing. Aim the ability at a foe.");
        }
    }

    void sequence(const Ability& ability) {
        double hits = ability.effects.empty() ? 0 : ability.hits;
        for (std::size_t i = 0; i < ability.sequence.size(); ++i) {
            const SequenceStep& step = ability.sequence[i];
            const auto found = assets_.abilities.find(step.ability);
            if (found == assets_.abilities.end()) continue;
            hits += static_cast<double>(step.count) * found->second.hits;
            if (found->second.sequence.empty()) continue;
            error(itemPath("sequence", i, "ability"),
                  inQuotes(step.ability) +
                      " has a sequence of its own. List its steps here instead.");
        }
        if (!ability.sequence.empty() && hits > limits::kHitsPerAction) {
            error("sequence", "An action is limited to " + std::to_string(limits::kHitsPerAction) +
                                  " hits, and this has " + numberText(hits) + ".");
        }
    }

    std::size_t side(const std::vector<Member>& members, const char* key) {
        if (members.empty()) warning(key, "Nobody is on this side. Add a unit.");
        std::size_t count = 0;
        for (std::size_t i = 0; i < members.size(); ++i) {
            count += static_cast<std::size_t>(std::max(members[i].count, 0));
            healthAt(members[i].unit, members[i].level, itemPath(key, i, "level"));
        }
        return count;
    }

    const Assets& assets_;
    Problems& problems_;
};

}  // namespace

void checkConsistency(const Assets& assets, const AssetKey& key, Problems& problems) {
    Checker checker(assets, problems);
    switch (key.kind) {
        case AssetKind::Ruleset: checker.ruleset(assets.rulesets.at(key.id)); break;
        case AssetKind::Profile:
            checker.profile(key.id);
            checkBarks(assets.profiles.at(key.id).barks, problems);
            checkTactics(assets, assets.profiles.at(key.id), problems);
            break;
        case AssetKind::Unit:
            checker.unit(assets.units.at(key.id));
            checkSummonCycle(assets, key.id, problems);
            break;
        case AssetKind::Ability: checker.ability(assets.abilities.at(key.id)); break;
        case AssetKind::Status: checker.status(assets.statuses.at(key.id)); break;
        case AssetKind::Item: checker.item(assets.items.at(key.id)); break;
        case AssetKind::CombatRole: checker.role(assets.roles.at(key.id)); break;
        case AssetKind::Registry: checkRegistry(assets.registries.at(key.id), problems); break;
        case AssetKind::Arena: checkArena(assets, assets.arenas.at(key.id), problems); break;
        case AssetKind::Encounter:
            checker.encounter(assets.encounters.at(key.id));
            checkBeats(assets, assets.encounters.at(key.id), problems);
            break;
        case AssetKind::StateTree:
            checkStateTree(assets, assets.stateTrees.at(key.id), problems);
            break;
        case AssetKind::Archetype:
            checkArchetype(assets, assets.archetypes.at(key.id), problems);
            break;
        case AssetKind::Pin:
            if (assets.pins.at(key.id).situation["units"].items().empty())
                problems.push_back(
                    {"It holds no situation. Delete it, and pin a decision in Debug or with: "
                     "foecraft log pin",
                     "situation"});
            break;
        case AssetKind::Sheet: break;
        case AssetKind::Settings:
            checkAdaptation(assets.settings, problems);
            if (const ModesInUse& modes = assets.settings.modes;
                !modes.turn && !modes.atb && !modes.anyOnMap())
                problems.push_back({"No mode is in use. Turn at least one on.", "modes"});
            break;
    }
}

}  // namespace foe
