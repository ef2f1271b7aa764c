#include "agents/world_page.h"

#include <QBoxLayout>

#include "agents/agent_panel.h"
#include "agents/history_list.h"
#include "agents/world_clock.h"
#include "agents/world_view.h"
#include "field/field_card.h"

namespace foe {

WorldPage::WorldPage()
    : view_(new WorldView),
      field_(new FieldCard("World", view_)),
      agents_(new AgentPanel),
      history_(new HistoryList),
      clock_(new WorldClock),
      controls_(makeRow(nullptr, 6)) {
    controls_->addWidget(clock_);
    field_->body()->insertLayout(1, controls_);
    field_->header()->addWidget(view_->makeLayerButton());
    QVBoxLayout* column = makeColumn();
    column->addWidget(field_, 5);
    column->addWidget(history_, 2);
    QHBoxLayout* row = makeRow(this);
    row->addLayout(column, 1);
    row->addWidget(agents_);
    connect(agents_, &AgentPanel::watchChanged, this, &WorldPage::refresh);
    connect(history_, &HistoryList::chosen, this, [this](Tick /*tick*/, UnitId unit) {
        if (instant_.likenessOf(unit) != nullptr) agents_->watch(unit);
    });
}

void WorldPage::showInstant(const Instant& instant) {
    instant_ = instant;
    emit shown(instant_);
    refresh();
}

void WorldPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void WorldPage::refresh() {
    if (!instant_.pack || !isVisible()) return;
    agents_->showInstant(instant_);
    view_->layers().watched = agents_->watched();
    view_->showInstant(instant_);
    history_->setWatched(agents_->watched());
    history_->setNow(instant_.glimpse.tick);
}

}  // namespace foe
