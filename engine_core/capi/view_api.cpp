#include "assets/names.h"
#include "brain/labels.h"
#include "capi/view.h"
#include "options/stats.h"

using namespace foe;
using namespace foe::capi;

namespace {

/// In the order of `foe_action_kind`.
constexpr std::array kActionKinds{ActionKind::Ability, ActionKind::Item, ActionKind::Guard,
                                  ActionKind::Wait,    ActionKind::Move, ActionKind::Flee,
                                  ActionKind::Open,    ActionKind::Dodge};

const Combatant* find(const foe_view* view, foe_unit_id unit) {
    return isLive(view) ? view->inquiry.situation.find(unit) : nullptr;
}

template <class Body>
foe_status onUnit(const foe_view* view, foe_unit_id id, foe_error* error, Body body) {
    return run(error, [&](Call& call) {
        if (!call.has(view, "The view")) return;
        if (const Combatant* unit = find(view, id)) {
            body(call, view->inquiry.pack, *unit);
        } else {
            call.fail(FOE_BAD_ARGUMENT, "There is no unit " + std::to_string(id) + ".");
        }
    });
}

std::uint32_t flagIf(bool holds, std::uint32_t flag) {
    return holds ? flag : 0;
}

const char* idAt(const Pack& pack, Domain domain, Index index) {
    return index == kNoIndex ? "" : pack.ids(domain)[index].c_str();
}

}  // namespace

namespace foe::capi {

foe_action_kind toC(ActionKind kind) {
    return static_cast<foe_action_kind>(std::ranges::find(kActionKinds, kind) -
                                        kActionKinds.begin());
}

ActionKind actionKindOf(Call& call, foe_action_kind kind) {
    return call.isIn(kind, 0, FOE_ACTION_DODGE, "The kind")
               ? kActionKinds[static_cast<std::size_t>(kind)]
               : ActionKind::Wait;
}

foe_choice toC(const Inquiry& inquiry, const Option& option, double score) {
    const Intent& intent = option.intent;
    const Combatant* target = inquiry.situation.find(intent.target);
    return {.kind = toC(intent.kind),
            .action = actionId(inquiry.pack, intent, inquiry.list).c_str(),
            .target = intent.target,
            .option = option.given,
            .id = option.id,
            .position = toC(intent.position),
            .aim = toC(intent.aim.value_or(target != nullptr ? target->position : intent.position)),
            .flags = FOE_HAS_POSITION | flagIf(intent.aim.has_value(), FOE_HAS_AIM),
            .outcome_count = option.outcomes.count,
            .score = score,
            .distance = target != nullptr && target->id != inquiry.asker
                            ? distanceBetween(intent.position, target->position)
                            : 0,
            .threat = -1};
}

}  // namespace foe::capi

foe_unit_id foe_view_actor(const foe_view* view) {
    return isLive(view) ? view->inquiry.asker : kNobody;
}

uint32_t foe_view_unit_count(const foe_view* view) {
    return isLive(view) ? static_cast<uint32_t>(view->inquiry.situation.units.size()) : 0;
}

foe_unit_id foe_view_unit_at(const foe_view* view, uint32_t position) {
    return position < foe_view_unit_count(view) ? view->inquiry.situation.units[position].id
                                                : kNobody;
}

foe_status foe_view_unit(const foe_view* view, foe_unit_id unit, foe_unit_state* state,
                         foe_error* error) {
    return onUnit(view, unit, error, [&](Call& call, const Pack& pack, const Combatant& one) {
        if (!call.fits(state, "the state")) return;
        const std::uint32_t entered = one.progress.entered;
        Call::write(
            state,
            {.id = one.id,
             .side = one.side,
             .flags = flagIf(one.guarding, FOE_UNIT_GUARDING) | flagIf(one.fled, FOE_UNIT_FLED) |
                      flagIf(one.charge.has_value(), FOE_UNIT_CHARGING),
             .name = one.name.c_str(),
             .asset = idAt(pack, Domain::Unit, one.unit),
             .profile = idAt(pack, Domain::Profile, one.mind.profile),
             .phase = entered > 0 ? phasesOf(pack, one)[entered - 1].spec->id.c_str() : "",
             .intelligence = one.mind.intelligence,
             .hp = one.hp,
             .max_hp = one.maxHp,
             .position = toC(one.position),
             .facing = one.facing,
             .gauge = one.gauge,
             .row = one.row == Row::Front ? FOE_ROW_FRONT : FOE_ROW_BACK,
             .vip = static_cast<foe_vip>(one.vip),
             .is_standing = one.standing() ? 1 : 0,
             .status_count = static_cast<uint32_t>(one.statuses.size()),
             .diameter = one.size});
    });
}

