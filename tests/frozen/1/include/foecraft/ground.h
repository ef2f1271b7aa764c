/* Asking about props and arenas, in a battle or outside one. See foecraft.h. */
#ifndef FOECRAFT_GROUND_H
#define FOECRAFT_GROUND_H

#include "base.h"

/* What a prop or a tile means in a fight. */
typedef struct foe_role {
    uint32_t size;
    /* Empty for open ground. */
    char id[FOE_ID_SIZE];
    foe_bool blocks_movement;
    foe_bool blocks_sight;
    foe_bool opens;
    foe_bool hurts;
    foe_bool keeps_fights_away;
    /* From 0 to 1. */
    double cover;
    /* Multiplies the length of a step into it. */
    double movement_cost;
} foe_role;

/* The role of a model in the pack's registries. `model` is its name, or any path that ends in it:
 * "barrel", "props/barrel.glb" and "res://art/props/Barrel.tscn" all do, and so does
 * a copy's "barrel (2)". Where several models have the name, the folders, the registry's id among
 * them, and the extension decide. It is a bad argument if none has it, or if those that are left
 * differ in their roles. */
FOE_API foe_status foe_model_role(const foe_runtime* runtime, const char* model, foe_role* role,
                                  foe_error* error);

/* Which ground a question is about. Give a runtime and one of its arenas, whose doors are then
 * shut; or else a battle on a map, with its doors as they are now. Columns run along +X and rows
 * along +Z, from a corner at the origin. The Y of a point does not count. */
typedef struct foe_ground {
    uint32_t size;
    const foe_runtime* runtime;
    const char* arena;
    foe_battle* battle;
} foe_ground;

typedef struct foe_extent {
    uint32_t size;
    uint32_t columns;
    uint32_t rows;
    /* In metres. */
    double tile_size;
    /* Where the arena's corner is in the level that it was imported from. Subtract it from a
     * point of the level to get a point of the arena. */
    foe_vec3 origin;
} foe_extent;

FOE_API foe_status foe_ground_extent(const foe_ground* ground, foe_extent* extent,
                                     foe_error* error);

/* What there is at a point. Outside the arena there is nothing, and no unit can stand. */
typedef struct foe_spot {
    uint32_t size;
    foe_bool is_inside;
    /* Whether nothing of the ground is in the way of a unit. Other units do not count. */
    foe_bool can_stand;
    foe_bool is_in_combat_area;
    /* The id of the first combat area that it is in, or empty. */
    char combat_area[FOE_ID_SIZE];
} foe_spot;

/* `diameter` is the unit's, in metres, which counts as in a battle without a grid; at 0 only
 * the point's own tile does. `role` may be null. */
FOE_API foe_status foe_ground_at(const foe_ground* ground, const foe_vec3* point, double diameter,
                                 foe_spot* spot, foe_role* role, foe_error* error);

typedef struct foe_cover {
    uint32_t size;
    /* Whether the two points see each other. */
    foe_bool is_in_sight;
    /* From 0 to 1: that of the tile beside the target, on the attacker's side. It is 1 for a target
     * that is out of sight. */
    double cover;
} foe_cover;

/* How well a unit at `target` is shielded from one at `attacker`. Both must be in the arena. */
FOE_API foe_status foe_cover_between(const foe_ground* ground, const foe_vec3* attacker,
                                     const foe_vec3* target, foe_cover* cover, foe_error* error);

#endif
