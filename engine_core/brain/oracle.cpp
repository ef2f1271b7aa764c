#include "brain/oracle.h"

#include <cmath>

#include "base/limits.h"

namespace foe {
namespace {

void addOption(Hasher& hash, const Candidate& candidate) {
    hash.add(candidate.option.id).addNumber(candidate.option.cost).addNumber(candidate.score);
    for (const Outcome& outcome : candidate.outcomes) {
        hash.add(outcome.unit).addNumber(outcome.damage).addNumber(outcome.killChance);
        hash.addNumber(outcome.healing).addNumber(outcome.statusWorth);
    }
}

// An edit that changes a prediction or a score changes the question, so that an old answer is
// never taken for the new one's.
std::uint64_t questionOf(const Inquiry& inquiry, std::uint64_t detail) {
    Hasher hash;
    for (const Candidate& candidate : inquiry.options) addOption(hash, candidate);
    return hash.add(inquiry.asker).add(detail).value();
}

}  // namespace

const Answer* Oracle::find(const std::vector<Answer>& among, const Answer& asked) {
    for (std::size_t i = 0; i < among.size(); ++i) {
        const std::size_t at = (cursor_ + i) % among.size();
        const Answer& one = among[at];
        if (one.kind != asked.kind || one.name != asked.name ||
            (one.question != asked.question && one.state != Answer::State::Absent))
            continue;
        cursor_ = at;
        return &one;
    }
    return nullptr;
}

template <class Function, class Call>
Answer Oracle::ask(Answer asked, const std::string& name,
                   std::map<std::string, Function> Callbacks::* registered, Call call) {
    asked.name = symbolOf(name);
    // Only a condition is asked the same thing twice within a decision.
    if (isClosed_ || asked.kind == CallbackKind::Condition) {
        if (const Answer* given = find(answers_, asked)) return *given;
        if (isClosed_) return {.state = Answer::State::Unknown};
    }
    const Function* function = nullptr;
    if (callbacks_) {
        const auto found = ((*callbacks_).*registered).find(name);
        if (found != ((*callbacks_).*registered).end() && found->second) function = &found->second;
    }
    if (const Answer* old = recorded_ != nullptr ? find(*recorded_, asked) : nullptr) {
        asked = *old;
    } else if (function != nullptr) {
        call(*function, asked);
    } else {
        asked.state = recorded_ != nullptr ? Answer::State::Unknown : Answer::State::Absent;
        asked.question = 0;
    }

    const Lack lack{asked.kind, &name, asked.state};
    const bool isNewLack =
        asked.state != Answer::State::Given && std::ranges::count(lacks_, lack) == 0;
    if (isNewLack) lacks_.push_back(lack);
    if (asked.state == Answer::State::Absent ? isNewLack : asked.state != Answer::State::Unknown)
        answers_.push_back(asked);
    return asked;
}

double Oracle::score(const std::string& name, const Inquiry& inquiry) {
    const auto call = [&](const CustomScorer& scorer, Answer& answer) {
        answer.value = scorer(inquiry);
        if (std::abs(answer.value) <= limits::kMagnitude) return;
        answer.value = 0;
        answer.state = Answer::State::Faulty;
    };
    return ask({.kind = CallbackKind::Scorer, .question = questionOf(inquiry, 0)}, name,
               &Callbacks::scorers, call)
        .value;
}

bool Oracle::holds(const std::string& name, const Inquiry& inquiry, UnitId subject) {
    const auto call = [&](const CustomCondition& condition, Answer& answer) {
        answer.value = condition(inquiry, subject) ? 1 : 0;
    };
    return ask({.kind = CallbackKind::Condition, .question = questionOf(inquiry, subject)}, name,
               &Callbacks::conditions, call)
               .value != 0;
}

std::optional<PolicyAnswer> Oracle::choose(const std::string& name, const Inquiry& inquiry,
                                           std::size_t pick) {
    const auto call = [&](const CustomPolicy& policy, Answer& answer) {
        const PolicyAnswer given = policy(inquiry, pick);
        answer.value = static_cast<double>(std::min(given.pick, inquiry.options.size()));
        answer.target = given.target;
    };
    const Answer answer = ask({.kind = CallbackKind::Policy, .question = questionOf(inquiry, pick)},
                              name, &Callbacks::policies, call);
    if (answer.state != Answer::State::Given) return std::nullopt;
    const double taken = std::clamp(answer.value, 0.0, static_cast<double>(inquiry.options.size()));
    return PolicyAnswer{static_cast<std::size_t>(taken), answer.target};
}

}  // namespace foe
