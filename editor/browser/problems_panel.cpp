#include "browser/problems_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include "document/document.h"
#include "document/pin_watcher.h"
#include "log/narration.h"
#include "look/widgets.h"
#include "project/sentences.h"

namespace foe {

ProblemsPanel::ProblemsPanel(Document& document, const PinWatcher& pins)
    : document_(document),
      pins_(pins),
      table_(makeTable("problemList", {"Asset", "Place", "Problem"})),
      none_(makeParagraph(
          "No problems. Any that an edit brings will show here; click one to go to its field.")) {
    table_->header()->resizeSection(0, 210);
    table_->header()->resizeSection(1, 260);
    table_->setMinimumHeight(50);
    table_->hide();
    auto* card = new Card;
    card->body()->setContentsMargins(8, 4, 8, 4);
    card->body()->addWidget(table_);
    card->body()->addWidget(none_);
    makeColumn(this)->addWidget(card);
    layout()->setContentsMargins(kGap, 2, kGap, kGap);

    for (const auto signal : {&Document::opened, &Document::edited, &Document::saved}) {
        connect(&document, signal, this, &ProblemsPanel::refresh);
    }
    connect(&pins, &PinWatcher::changed, this, &ProblemsPanel::refresh);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(table_, signal, this, [this](QTreeWidgetItem* item) {
            const Problem problem =
                problems_[static_cast<std::size_t>(table_->indexOfTopLevelItem(item))];
            emit chosen(parseKey(problem.file), problem.path);
        });
    }
}

void ProblemsPanel::refresh() {
    Problems now = document_.project().problems();
    std::ranges::copy_if(pins_.problems(), std::back_inserter(now), [this](const Problem& broken) {
        return document_.project().folder().contains(parseKey(broken.file));
    });
    std::ranges::stable_sort(now, {}, &Problem::severity);
    if (now == problems_) return;
    problems_ = std::move(now);
    table_->clear();
    for (const Problem& problem : problems_) {
        const AssetKey key = parseKey(problem.file);
        const std::string asset =
            displayName(document_.project().assets(), key) + " (" + infoOf(key.kind).singular + ")";
        const QString place =
            problem.path.empty() && problem.line > 0
                ? QString("line %1").arg(problem.line) +
                      (problem.column > 0 ? QString(", column %1").arg(problem.column) : "")
                : qt(fieldTrail(document_.project().assets(), key.kind, problem.path));
        auto* item = new QTreeWidgetItem(table_, {qt(asset), place, qt(problem.message)});
        item->setToolTip(0, tipOf(qt(problem.file)));
        item->setToolTip(1, tipOf(qt(problem.path)));
        item->setIcon(0, iconOf(problem.severity));
        item->setToolTip(2, tipOf(qt(problem.message)));
    }
    table_->setVisible(!problems_.empty());
    none_->setVisible(problems_.empty());
    emit updated();
}

QString ProblemsPanel::summary() const {
    const auto errors = static_cast<std::uint64_t>(
        std::ranges::count(problems_, Severity::Error, &Problem::severity));
    QStringList parts;
    if (errors > 0) parts << qt(counted(errors, "error"));
    if (errors < problems_.size()) parts << qt(counted(problems_.size() - errors, "warning"));
    return parts.isEmpty() ? "No problems" : parts.join(", ");
}

}  // namespace foe
