#include "brain/terms.h"

#include <array>
#include <utility>

#include "brain/option_terms.h"
#include "brain/unit_terms.h"

namespace foe {
namespace {

template <Scalar Weights::* Member>
double weight(const Mindset& mindset) {
    return mindset.at(mindset.profile.weights.*Member);
}

template <Scalar Weights::* Member, double Tuning::* Multiplier>
double tuned(const Mindset& mindset) {
    return weight<Member>(mindset) * mindset.tuning.*Multiplier;
}

template <Scalar Knobs::* Member>
double knob(const Mindset& mindset) {
    return mindset.at(mindset.profile.knobs.*Member);
}

template <Scalar TeamRole::* Member>
double ofRole(const Mindset& mindset) {
    return mindset.at(mindset.profile.role.*Member);
}

// Joining the team takes teamwork. Going its own way, as a negative weight has it, takes none.
double focusWeight(const Mindset& mindset) {
    const double wanted = tuned<&Weights::focus, &Tuning::focus>(mindset);
    return wanted > 0 ? wanted * knob<&Knobs::focusFire>(mindset) : wanted;
}

double dangerWeight(const Mindset& mindset) {
    return weight<&Weights::danger>(mindset) * knob<&Knobs::dangerAwareness>(mindset) *
           mindset.personality.caution;
}

double evadeWeight(const Mindset& mindset) {
    return mindset.isInAction ? weight<&Weights::evade>(mindset) * mindset.personality.caution : 0;
}

template <Scalar Weights::* Member>
double aggressive(const Mindset& mindset) {
    return weight<Member>(mindset) * mindset.personality.aggression;
}

constexpr auto kTerms = std::to_array<Term>({
    {"damage", aggressive<&Weights::damage>, terms::damage},
    {"kill", aggressive<&Weights::kill>, terms::kill},
    {"healing", weight<&Weights::healing>, terms::healing},
    {"status", weight<&Weights::status>, terms::status},
    {.key = "summon",
     .weight = tuned<&Weights::summon, &Tuning::summon>,
     .ofAction = terms::summon},
    {.key = "targets", .weight = weight<&Weights::targets>, .ofAction = terms::targets},
    {.key = "cost", .weight = weight<&Weights::cost>, .ofAction = terms::cost},
    {.key = "item_use",
     .weight = tuned<&Weights::itemUse, &Tuning::itemUse>,
     .ofAction = terms::itemUse},
    {.key = "distance", .weight = weight<&Weights::distance>, .ofPlace = terms::distance},
    {.key = "danger", .weight = dangerWeight, .ofPlace = terms::danger},
    {.key = "evade", .weight = evadeWeight, .ofAction = terms::evade, .isSlow = true},
    {.key = "hazard", .weight = weight<&Weights::hazard>, .ofPlace = terms::hazard},
    {.key = "cover", .weight = weight<&Weights::cover>, .ofPlace = terms::cover},
    {.key = "flanking",
     .weight = weight<&Weights::flanking>,
     .ofAction = terms::flanking,
     .gate = &Gates::flanking},
    {.key = "keep_distance",
     .weight = weight<&Weights::keepDistance>,
     .ofPlace = terms::keepDistance,
     .isSlow = true},
    {.key = "approach", .weight = weight<&Weights::approach>, .ofPlace = terms::approach},
    {.key = "objective", .weight = weight<&Weights::objective>, .ofPlace = terms::objective},
    {.key = "friendly_fire",
     .weight = weight<&Weights::friendlyFire>,
     .ofAction = terms::friendlyFire},
    {"protect", weight<&Weights::protect>, terms::protect},
    {.key = "protect_support",
     .weight = weight<&Weights::protectSupport>,
     .onUnit = terms::protectSupport,
     .gate = &Gates::protectSupport},
    {.key = "combo",
     .weight = weight<&Weights::combo>,
     .onUnit = terms::combo,
     .gate = &Gates::combos},
    {"focus", focusWeight, terms::focus},
    {"retreat", weight<&Weights::retreat>, terms::retreat},
    {.key = "persistence",
     .weight = weight<&Weights::persistence>,
     .ofAction = terms::persistence,
     .isSlow = true},
    {"knobs.vip_focus", knob<&Knobs::vipFocus>, terms::vip},
    {"knobs.pact_awareness", knob<&Knobs::pactAwareness>, terms::pact},
    {"knobs.charge_interrupt", knob<&Knobs::chargeInterrupt>, terms::interrupt},
    {.key = "knobs.resource_management",
     .weight = knob<&Knobs::resourceManagement>,
     .ofAction = terms::thrift},
    {.key = "role.finish",
     .weight = ofRole<&TeamRole::finish>,
     .onUnit = terms::finish,
     .role = Role::Striker},
    {.key = "role.taunt",
     .weight = ofRole<&TeamRole::taunt>,
     .onUnit = terms::taunt,
     .role = Role::Tank},
    {.key = "role.between",
     .weight = ofRole<&TeamRole::between>,
     .ofPlace = terms::between,
     .role = Role::Tank},
    {.key = "role.triage",
     .weight = ofRole<&TeamRole::triage>,
     .onUnit = terms::triage,
     .role = Role::Healer},
    {.key = "role.strengthen",
     .weight = ofRole<&TeamRole::strengthen>,
     .onUnit = terms::strengthen,
     .role = Role::Support},
    {.key = "role.disable",
     .weight = ofRole<&TeamRole::disable>,
     .onUnit = terms::disable,
     .role = Role::Controller},
    {.key = "role.back_line",
     .weight = ofRole<&TeamRole::backLine>,
     .onUnit = terms::backLine,
     .role = Role::Skirmisher},
    {.key = "role.get_out",
     .weight = ofRole<&TeamRole::getOut>,
     .ofPlace = terms::getOut,
     .role = Role::Skirmisher},
});

/// Calls `visit` with each term's position as a constant, so that its functions are inlined.
template <class Visit>
[[gnu::always_inline]] inline void forEachTerm(Visit visit) {
    [&]<std::size_t... Position>(std::index_sequence<Position...>) {
        (visit(std::integral_constant<std::size_t, Position>()), ...);
    }(std::make_index_sequence<kTerms.size()>());
}

template <auto Term::* Raw>
double weightedSum(const std::array<double, kTermCount>& weights, const TermInput& input) {
    double sum = 0;
    forEachTerm([&](auto position) {
        constexpr auto kRaw = kTerms[position].*Raw;
        if (kRaw != nullptr && (!kTerms[position].isSlow || weights[position] != 0))
            sum += weights[position] * kRaw(input);
    });
    return sum;
}

}  // namespace

double Term::raw(const TermInput& input) const {
    if (onUnit == nullptr) return (ofAction != nullptr ? ofAction : ofPlace)(input);
    double total = 0;
    for (const Touch& touch : input.touches)
        total += touch.worthAt(onUnit(input.survey, input.outlook, *touch.facts));
    return total;
}

std::span<const Term, kTermCount> builtInTerms() {
    return kTerms;
}

[[gnu::flatten]] void TermWeights::resolve(const Mindset& mindset) {
    const Profile& profile = mindset.profile;
    forEachTerm([&](auto position) {
        constexpr Term kTerm = kTerms[position];
        const bool isOff =
            (kTerm.role != Role::None && kTerm.role != profile.role.kind) ||
            (kTerm.gate != nullptr && mindset.intelligence < profile.gates.*kTerm.gate);
        weights_[position] = isOff ? 0 : kTerm.weight(mindset);
    });
}

[[gnu::flatten]] Change TermWeights::priceOf(const Survey& survey, const Outlook& outlook,
                                             const UnitFacts& unit) const {
    Change price;
    forEachTerm([&](auto position) {
        constexpr auto kOnUnit = kTerms[position].onUnit;
        const double weight = weights_[position];
        if (kOnUnit == nullptr || weight == 0) return;
        const Change raw = kOnUnit(survey, outlook, unit);
        // Most parts of most terms are always 0, and the compiler then drops the test with the sum.
        const auto add = [&](double Change::* part) {
            if (raw.*part != 0) price.*part += weight * raw.*part;
        };
        add(&Change::damage);
        add(&Change::kill);
        add(&Change::healing);
        add(&Change::status);
        add(&Change::averted);
        add(&Change::combo);
        add(&Change::taunt);
        add(&Change::interrupt);
    });
    return price;
}

// Both loops work on copies, which the compiler can see that writing a score does not change.
[[gnu::flatten]] void TermWeights::scoreActions(const Rows& rows, std::span<double> scores) const {
    const Outlook outlook = rows.outlook;
    const Rows own = rows;
    const auto weights = weights_;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const Gist& gist = own.gists[own.gistOf[i]];
        scores[i] = gist.worth + weightedSum<&Term::ofAction>(
                                     weights, {own.survey, outlook, own.options[i], gist});
    }
}

[[gnu::flatten]] double TermWeights::addPlaces(const Rows& rows, bool idlingEarns,
                                               std::span<std::uint8_t> earns,
                                               std::span<double> scores) const {
    const Outlook outlook = rows.outlook;
    const Rows own = rows;
    const auto weights = weights_;
    double lowest = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const Option& option = own.options[i];
        const bool earned = scores[i] > 0 || (idlingEarns && !option.intent.usesAbility());
        const double place = weightedSum<&Term::ofPlace>(
            weights, {own.survey, outlook, option, own.gists[own.gistOf[i]], earned});
        earns[i] = earned ? 1 : 0;
        scores[i] += place;
        lowest = std::min(lowest, place);
    }
    return lowest;
}

}  // namespace foe