foe_status foe_view_status(const foe_view* view, foe_unit_id unit, uint32_t position,
                           foe_held_status* status, foe_error* error) {
    return onUnit(view, unit, error, [&](Call& call, const Pack& pack, const Combatant& one) {
        if (!call.fits(status, "the status") ||
            !call.isBelow(position, one.statuses.size(), "status"))
            return;
        const HeldStatus& held = one.statuses[position];
        const auto [turns, seconds] = toC(held.time);
        Call::write(status,
                    {0, idAt(pack, Domain::Status, held.status), turns, seconds, held.shield});
    });
}

foe_status foe_view_value(const foe_view* view, foe_unit_id unit, const char* name, double* value,
                          foe_error* error) {
    return onUnit(view, unit, error, [&](Call& call, const Pack& pack, const Combatant& one) {
        if (!call.has(name, "The name") || !call.has(value, "The place for the value")) return;
        const std::vector<std::string>& names = pack.vocabulary().unitValues;
        const auto found = std::ranges::find(names, std::string_view(name));
        if (found == names.end()) {
            call.fail(FOE_BAD_ARGUMENT,
                      "A unit has no " + inQuotes(name) + "." + suggestion(name, names));
            return;
        }
        Stats stats;
        stats.measure(pack, one);
        *value = stats.formula.values[static_cast<std::size_t>(found - names.begin())];
    });
}

foe_bool foe_view_has_status(const foe_view* view, foe_unit_id unit, const char* status) {
    const Combatant* one = find(view, unit);
    bool has = false;
    if (one == nullptr || one->statuses.empty()) return 0;
    run(nullptr, [&](Call& /*call*/) {
        const Index index = view->inquiry.pack.indexOf(Domain::Status, textOf(status));
        has = std::ranges::count(one->statuses, index, &HeldStatus::status) > 0;
    });
    return has ? 1 : 0;
}

foe_bool foe_view_has_tag(const foe_view* view, foe_unit_id unit, const char* tag) {
    const Combatant* one = find(view, unit);
    return one != nullptr && std::ranges::count(one->tags, symbolOf(textOf(tag))) > 0 ? 1 : 0;
}

foe_bool foe_view_has_flag(const foe_view* view, const char* flag) {
    return isLive(view) &&
                   std::ranges::count(view->inquiry.situation.flags, symbolOf(textOf(flag))) > 0
               ? 1
               : 0;
}

uint32_t foe_view_option_count(const foe_view* view) {
    return isLive(view) ? static_cast<uint32_t>(view->inquiry.options.size()) : 0;
}

foe_status foe_view_option(const foe_view* view, uint32_t option, foe_choice* choice,
                           foe_error* error) {
    return run(error, [&](Call& call) {
        if (!call.has(view, "The view") || !call.fits(choice, "the choice") ||
            !call.isBelow(option, view->inquiry.options.size(), "option"))
            return;
        const Candidate& candidate = view->inquiry.options[option];
        Call::write(choice, toC(view->inquiry, candidate.option, candidate.score));
    });
}

foe_status foe_view_outcome(const foe_view* view, uint32_t option, uint32_t position,
                            foe_outcome* outcome, foe_error* error) {
    return run(error, [&](Call& call) {
        if (!call.has(view, "The view") || !call.fits(outcome, "the outcome") ||
            !call.isBelow(option, view->inquiry.options.size(), "option") ||
            !call.isBelow(position, view->inquiry.options[option].outcomes.size(), "outcome"))
            return;
        const Outcome& one = view->inquiry.options[option].outcomes[position];
        Call::write(outcome,
                    {0, one.unit, one.damage, one.killChance, one.healing, one.statusWorth,
                     one.averted, one.absorbed, one.revived, one.comboWorth, one.tauntChance,
                     one.interruptChance, nullptr, one.plainDamage, one.plainKillChance});
    });
}
