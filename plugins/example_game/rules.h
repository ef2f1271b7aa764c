/* The example game's own combat rules. They know nothing of Foecraft. */
#ifndef EXAMPLE_GAME_RULES_H
#define EXAMPLE_GAME_RULES_H

#include <stdbool.h>
#include <stdint.h>

#define FIELD_WIDTH 20
#define FIELD_DEPTH 15
#define STRIDE 3
#define MOST_FIGHTERS 16

typedef enum Ailment { BURNING, SILENCED, STUNNED, AILMENT_COUNT, NO_AILMENT } Ailment;
extern const char* const ailment_ids[AILMENT_COUNT];

enum { STRIKE, STAFF, SHIELD_BASH, FIREBOLT, FIRESTORM, HEX, HUSH, MEND, SKILL_COUNT };

typedef struct Skill {
    const char* id;
    /* In tiles. A radius also catches the target's allies around it. */
    double range;
    double radius;
    /* It rolls evenly between the two. */
    int least;
    int most;
    bool heals;
    /* What costs mana is a spell, which silence stops and which may fizzle. */
    int mana;
    int cooldown;
    Ailment ailment;
    int ailment_turns;
} Skill;
extern const Skill skills[SKILL_COUNT];

typedef struct Tile {
    int x;
    int y;
} Tile;

typedef struct Fighter {
    const char* name;
    const char* profile;
    bool is_enemy;
    Tile tile;
    int max_hp;
    int max_mana;
    bool knows[SKILL_COUNT];
    bool is_leader;
    bool is_queen;
    int hp;
    int mana;
    /* Turns left. */
    int cooldowns[SKILL_COUNT];
    int ailments[AILMENT_COUNT];
} Fighter;

typedef struct Skirmish {
    Fighter fighters[MOST_FIGHTERS];
    int count;
    int round;
    uint64_t dice;
} Skirmish;

#define HIT_CHANCE 0.9
#define FIZZLE_CHANCE 0.05
#define BURN_DAMAGE 4

enum { THRONE_ROOM, GUARD_POST, ENCOUNTER_COUNT };
extern const char* const encounter_ids[ENCOUNTER_COUNT];
extern const char* const encounter_names[ENCOUNTER_COUNT];

void skirmish_begin(Skirmish* skirmish, int encounter, uint64_t seed);
/* A skeleton beside a fighter. Null if there is no room. */
Fighter* skirmish_summon(Skirmish* skirmish, const Fighter* summoner, int hp);
bool side_stands(const Skirmish* skirmish, bool enemies);

double tiles_between(Tile one, Tile other);
bool can_go(const Skirmish* skirmish, const Fighter* fighter, Tile tile);
bool may_aim_at(const Skill* skill, const Fighter* user, const Fighter* target);
bool catches(const Skill* skill, const Fighter* target, const Fighter* other);

double mean_amount(const Skill* skill);
double kill_chance(const Skill* skill, const Fighter* target);
/* Its best damage a turn, with what it can pay for. */
double threat_of(const Fighter* fighter);

bool roll_chance(Skirmish* skirmish, double chance);
int roll_amount(Skirmish* skirmish, const Skill* skill);
/* Counts down its cooldowns and ailments, and gives it back a little mana. */
void end_turn(Fighter* fighter);

#endif
