#pragma once

#include <map>

#include "brain/answer.h"

namespace foe {

/// Asks callbacks, and keeps their answers for the length of one decision. In a replay, recorded
/// answers come first. Where there is no answer, a scorer gives 0 and a condition does not hold.
class Oracle {
public:
    /// A callback that gave no answer. The name lives as long as the pack.
    struct Lack {
        CallbackKind kind;
        const std::string* name;
        Answer::State state;

        bool operator==(const Lack&) const = default;
    };

    explicit Oracle(CallbacksPtr callbacks) : callbacks_(std::move(callbacks)) {}

    /// Starts on a decision. `recorded` is null unless it is a replay, and must outlive it.
    void begin(const std::vector<Answer>* recorded = nullptr) {
        recorded_ = recorded;
        answers_.clear();
        lacks_.clear();
        cursor_ = 0;
        isClosed_ = false;
    }
    /// From now on it only repeats itself, so that explaining a decision asks nothing new.
    void close() { isClosed_ = true; }

    double score(const std::string& name, const Inquiry& inquiry);
    bool holds(const std::string& name, const Inquiry& inquiry, UnitId subject);
    std::optional<PolicyAnswer> choose(const std::string& name, const Inquiry& inquiry,
                                       std::size_t pick);

    const std::vector<Answer>& answers() const { return answers_; }
    std::span<const Lack> lacks() const { return lacks_; }
    /// Whether a replay needed an answer that nobody can give.
    bool isUnanswerable() const {
        return std::ranges::count(lacks_, Answer::State::Unknown, &Lack::state) > 0;
    }

private:
    template <class Function, class Call>
    Answer ask(Answer asked, const std::string& name,
               std::map<std::string, Function> Callbacks::* registered, Call call);
    const Answer* find(const std::vector<Answer>& among, const Answer& asked);

    CallbacksPtr callbacks_;
    const std::vector<Answer>* recorded_ = nullptr;
    std::vector<Answer> answers_;
    std::vector<Lack> lacks_;
    /// Where the last search ended. Questions mostly come in the order of the answers.
    std::size_t cursor_ = 0;
    bool isClosed_ = false;
};

}  // namespace foe
