#include "author/profile_pages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include "assets/names.h"
#include "curves/curve_card.h"
#include "curves/curves_row.h"
#include "curves/win_rate_card.h"
#include "document/document.h"
#include "phases/phase_timeline.h"
#include "plot/weights_plot.h"
#include "project/sentences.h"
#include "rules/rule_list.h"

namespace foe {
namespace {

class WeightsCard final : public ProfileCard {
public:
    explicit WeightsCard(Document& document)
        : ProfileCard(document, "Weights"), plot_(new WeightsPlot) {
        body()->addWidget(plot_, 1);
        connect(plot_, &WeightsPlot::picked, plot_, &WeightsPlot::highlight);
        followIntelligence();
        refresh();
    }

protected:
    void refresh() override { plot_->setScalars(scalarsOf(document().project(), key().id)); }
    void followIntelligence() override {
        setHeading("Weights", QString("at %1. Click one to see it against its base.")
                                  .arg(document().intelligence(), 0, 'f', 2));
        plot_->setIntelligence(document().intelligence());
    }

private:
    WeightsPlot* plot_;
};

/// What is neither a weight, a rule nor a phase.
class CharacterCard final : public ProfileCard {
public:
    explicit CharacterCard(Document& document)
        : ProfileCard(document, "Character"), text_(makeParagraph({}, TextRole::Plain)) {
        text_->setObjectName("character");
        text_->setAlignment(Qt::AlignTop);
        body()->addWidget(text_, 1);
        refresh();
    }

protected:
    void followIntelligence() override { refresh(); }
    void refresh() override {
        const Profile& own = profile();
        const double intelligence = document().intelligence();
        QStringList lines;
        if (!own.description.empty()) lines << qt(own.description) + "\n";
        for (const ProfileGate& gate : gatesOf(assets(), own))
            lines << qt(gate.label) + QString(": from intelligence %1").arg(gate.from) +
                         (intelligence >= gate.from ? "." : " (not yet).");
        QStringList changed;
        for (const ProfileScalar& one : scalarsOf(document().project(), key().id)) {
            if (!one.isProminent && one.isOwn && one.inherited)
                changed << qt(one.label + ": " + scalarText(one.scalar) + ".");
        }
        if (!changed.isEmpty()) lines << "" << changed;
        QStringList abilities;
        for (const std::string& id : own.abilities)
            abilities << qt(displayName(assets(), Domain::Ability, id));
        if (!abilities.isEmpty()) lines << "" << "It brings " + abilities.join(", ") + ".";
        if (!own.policy.empty())
            lines << "" << qt("The policy " + own.policy + " has the last word.");
        text_->setText(lines.join('\n'));
    }

private:
    QLabel* text_;
};

struct PageParts {
    PhaseTimeline* phases;
    RuleList* rules;
    QWidget* page;
};

/// A page that scrolls, with `top` above the profile's phases, rules and scorers.
PageParts pageWith(Document& document, QWidget* top) {
    auto* content = new QWidget;
    const PageParts parts{new PhaseTimeline(document), new RuleList(document),
                          makeScroller(content)};
    static_cast<QScrollArea*>(parts.page)->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    top->setMinimumHeight(335);
    QVBoxLayout* column = makeColumn(content);
    column->addWidget(top, 1);
    column->addWidget(parts.phases);
    column->addWidget(parts.rules);
    column->addWidget(new ScorerList(document));
    return parts;
}

}  // namespace

QWidget* makeDesignPage(Document& document, DesignMemory& memory) {
    const std::string id = document.selection()->id;
    const auto picked = memory.fights.find(id);
    auto* curves = new CurvesRow(document, memory.scalar);
    auto* winRate = new WinRateCard(
        document, WinRateCard::Against::LastEdit,
        picked != memory.fights.end() ? std::optional(picked->second) : std::nullopt);
    winRate->setMinimumWidth(310);
    auto* top = new QWidget;
    QHBoxLayout* row = makeRow(top);
    row->addWidget(curves, 5);
    row->addWidget(winRate, 2);
    const PageParts parts = pageWith(document, top);

    QObject::connect(winRate, &WinRateCard::updated, top, [parts, winRate] {
        parts.phases->showResults(winRate->curve());
        parts.rules->showResults(winRate->curve());
    });
    QObject::connect(winRate, &WinRateCard::encounterChosen, top,
                     [&memory, id](const std::string& fight) { memory.fights[id] = fight; });
    QObject::connect(winRate, &WinRateCard::settingsWanted, top,
                     [&document] { document.select(settingsKey()); });
    QObject::connect(&curves->editor(), &CurveCard::shown, top,
                     [&memory](const std::string& path) { memory.scalar = path; });
    return parts.page;
}

QWidget* makeOverviewPage(Document& document) {
    auto* top = new QWidget;
    QHBoxLayout* row = makeRow(top);
    row->addWidget(new WeightsCard(document), 5);
    row->addWidget(new CharacterCard(document), 3);
    return pageWith(document, top).page;
}

}  // namespace foe
