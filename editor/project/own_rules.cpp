#include "project/own_rules.h"

namespace foe {
namespace {

struct Input {
    bool OwnRules::* isGiven;
    const char* noun;
    std::vector<std::string_view> paths;
};

}  // namespace

std::string whyUnfed(const OwnRules& game, const std::string& path) {
    static const std::vector<Input> inputs{
        {&OwnRules::danger,
         "danger",
         {"weights.danger", "weights.hazard", "knobs.danger_awareness", "role.get_out"}},
        {&OwnRules::cover, "cover", {"weights.cover"}},
        {&OwnRules::flanking, "flanking", {"weights.flanking", "gates.flanking"}},
        {&OwnRules::threat, "threat", {"weights.threat", "role.strengthen", "role.disable"}},
        {&OwnRules::movement,
         "positions",
         {"weights.distance", "weights.keep_distance", "weights.preferred_distance",
          "weights.approach", "weights.objective", "role.between"}},
        {&OwnRules::charges, "charges", {"weights.charge_time", "knobs.charge_interrupt"}},
        {&OwnRules::weaknesses, "weaknesses", {"knobs.weakness_knowledge"}},
        {&OwnRules::combos, "combos", {"weights.combo", "gates.combos"}},
        {&OwnRules::taunts, "taunts", {"role.taunt"}},
        {&OwnRules::summons, "summons", {"weights.summon"}}};
    for (const Input& input : inputs) {
        if (game.enabled && !(game.*input.isGiven) && std::ranges::count(input.paths, path) > 0)
            return std::string(
                       "It has no effect: the project's settings say that the game gives no ") +
                   input.noun + ".";
    }
    return {};
}

}  // namespace foe
