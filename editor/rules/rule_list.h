#pragma once

#include "balance/live_sweep.h"
#include "rules/sentence_list.h"

namespace foe {

/// A profile's rules as sentences, which is also where they are built.
class RuleList : public SentenceList {
public:
    explicit RuleList(Document& document);

    /// Says how often each rule fires at the previewed intelligence; with null, nothing.
    void showResults(const LiveCurve* curve);

protected:
    std::size_t entryCount() const override { return profile().rules.size(); }
    void write(const Sentence& sentence, std::size_t entry) override;

private:
    void addConditionButton(const Sentence& sentence, std::size_t count);
};

/// A profile's scorers, in the same way.
class ScorerList : public SentenceList {
public:
    explicit ScorerList(Document& document);

protected:
    std::size_t entryCount() const override { return profile().scorers.size(); }
    void write(const Sentence& sentence, std::size_t entry) override;
};

}  // namespace foe
