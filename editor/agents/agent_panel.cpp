#include "agents/agent_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QTreeWidget>

#include "assets/names.h"
#include "field/field_painting.h"
#include "states/tree_diagram.h"
#include "world/world_words.h"

namespace foe {
namespace {

/// Null for one that is in no state.
const CompiledState* stateOfAgent(const Pack& pack, const Likeness& agent) {
    return agent.state < pack.trees().states.size() ? &pack.trees().states[agent.state] : nullptr;
}

const Figure* figureOf(const Instant& instant, UnitId unit) {
    const auto found = std::ranges::find(instant.glimpse.figures, unit, &Figure::id);
    return found != instant.glimpse.figures.end() ? &*found : nullptr;
}

QString nameIn(const Instant& instant, UnitId unit) {
    const Figure* figure = figureOf(instant, unit);
    return figure != nullptr ? qt(figure->name) : "One that has gone";
}

QStringList factsOfAgent(const Instant& instant, const Likeness& agent) {
    constexpr std::size_t kMostKnown = 6;
    QStringList facts;
    if (agent.archetype == kNoIndex) return {"The game drives it."};
    for (const Inkling& one :
         std::span(agent.inklings).first(std::min(kMostKnown, agent.inklings.size())))
        facts << QString("%1 %2%3, %4% aware")
                     .arg(one.isSensed ? "Senses" : "Remembers", nameIn(instant, one.unit),
                          one.unit == agent.target ? " (its target)" : "")
                     .arg(qRound(one.awareness * 100));
    if (facts.isEmpty()) facts << "Knows of nobody";
    if (const Figure* own = figureOf(instant, agent.unit))
        facts
            << QString("%1 m from home").arg(flat::distance(own->position, agent.home), 0, 'f', 1);
    if (const CompiledState* state = stateOfAgent(*instant.pack, agent)) {
        const std::vector<Evaluator>& evaluators =
            instant.pack->trees().trees[state->tree].spec->evaluators;
        for (std::size_t i = 0; i < std::min(evaluators.size(), agent.readings.size()); ++i)
            facts << qt(evaluators[i].label()) + QString(": %1").arg(agent.readings[i], 0, 'f', 2);
    }
    return facts;
}

}  // namespace

AgentPanel::AgentPanel()
    : Card("Agents"),
      list_(makeTable("agentList", {"Agent", "State", "Alert"})),
      title_(makeLabel({}, TextRole::Heading)),
      facts_(makeParagraph()),
      diagram_(new TreeDiagram(true)) {
    setFixedWidth(310);
    list_->setColumnWidth(0, 95);
    list_->setColumnWidth(1, 95);
    list_->header()->setStretchLastSection(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(60);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    title_->setMinimumWidth(1);
    facts_->setObjectName("agentFacts");
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, 6);
    column->addWidget(diagram_);
    column->addWidget(facts_);
    column->addStretch();
    body()->addWidget(list_, 1);
    body()->addWidget(title_);
    body()->addWidget(makeScroller(page), 3);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) watch(listed_[list_->indexOfTopLevelItem(item)]);
    });
}

void AgentPanel::watch(UnitId unit) {
    if (std::exchange(watched_, unit) != unit) emit watchChanged();
}

void AgentPanel::showInstant(const Instant& instant) {
    if (!instant.glimpse.world) return;
    if (instant.likenessOf(watched_) == nullptr) {
        const std::vector<Likeness>& agents = instant.glimpse.world->likenesses;
        const auto first =
            std::ranges::find_if(agents, [](const Likeness& one) { return one.state != kNoIndex; });
        watched_ = first != agents.end() ? first->unit : kNobody;
    }
    showList(instant);
    showWatched(instant);
}

void AgentPanel::showList(const Instant& instant) {
    const std::vector<Likeness>& agents = instant.glimpse.world->likenesses;
    const QSignalBlocker blocker(list_);
    if (!std::ranges::equal(agents, listed_, {}, &Likeness::unit)) {
        removeRows(list_);
        listed_.clear();
        for (const Likeness& agent : agents) {
            listed_.push_back(agent.unit);
            new QTreeWidgetItem(list_);
        }
    }
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        const Likeness& agent = agents[row];
        const Figure* figure = figureOf(instant, agent.unit);
        const CompiledState* state = stateOfAgent(*instant.pack, agent);
        const bool stands = figure != nullptr && figure->hp > 0;
        QTreeWidgetItem* item = list_->topLevelItem(row);
        item->setText(0, nameIn(instant, agent.unit));
        item->setText(1, !stands ? "fallen" : state != nullptr ? qt(state->spec->label()) : "");
        item->setText(2, stands && agent.archetype != kNoIndex ? describe(agent.alert) : "");
        item->setForeground(2, alertColour(agent.alert));
        if (agent.unit == watched_ && list_->currentItem() != item) list_->setCurrentItem(item);
    }
}

void AgentPanel::showWatched(const Instant& instant) {
    const Likeness* agent = instant.likenessOf(watched_);
    const CompiledState* state = agent != nullptr ? stateOfAgent(*instant.pack, *agent) : nullptr;
    title_->setText(agent != nullptr ? nameIn(instant, watched_) : "");
    facts_->setText(agent != nullptr ? factsOfAgent(instant, *agent).join('\n')
                                     : "No agent here has a state tree.");
    diagram_->setVisible(state != nullptr);
    if (state == nullptr) return;
    const CompiledTree& tree = instant.pack->trees().trees[state->tree];
    const bool isOtherPack = std::exchange(pack_, instant.pack) != instant.pack;
    if (std::exchange(tree_, state->tree) != state->tree || isOtherPack)
        diagram_->setTree(pack_->assets(), *tree.spec);
    const Index own = agent->state - tree.first;
    if (diagram_->active().contains(own)) return;
    diagram_->setActive({{own, {}}});
    const QPoint title = diagram_->mapTo(diagram_->parentWidget(), diagram_->titleOf(own).center());
    findChild<QScrollArea*>()->ensureVisible(title.x(), title.y(), 0, 24);
}

}  // namespace foe
