#include "assets/state_words.h"

#include "brain/condition_kinds.h"

namespace foe {
namespace {

template <class Enum>
std::string nth(Enum value, std::initializer_list<const char*> words) {
    return words.begin()[static_cast<std::size_t>(value)];
}

std::string comparison(const StateCheck& check) {
    return (check.negated ? " is not " : " is ") +
           nth(check.compare, {"below ", "at most ", "", "at least ", "above ", ""});
}

std::string measureText(const StateCheck& check) {
    const bool isShare = check.measure == Metric::Awareness || check.measure == Metric::Health;
    constexpr double kDigits = 1e6;
    const double value = isShare ? std::round(check.value * 100 * kDigits) / kDigits : check.value;
    return nth(check.measure,
               {"the distance to its target", "the distance from home",
                "the distance to its leader", "its awareness", "the time since it saw its target",
                "the number of foes that it knows of", "its HP", "the time in its state", ""}) +
           comparison(check) + numberText(value) +
           nth(check.measure, {" m", " m", " m", "%", " s", "", "%", " s", ""});
}

std::string checkText(const StateTree& tree, const StateCheck& check) {
    const auto either = [&](const char* yes, const char* no) { return check.negated ? no : yes; };
    switch (check.kind) {
        case CheckKind::HasTarget: return either("it has a target", "it has no target");
        case CheckKind::SeesTarget: return either("it sees its target", "it does not see a target");
        case CheckKind::PastLeash: return either("it is past its leash", "it is within its leash");
        case CheckKind::Alert:
            return "it" + comparison(check) +
                   nth(check.alert, {"calm", "suspicious", "searching", "fighting"});
        case CheckKind::Interest:
            return nth(check.interest, {"a threat", "prey", "something desirable"}) +
                   either(" holds its interest", " does not hold its interest");
        case CheckKind::Measure: return measureText(check);
        case CheckKind::Evaluator: {
            const auto found = std::ranges::find(tree.evaluators, check.evaluator, &Evaluator::id);
            return (found != tree.evaluators.end() ? found->label() : "an evaluator") +
                   comparison(check) + numberText(check.value);
        }
        case CheckKind::Battle: break;
    }
    std::vector<std::string> asked;
    asked.reserve(check.conditions.size());
    for (const Condition& one : check.conditions)
        asked.push_back(kindOf(one).reads("formula") ? one.formula : lowerCase(kindOf(one).label));
    return "its conditions (" + join(asked, ", ") + either(") hold", ") do not hold");
}

}  // namespace

std::string checksText(const StateTree& tree, const std::vector<StateCheck>& checks) {
    std::vector<std::string> parts;
    parts.reserve(checks.size());
    for (const StateCheck& check : checks) parts.push_back(checkText(tree, check));
    return join(parts, ", and ");
}

std::string causeText(const StateTree& tree, const TreeState& from, const Transition& transition) {
    std::string trigger =
        nth(transition.on,
            {"", " is done", " fails", "it hears a noise", "it spots someone", "it is hit",
             "an alarm reaches it", "its analyzer interrupts", "it loses its target", "it is stuck",
             "it is ordered to follow", "it is ordered to move", "it is ordered to attack",
             "its order is cancelled", "the game signals "});
    if (transition.on == Trigger::Done || transition.on == Trigger::Failed)
        trigger.insert(0, from.label());
    if (transition.on == Trigger::Signal) trigger += transition.signal;
    std::vector<std::string> parts{
        trigger, checksText(tree, transition.checks),
        transition.after > 0 ? from.label() + " has lasted " + numberText(transition.after) + " s"
                             : ""};
    std::erase(parts, "");
    return parts.empty() ? from.label() + " is entered" : join(parts, ", and ");
}

}  // namespace foe
