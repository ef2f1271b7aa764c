/* An extension with a policy, a scorer and a condition. It links with nothing. */
#include <foecraft/extension.h>

static int stands(const foe_extension_api* api, const foe_view* view, foe_unit_id id) {
    foe_unit_state unit = {sizeof unit};
    return api->unit(view, id, &unit, NULL) == FOE_OK && unit.is_standing;
}

/* The condition "queen_lives". */
static foe_bool queen_lives(void* user, const foe_view* view, foe_unit_id subject) {
    const foe_extension_api* api = user;
    (void)subject;
    for (uint32_t i = 0; i < api->unit_count(view); ++i) {
        const foe_unit_id id = api->unit_at(view, i);
        if (api->has_tag(view, id, "queen") && stands(api, view, id)) return 1;
    }
    return 0;
}

/* Reads one of an option's outcomes, and the unit that it is on. 0 after the last. */
static int outcome_on(const foe_extension_api* api, const foe_view* view, uint32_t option,
                      uint32_t position, foe_outcome* outcome, foe_unit_state* unit) {
    foe_choice choice = {sizeof choice};
    return api->option(view, option, &choice, NULL) == FOE_OK && position < choice.outcome_count &&
           api->outcome(view, option, position, outcome, NULL) == FOE_OK &&
           api->unit(view, outcome->unit, unit, NULL) == FOE_OK;
}

static uint32_t side_of_actor(const foe_extension_api* api, const foe_view* view) {
    foe_unit_state actor = {sizeof actor};
    api->unit(view, api->actor(view), &actor, NULL);
    return actor.side;
}

static int touches_their_leader(const foe_extension_api* api, const foe_view* view,
                                uint32_t option) {
    foe_outcome outcome = {sizeof outcome};
    foe_unit_state unit = {sizeof unit};
    for (uint32_t i = 0; outcome_on(api, view, option, i, &outcome, &unit); ++i) {
        if (unit.vip == FOE_VIP_LEADER && unit.side != side_of_actor(api, view)) return 1;
    }
    return 0;
}

/* The policy "royal_guard": while the queen lives, the other side's leader is hers alone. */
static void royal_guard(void* user, const foe_view* view, foe_pick* pick) {
    const foe_extension_api* api = user;
    if (!queen_lives(user, view, 0) || !touches_their_leader(api, view, pick->option)) return;
    for (uint32_t option = 0; option < api->option_count(view); ++option) {
        if (touches_their_leader(api, view, option)) continue;
        pick->option = option;
        return;
    }
}

/* The scorer "prefer_burning": how many burning foes the option damages. */
static double prefer_burning(void* user, const foe_view* view) {
    const foe_extension_api* api = user;
    foe_outcome outcome = {sizeof outcome};
    foe_unit_state unit = {sizeof unit};
    double count = 0;
    for (uint32_t i = 0; outcome_on(api, view, 0, i, &outcome, &unit); ++i) {
        if (outcome.damage > 0 && api->has_status(view, unit.id, "burning") &&
            unit.side != side_of_actor(api, view))
            ++count;
    }
    return count;
}

FOE_EXTENSION(const foe_extension_api* api, foe_registry* registry, foe_error* error) {
    const foe_callback callbacks[] = {
        {sizeof(foe_callback), "royal_guard", .policy = royal_guard, .user = (void*)api},
        {sizeof(foe_callback), "prefer_burning", .scorer = prefer_burning, .user = (void*)api},
        {sizeof(foe_callback), "queen_lives", .condition = queen_lives, .user = (void*)api}};
    foe_status status = FOE_OK;
    for (size_t i = 0; i < sizeof callbacks / sizeof callbacks[0] && status == FOE_OK; ++i)
        status = api->add_callback(registry, &callbacks[i], error);
    return status;
}
