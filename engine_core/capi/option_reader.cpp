#include "capi/option_reader.h"

#include "assets/rule_compiler.h"
#include "base/limits.h"
#include "capi/unit_reader.h"
#include "capi/view.h"
#include "options/repertoire.h"

namespace foe::capi {
namespace {

/// In the order of `foe_withheld`.
constexpr std::array kRefusals{Refusal::None,       Refusal::ByGame,     Refusal::CannotPay,
                               Refusal::OnCooldown, Refusal::NoUsesLeft, Refusal::Blocked,
                               Refusal::OutOfRange, Refusal::NoSight,    Refusal::BadTarget,
                               Refusal::NoToken};

OptionId idOf(const foe_option& given, const Intent& intent) {
    if (given.id != 0) return given.id;
    if ((given.flags & (FOE_HAS_POSITION | FOE_HAS_AIM)) == 0)
        return optionId(intent.action, intent.target);
    Hasher hash;
    for (const Vec3& place : {intent.position, intent.aim.value_or(intent.position)})
        hash.addNumber(place.x).addNumber(place.y).addNumber(place.z);
    return hash.add(optionId(intent.action, intent.target)).value() | 1U;
}

Outcome outcomeOf(const foe_outcome& one) {
    return {one.unit,
            one.damage,
            one.kill_chance,
            one.healing,
            one.status_worth,
            one.averted,
            one.absorbed,
            one.revived,
            one.combo_worth,
            one.taunt_chance,
            one.interrupt_chance,
            one.weakness != nullptr ? symbolOf(one.weakness) : Symbol{},
            one.plain_damage,
            one.plain_kill_chance};
}

class Reader {
public:
    Reader(Call& call, const Vec3& here, OptionList& list) : call_(call), here_(here), list_(list) {
        list.options.clear();
        list.outcomes.clear();
        list.tags.clear();
        list.withheld.clear();
    }

    void read(const foe_option& given, std::uint32_t position) {
        const Intent intent = intentOf(given);
        if (!call_.isIn(given.withheld, 0, FOE_WITHHELD_TOKEN, "withheld")) return;
        if (given.withheld != FOE_OFFERED) {
            list_.withheld.push_back({intent, kRefusals[static_cast<std::size_t>(given.withheld)],
                                      keep(given.label), keep(given.reason)});
            return;
        }
        Option& option = list_.add({idOf(given, intent), intent, given.cost, given.items_used,
                                    given.distance_moved, given.summon_worth, given.scarcity,
                                    given.charge_turns, given.danger, given.hazard, given.cover,
                                    given.flanking, given.approach, given.between, given.advance});
        const auto [least, most] = std::minmax(
            {given.cover, given.flanking, given.approach, given.between, given.advance});
        call_.check(least >= 0 && most <= 1,
                    "Its cover, flanking, approach, between and advance must be from 0 to 1.");
        option.label = keep(given.label);
        option.given = position;
        option.tags.first = static_cast<std::uint32_t>(list_.tags.size());
        readSymbols(call_, given.tags, "tags", list_.tags);
        option.tags.count = static_cast<std::uint32_t>(list_.tags.size()) - option.tags.first;

        const Outcome plain{given.target, given.damage, given.kill_chance, given.healing,
                            given.status_worth};
        if (plain != Outcome{given.target} &&
            call_.check(given.target != kNobody,
                        "It has damage, healing or a status, but no target.") &&
            call_.check(
                given.outcomes.count == 0,
                "Give damage, healing and statuses either in the option or in its outcomes."))
            add(plain);
        call_.forEach<foe_outcome>(
            given.outcomes, "outcomes",
            [&](const foe_outcome& one, std::uint32_t /*position*/) { add(outcomeOf(one)); });
    }

    /// Keeps the texts that this request has no use for from the record.
    void finish() {
        for (std::string& label : std::span(list_.labels).subspan(labels_)) label.clear();
        for (OwnAction& action : std::span(list_.actions).subspan(actions_)) {
            action.symbol = {};
            action.id.clear();
        }
    }

private:
    void add(Outcome outcome) {
        // A chance that a game has added up may be a little over.
        constexpr double kSure = 1.001;
        if (outcome.killChance <= kSure) outcome.killChance = std::min(outcome.killChance, 1.0);
        if (call_.isIn(outcome.damage, 0, limits::kMagnitude, "damage") &&
            call_.isIn(outcome.healing, 0, limits::kMagnitude, "healing") &&
            call_.isIn(outcome.killChance, 0, 1, "kill_chance"))
            list_.addOutcome(outcome);
    }

    Intent intentOf(const foe_option& given) {
        Intent intent{
            .kind = actionKindOf(call_, given.kind), .target = given.target, .position = here_};
        if ((given.flags & FOE_HAS_POSITION) != 0) intent.position = fromC(given.position);
        if ((given.flags & FOE_HAS_AIM) != 0) intent.aim = fromC(given.aim);
        const std::string_view id = textOf(given.action);
        intent.action = actionSymbol(intent.kind, id);
        if (!intent.usesAbility() ||
            !call_.check(!id.empty() && id.size() <= limits::kIdBytes,
                         "An ability or an item needs an id of 1 to 120 bytes in `action`.") ||
            std::ranges::count(std::span(list_.actions).first(actions_), intent.action,
                               &OwnAction::symbol) > 0)
            return intent;
        if (actions_ == list_.actions.size()) list_.actions.emplace_back();
        list_.actions[actions_].symbol = intent.action;
        list_.actions[actions_++].id = id;
        return intent;
    }

    Index keep(const char* text) {
        if (text == nullptr) return kNoIndex;
        if (labels_ == list_.labels.size()) list_.labels.emplace_back();
        list_.labels[labels_] = text;
        return labels_++;
    }

    Call& call_;
    const Vec3& here_;
    OptionList& list_;
    /// How many of each the list holds for this request.
    Index labels_ = 0;
    std::size_t actions_ = 0;
};

}  // namespace

void readOptions(Call& call, const foe_array& given, const Vec3& here, OptionList& list) {
    Reader reader(call, here, list);
    call.forEach<foe_option>(
        given, "options",
        [&](const foe_option& option, std::uint32_t position) { reader.read(option, position); });
    reader.finish();
}

}  // namespace foe::capi
