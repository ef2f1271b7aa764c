#include "rules.h"

#include <math.h>
#include <stdlib.h>

const char* const ailment_ids[AILMENT_COUNT] = {"burning", "silenced", "stunned"};

const char* const encounter_ids[ENCOUNTER_COUNT] = {"throne_room", "guard_post"};
const char* const encounter_names[ENCOUNTER_COUNT] = {"The throne room", "The guard post"};

const Skill skills[SKILL_COUNT] = {
    [STRIKE] = {"strike", 1.5, 0, 12, 20, false, 0, 0, NO_AILMENT, 0},
    [STAFF] = {"staff", 1.5, 0, 4, 8, false, 0, 0, NO_AILMENT, 0},
    [SHIELD_BASH] = {"shield_bash", 1.5, 0, 6, 10, false, 0, 3, STUNNED, 1},
    [FIREBOLT] = {"firebolt", 7, 0, 12, 20, false, 4, 0, BURNING, 2},
    [FIRESTORM] = {"firestorm", 6, 2.5, 14, 22, false, 6, 2, BURNING, 2},
    [HEX] = {"hex", 6, 0, 8, 14, false, 3, 0, NO_AILMENT, 0},
    [HUSH] = {"hush", 6, 0, 2, 4, false, 3, 4, SILENCED, 2},
    [MEND] = {"mend", 5, 0, 20, 30, true, 6, 0, NO_AILMENT, 0}};

static const Fighter cast[] = {
    {"Knight", "guardian", false, {6, 7}, 130, 0, {[STRIKE] = true, [SHIELD_BASH] = true}, true},
    {"Mage", "balanced", false, {4, 5}, 75, 24, {[STAFF] = true, [FIREBOLT] = true, [HUSH] = true}},
    {"Cleric", "medic", false, {4, 9}, 90, 24, {[STAFF] = true, [HEX] = true, [MEND] = true}},
    {"Rogue", "assassin", false, {5, 3}, 85, 0, {[STRIKE] = true}},
    {"Ashen queen",
     "ashen_queen",
     true,
     {15, 7},
     140,
     24,
     {[STAFF] = true, [FIREBOLT] = true, [HEX] = true},
     false,
     true},
    {"Royal guard", "queens_guard", true, {13, 7}, 110, 0, {[STRIKE] = true, [SHIELD_BASH] = true}},
    {"Cult medic",
     "schemer",
     true,
     {15, 10},
     70,
     18,
     {[STAFF] = true, [HEX] = true, [MEND] = true}},
    {"Raider", "raider", true, {13, 4}, 90, 0, {[STRIKE] = true}}};

/* At the guard post, he stands in the queen's place. */
static const Fighter captain = {
    "Captain", "raider", true, {15, 7}, 190, 18, {[STRIKE] = true, [FIREBOLT] = true}};

static Fighter* join(Skirmish* skirmish, const Fighter* fighter) {
    Fighter* joined = &skirmish->fighters[skirmish->count++];
    *joined = *fighter;
    joined->hp = joined->max_hp;
    joined->mana = joined->max_mana;
    return joined;
}

void skirmish_begin(Skirmish* skirmish, int encounter, uint64_t seed) {
    *skirmish = (Skirmish){.dice = seed};
    for (size_t i = 0; i < sizeof cast / sizeof cast[0]; ++i)
        join(skirmish, encounter == GUARD_POST && cast[i].is_queen ? &captain : &cast[i]);
}

Fighter* skirmish_summon(Skirmish* skirmish, const Fighter* summoner, int hp) {
    Fighter skeleton = {"Skeleton", "aggressive",    summoner->is_enemy, summoner->tile, hp,
                        0,          {[STAFF] = true}};
    for (int i = 0; i < 9 && skirmish->count < MOST_FIGHTERS; ++i) {
        const Tile tile = {summoner->tile.x + i % 3 - 1, summoner->tile.y + i / 3 - 1};
        if (!can_go(skirmish, &skeleton, tile)) continue;
        skeleton.tile = tile;
        return join(skirmish, &skeleton);
    }
    return NULL;
}

bool side_stands(const Skirmish* skirmish, bool enemies) {
    for (int i = 0; i < skirmish->count; ++i) {
        if (skirmish->fighters[i].is_enemy == enemies && skirmish->fighters[i].hp > 0) return true;
    }
    return false;
}

double tiles_between(Tile one, Tile other) {
    return sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));
}

bool can_go(const Skirmish* skirmish, const Fighter* fighter, Tile tile) {
    if (tile.x < 0 || tile.y < 0 || tile.x >= FIELD_WIDTH || tile.y >= FIELD_DEPTH ||
        tiles_between(fighter->tile, tile) > STRIDE)
        return false;
    for (int i = 0; i < skirmish->count; ++i) {
        const Fighter* other = &skirmish->fighters[i];
        if (other != fighter && other->hp > 0 && tiles_between(other->tile, tile) == 0)
            return false;
    }
    return true;
}

bool may_aim_at(const Skill* skill, const Fighter* user, const Fighter* target) {
    return target->hp > 0 && (target->is_enemy == user->is_enemy) == skill->heals;
}

bool catches(const Skill* skill, const Fighter* target, const Fighter* other) {
    return other->hp > 0 && other->is_enemy == target->is_enemy &&
           tiles_between(target->tile, other->tile) <= skill->radius;
}

double mean_amount(const Skill* skill) {
    return (skill->heals ? 1 : HIT_CHANCE) * (skill->least + skill->most) / 2;
}

double kill_chance(const Skill* skill, const Fighter* target) {
    const double deadly = (skill->most - target->hp + 1.0) / (skill->most - skill->least + 1);
    return skill->heals ? 0 : HIT_CHANCE * fmin(1, fmax(0, deadly));
}

double threat_of(const Fighter* fighter) {
    double best = 0;
    for (int i = 0; i < SKILL_COUNT; ++i) {
        if (fighter->knows[i] && !skills[i].heals && skills[i].mana <= fighter->mana)
            best = fmax(best, mean_amount(&skills[i]));
    }
    return best;
}

/* From 0 up to 1, by a linear congruential generator. */
static double roll(Skirmish* skirmish) {
    skirmish->dice = skirmish->dice * 6364136223846793005ULL + 1442695040888963407ULL;
    return (double)(skirmish->dice >> 11U) / 9007199254740992.0;
}

bool roll_chance(Skirmish* skirmish, double chance) {
    return roll(skirmish) < chance;
}

int roll_amount(Skirmish* skirmish, const Skill* skill) {
    return skill->least + (int)(roll(skirmish) * (skill->most - skill->least + 1));
}

void end_turn(Fighter* fighter) {
    for (int i = 0; i < SKILL_COUNT; ++i) fighter->cooldowns[i] -= fighter->cooldowns[i] > 0;
    for (int i = 0; i < AILMENT_COUNT; ++i) fighter->ailments[i] -= fighter->ailments[i] > 0;
    fighter->mana += fighter->mana < fighter->max_mana;
}
