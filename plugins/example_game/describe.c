#include "describe.h"

#include <math.h>

static const double party_intelligence = 0.6;

foe_unit_id id_of(const Skirmish* skirmish, const Fighter* fighter) {
    return (foe_unit_id)(fighter - skirmish->fighters) + 1;
}

foe_vec3 centre_of(Tile tile) {
    return (foe_vec3){tile.x + 0.5, 0, tile.y + 0.5};
}

/* This game runs with any project's pack, so it names only what the pack has. */
foe_status describe_fighters(const foe_runtime* runtime, foe_battle* battle,
                             const Skirmish* skirmish, double intelligence, foe_error* error) {
    static const char* const queen_tags[] = {"queen"};
    foe_unit units[MOST_FIGHTERS];
    foe_held_status statuses[MOST_FIGHTERS][AILMENT_COUNT];
    for (int i = 0; i < skirmish->count; ++i) {
        const Fighter* fighter = &skirmish->fighters[i];
        int held = 0;
        for (int ailment = 0; ailment < AILMENT_COUNT; ++ailment) {
            const char* id = ailment_ids[ailment];
            if (fighter->ailments[ailment] > 0 && foe_pack_has(runtime, "statuses", id))
                statuses[i][held++] =
                    (foe_held_status){sizeof(foe_held_status), id, fighter->ailments[ailment]};
        }
        units[i] = (foe_unit){sizeof(foe_unit),
                              .id = id_of(skirmish, fighter),
                              .side = fighter->is_enemy ? FOE_SIDE_ENEMIES : FOE_SIDE_PARTY,
                              .flags = FOE_UNIT_THREAT,
                              .name = fighter->name,
                              .profile = foe_pack_has(runtime, "profiles", fighter->profile)
                                             ? fighter->profile
                                             : NULL,
                              .intelligence = fighter->is_enemy ? intelligence : party_intelligence,
                              .hp = fighter->hp,
                              .max_hp = fighter->max_hp,
                              .vip = fighter->is_leader ? FOE_VIP_LEADER : FOE_VIP_NONE,
                              .position = centre_of(fighter->tile),
                              .threat = threat_of(fighter),
                              .statuses = FOE_SOME(statuses[i], held),
                              .tags = FOE_SOME(queen_tags, fighter->is_queen)};
    }
    const foe_array all = FOE_SOME(units, skirmish->count);
    return foe_set_units(battle, &all, error);
}

/* What all options that end on a tile share. */
static foe_option standing_on(const Skirmish* skirmish, const Fighter* actor, Tile tile) {
    foe_option option = {sizeof option, .flags = FOE_HAS_POSITION, .position = centre_of(tile),
                         .distance_moved = tiles_between(actor->tile, tile)};
    double nearest = FIELD_WIDTH;
    for (int i = 0; i < skirmish->count; ++i) {
        const Fighter* foe = &skirmish->fighters[i];
        if (foe->hp <= 0 || foe->is_enemy == actor->is_enemy) continue;
        const double distance = tiles_between(tile, foe->tile);
        nearest = fmin(nearest, distance);
        if (distance <= STRIDE + skills[STRIKE].range) option.danger += threat_of(foe) / 8;
    }
    option.approach = 1 - nearest / FIELD_WIDTH;
    return option;
}

static double ailment_worth(const Skill* skill, const Fighter* target) {
    if (skill->ailment == NO_AILMENT || target->ailments[skill->ailment] > 0) return 0;
    double each_turn = skill->ailment == BURNING ? BURN_DAMAGE : threat_of(target);
    if (skill->ailment == SILENCED && target->mana == 0) each_turn = 0;
    return -HIT_CHANCE * skill->ailment_turns * each_turn;
}

static foe_array predict(foe_outcome* outcomes, const Skirmish* skirmish, const Skill* skill,
                         const Fighter* target) {
    int count = 0;
    for (int i = 0; i < skirmish->count; ++i) {
        const Fighter* caught = &skirmish->fighters[i];
        if (!catches(skill, target, caught)) continue;
        outcomes[count++] = (foe_outcome){sizeof(foe_outcome),
                                          id_of(skirmish, caught),
                                          .damage = skill->heals ? 0 : mean_amount(skill),
                                          .kill_chance = kill_chance(skill, caught),
                                          .healing = skill->heals ? mean_amount(skill) : 0,
                                          .status_worth = ailment_worth(skill, caught)};
    }
    return (foe_array)FOE_SOME(outcomes, count);
}

static void withhold(Offer* offer, const Skill* skill, foe_unit_id target, foe_withheld why,
                     const char* reason) {
    offer->options[offer->count++] =
        (foe_option){sizeof(foe_option), .action = skill->id, .target = target, .withheld = why,
                     .reason = reason};
}

static void offer_skill(Offer* offer, const Skirmish* skirmish, const Fighter* actor, int which,
                        const Tile* tiles, int tile_count) {
    static const char* const spell_tags[] = {"magical"};
    const Skill* skill = &skills[which];
    for (int i = 0; i < skirmish->count; ++i) {
        const Fighter* target = &skirmish->fighters[i];
        if (!may_aim_at(skill, actor, target)) continue;
        const foe_array outcomes = predict(offer->outcomes[which][i], skirmish, skill, target);
        const uint32_t before = offer->count;
        for (int tile = 0; tile < tile_count; ++tile) {
            if (target != actor && tiles_between(tiles[tile], target->tile) > skill->range)
                continue;
            foe_option* option = &offer->options[offer->count++];
            *option = standing_on(skirmish, actor, tiles[tile]);
            option->action = skill->id;
            option->target = id_of(skirmish, target);
            option->outcomes = outcomes;
            option->tags = (foe_array)FOE_SOME(spell_tags, skill->mana > 0);
            option->cost = skill->mana > 0 ? (double)skill->mana / actor->max_mana : 0;
            option->approach = 1;
        }
        if (offer->count == before)
            withhold(offer, skill, id_of(skirmish, target), FOE_WITHHELD_RANGE,
                     "the target is out of range");
    }
}

void offer_options(Offer* offer, const Skirmish* skirmish, const Fighter* actor) {
    Tile tiles[MOST_TILES];
    int tile_count = 0;
    offer->count = 0;
    for (int y = -STRIDE; y <= STRIDE; ++y) {
        for (int x = -STRIDE; x <= STRIDE; ++x) {
            const Tile tile = {actor->tile.x + x, actor->tile.y + y};
            if (!can_go(skirmish, actor, tile)) continue;
            tiles[tile_count++] = tile;
            offer->options[offer->count] = standing_on(skirmish, actor, tile);
            offer->options[offer->count++].kind =
                x == 0 && y == 0 ? FOE_ACTION_WAIT : FOE_ACTION_MOVE;
        }
    }
    for (int i = 0; i < SKILL_COUNT; ++i) {
        const Skill* skill = &skills[i];
        if (!actor->knows[i]) continue;
        if (skill->mana > 0 && actor->ailments[SILENCED] > 0) {
            withhold(offer, skill, 0, FOE_WITHHELD_STATUS, "it is silenced");
        } else if (skill->mana > actor->mana) {
            withhold(offer, skill, 0, FOE_WITHHELD_COST, "it is out of mana");
        } else if (actor->cooldowns[i] > 0) {
            withhold(offer, skill, 0, FOE_WITHHELD_COOLDOWN, NULL);
        } else {
            offer_skill(offer, skirmish, actor, i, tiles, tile_count);
        }
    }
}
