/* Reading a battle, from a callback or from outside. See foecraft.h.
 *
 * Text that comes from a view lasts until the next call that takes its battle without const, or in
 * a callback, for that call. Given null, or a unit or an id that is not there, the functions with
 * no foe_error answer 0.
 */
#ifndef FOECRAFT_VIEW_H
#define FOECRAFT_VIEW_H

#include "options.h"
#include "units.h"

/* The battle as it stands, with the allowed options of the decision that the last call made, if it
 * made one, best first. It lasts as long as the battle, and follows it. */
FOE_API const foe_view* foe_battle_view(foe_battle* battle);

typedef struct foe_unit_state {
    uint32_t size;
    foe_unit_id id;
    uint32_t side;
    /* FOE_UNIT_GUARDING, FOE_UNIT_FLED and FOE_UNIT_CHARGING. */
    uint32_t flags;
    /* Each is "" if it has none. The phase is the last that it entered. */
    const char* name;
    const char* asset;
    const char* profile;
    const char* phase;
    double intelligence;
    double hp;
    double max_hp;
    foe_vec3 position;
    double facing;
    double gauge;
    foe_row row;
    foe_vip vip;
    /* Neither fallen nor fled. */
    foe_bool is_standing;
    uint32_t status_count;
    /* Metres across. */
    double diameter;
} foe_unit_state;

/* The unit on whose behalf a callback is asked, or that decided last. */
FOE_API foe_unit_id foe_view_actor(const foe_view* view);
FOE_API uint32_t foe_view_unit_count(const foe_view* view);
FOE_API foe_unit_id foe_view_unit_at(const foe_view* view, foe_index position);
FOE_API foe_status foe_view_unit(const foe_view* view, foe_unit_id unit, foe_unit_state* state,
                                 foe_error* error);
FOE_API foe_status foe_view_status(const foe_view* view, foe_unit_id unit, foe_index position,
                                   foe_held_status* status, foe_error* error);
/* What a formula calls `a.name`: "hp", "level", a resource, or an attribute with its statuses. */
FOE_API foe_status foe_view_value(const foe_view* view, foe_unit_id unit, const char* name,
                                  double* value, foe_error* error);
FOE_API foe_bool foe_view_has_status(const foe_view* view, foe_unit_id unit, const char* status);
FOE_API foe_bool foe_view_has_tag(const foe_view* view, foe_unit_id unit, const char* tag);
FOE_API foe_bool foe_view_has_flag(const foe_view* view, const char* flag);

FOE_API uint32_t foe_view_option_count(const foe_view* view);
FOE_API foe_status foe_view_option(const foe_view* view, foe_index option, foe_choice* choice,
                                   foe_error* error);
FOE_API foe_status foe_view_outcome(const foe_view* view, foe_index option, foe_index position,
                                    foe_outcome* outcome, foe_error* error);

#endif
