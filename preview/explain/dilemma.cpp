#include "explain/dilemma.h"

#include <numeric>

#include "brain/labels.h"

namespace foe {

namespace {

std::vector<std::string> lacksOf(const Brain& brain, Answer::State state) {
    std::vector<std::string> names;
    for (const Oracle::Lack& lack : brain.oracle().lacks()) {
        if (lack.state == state) names.push_back(describe(CallbackName{lack.kind, *lack.name}));
    }
    return names;
}

}  // namespace

Dilemma dilemmaOf(const Step& step, CallbacksPtr callbacks) {
    const DecisionRecord& record = step.record;
    Dilemma dilemma{
        step.pack, std::move(callbacks), {record.situation, record.answers}, record.seed};
    dilemma.moment.situation.find(record.situation.actor)->mind = record.mind;
    return dilemma;
}

Result<Dilemma> carry(Dilemma dilemma, const Carrier& carrier, PackPtr to) {
    Result<Situation> situation = carrier.carry(dilemma.situation());
    if (!situation) return situation.problems();
    dilemma.moment.situation = std::move(*situation);
    dilemma.pack = std::move(to);
    if (auto fault = dilemmaFault(dilemma)) return Problem{std::move(*fault)};
    return dilemma;
}

std::optional<std::string> dilemmaFault(const Dilemma& dilemma) {
    if (auto fault = situationFault(*dilemma.pack, dilemma.situation())) return fault;
    if (dilemma.actor().mind.profile == kNoIndex) return "The unit that decides has no profile.";
    return std::nullopt;
}

std::vector<std::string> absentFrom(const Brain& brain) {
    return lacksOf(brain, Answer::State::Absent);
}

std::vector<std::string> unknownTo(const Brain& brain) {
    return lacksOf(brain, Answer::State::Unknown);
}

std::vector<ChanceLine> chancesOverIntelligence(Dilemma dilemma) {
    constexpr std::size_t kPoints = 41;
    constexpr std::size_t kMostLines = 5;
    Brain brain(*dilemma.pack, dilemma.callbacks);
    std::vector<ChanceLine> lines;
    for (std::size_t point = 0; point < kPoints; ++point) {
        Situation& situation = dilemma.moment.situation;
        situation.find(situation.actor)->mind.intelligence =
            static_cast<double>(point) / (kPoints - 1);
        dilemma.decide(brain);
        for (const Chooser::Ranked& ranked : brain.ranking()) {
            if (ranked.chance <= 0) continue;
            const std::string label = optionLabel(*dilemma.pack, situation, brain.list(),
                                                  brain.list().options[ranked.option]);
            auto line = std::ranges::find(lines, label, &ChanceLine::label);
            if (line == lines.end())
                line = lines.insert(line, {label, std::vector<double>(kPoints)});
            line->chances[point] += ranked.chance;
        }
    }
    std::ranges::stable_sort(lines, std::greater(), [](const ChanceLine& line) {
        return std::accumulate(line.chances.begin(), line.chances.end(), 0.0);
    });
    for (; lines.size() > kMostLines + 1; lines.pop_back()) {
        ChanceLine& rest = lines[kMostLines];
        rest.label = "Others";
        std::ranges::transform(rest.chances, lines.back().chances, rest.chances.begin(),
                               std::plus());
    }
    std::ranges::stable_sort(
        std::span(lines).first(std::min(lines.size(), kMostLines)), std::greater(),
        [](const ChanceLine& line) { return line.chances.back() - line.chances.front(); });
    return lines;
}

}  // namespace foe
