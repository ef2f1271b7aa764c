#include "turn.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static foe_event* note(Game* game, foe_event_kind kind, const Fighter* fighter, double amount) {
    foe_event* event = &game->events[game->event_count++];
    *event =
        (foe_event){sizeof(foe_event), kind, id_of(&game->skirmish, fighter), .amount = amount};
    return event;
}

static foe_array take_events(Game* game) {
    const foe_array events = FOE_SOME(game->events, game->event_count);
    game->event_count = 0;
    return events;
}

static foe_status describe(Game* game) {
    return describe_fighters(game->runtime, game->battle, &game->skirmish, game->intelligence,
                             &game->error);
}

/* A boss with a phase that must not be skipped is held above its floor. */
static void hurt(Game* game, Fighter* fighter, int damage) {
    double floor = 0;
    foe_hp_floor(game->battle, id_of(&game->skirmish, fighter), &floor, NULL);
    const int lost = (int)fmax(0, fmin(damage, fighter->hp - ceil(floor)));
    fighter->hp -= lost;
    note(game, FOE_EVENT_DAMAGED, fighter, lost)->surplus = damage - lost;
    if (fighter->hp == 0) note(game, FOE_EVENT_FELL, fighter, 0);
}

static void affect(Game* game, const Skill* skill, Fighter* target) {
    const int amount = roll_amount(&game->skirmish, skill);
    if (skill->heals) {
        const int gained = (int)fmin(amount, target->max_hp - target->hp);
        target->hp += gained;
        note(game, FOE_EVENT_HEALED, target, gained);
    } else if (roll_chance(&game->skirmish, HIT_CHANCE)) {
        hurt(game, target, amount);
        if (skill->ailment == NO_AILMENT || target->hp == 0) return;
        target->ailments[skill->ailment] = skill->ailment_turns;
        note(game, FOE_EVENT_GAINED_STATUS, target, 0)->subject = ailment_ids[skill->ailment];
    } else {
        note(game, FOE_EVENT_MISSED, target, 0);
    }
}

static int skill_called(const char* id) {
    int which = 0;
    while (which < SKILL_COUNT && strcmp(skills[which].id, id) != 0) ++which;
    return which;
}

/* Gives the reason if it is refused, and else null. */
static const char* carry_out(Game* game, Fighter* actor, const foe_choice* choice) {
    Skirmish* skirmish = &game->skirmish;
    const int which = skill_called(choice->action);
    if (which < SKILL_COUNT && skills[which].mana > 0 && roll_chance(skirmish, FIZZLE_CHANCE))
        return "the spell fizzled";
    const Tile tile = {(int)choice->position.x, (int)choice->position.z};
    const double walked = tiles_between(actor->tile, tile);
    if (walked > 0) note(game, FOE_EVENT_MOVED, actor, walked)->place = centre_of(tile);
    actor->tile = tile;
    if (choice->kind == FOE_ACTION_WAIT) note(game, FOE_EVENT_WAITED, actor, 0);
    if (which == SKILL_COUNT) return NULL;

    const Skill* skill = &skills[which];
    const Fighter* target = &skirmish->fighters[choice->target - 1];
    actor->mana -= skill->mana;
    actor->cooldowns[which] = skill->cooldown + 1;
    for (int i = 0; i < skirmish->count; ++i) {
        if (catches(skill, target, &skirmish->fighters[i]))
            affect(game, skill, &skirmish->fighters[i]);
    }
    return NULL;
}

/* A game carries out the cues that mean something to it, and passes over the rest. */
static void obey(Game* game, Fighter* boss, const foe_cue* cue) {
    const int which = skill_called(cue->text);
    if ((cue->kind == FOE_CUE_BANNER || cue->kind == FOE_CUE_LINE) && !game->is_quiet)
        printf("  ** %s **\n", cue->text);
    if (cue->kind == FOE_CUE_SECOND_WIND) boss->hp = (int)fmax(boss->hp, cue->amount);
    if ((cue->kind == FOE_CUE_GAIN_ABILITY || cue->kind == FOE_CUE_LOSE_ABILITY) &&
        which < SKILL_COUNT)
        boss->knows[which] = cue->kind == FOE_CUE_GAIN_ABILITY;
    for (uint32_t i = 0; cue->kind == FOE_CUE_SUMMON && i < cue->count; ++i)
        skirmish_summon(&game->skirmish, boss, (int)fmax(10, cue->amount * boss->max_hp));
}

static foe_status advance_phases(Game* game, Fighter* actor) {
    uint32_t count = 0;
    foe_status status = describe(game);
    if (status == FOE_OK)
        status =
            foe_advance_phases(game->battle, id_of(&game->skirmish, actor), &count, &game->error);
    for (uint32_t i = 0; i < count && status == FOE_OK; ++i) {
        foe_cue cue = {sizeof cue};
        status = foe_get_cue(game->battle, i, &cue, &game->error);
        if (status == FOE_OK) obey(game, &game->skirmish.fighters[cue.unit - 1], &cue);
    }
    return status == FOE_OK && count > 0 ? describe(game) : status;
}

static foe_status act(Game* game, Fighter* actor) {
    const foe_unit_id id = id_of(&game->skirmish, actor);
    foe_status status = advance_phases(game, actor);
    if (status != FOE_OK) return status;
    offer_options(&game->offer, &game->skirmish, actor);
    const foe_request request = {sizeof request, id,
                                 FOE_SOME(game->offer.options, game->offer.count)};
    foe_choice choice = {sizeof choice};
    status = foe_decide(game->battle, &request, &choice, &game->error);
    if (status != FOE_OK) return status;

    const char* refused = carry_out(game, actor, &choice);
    if (!game->is_quiet && choice.target != 0)
        printf("  %s: %s on %s%s\n", actor->name, choice.action,
               game->skirmish.fighters[choice.target - 1].name,
               refused != NULL ? ", which fizzles" : "");
    const foe_result result = {sizeof result, id, take_events(game), refused};
    return foe_report_result(game->battle, &result, &game->error);
}

foe_status take_turn(Game* game, Fighter* actor) {
    if (actor->ailments[BURNING] > 0) hurt(game, actor, BURN_DAMAGE);
    const foe_array events = take_events(game);
    foe_status status = foe_report_events(game->battle, &events, &game->error);
    if (status != FOE_OK || actor->hp == 0) return status == FOE_OK ? describe(game) : status;
    status = actor->ailments[STUNNED] > 0
                 ? foe_report_skip(game->battle, id_of(&game->skirmish, actor), "it is stunned",
                                   &game->error)
                 : act(game, actor);
    end_turn(actor);
    return status == FOE_OK ? describe(game) : status;
}
