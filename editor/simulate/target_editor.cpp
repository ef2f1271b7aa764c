#include "simulate/target_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include "look/number_box.h"
#include "look/widgets.h"
#include "plot/target_plot.h"
#include "project/scalar_edits.h"

namespace foe {
namespace {

/// Each costs as much to search as any other.
constexpr std::size_t kMostTargets = 11;
constexpr int kTargetBoxWidth = 74;

}  // namespace

TargetEditor::TargetEditor(std::vector<TuneTarget> targets)
    : targets_(std::move(targets)), plot_(new TargetPlot) {
    auto* page = new QWidget;
    rows_ = makeColumn(page, 4);
    QScrollArea* scroller = makeScroller(page);
    scroller->setFixedWidth(2 * kTargetBoxWidth + 50);
    QHBoxLayout* row = makeRow(this, 12);
    row->addWidget(plot_, 1);
    row->addWidget(scroller);
    connect(plot_, &TargetPlot::targetPlaced, this, &TargetEditor::place);
    makeRows();
}

std::vector<TuneTarget> TargetEditor::targets() const {
    std::vector<TuneTarget> sorted = targets_;
    std::ranges::sort(sorted, {}, &TuneTarget::intelligence);
    return sorted;
}

void TargetEditor::setMeasured(std::vector<ChartLine> lines) {
    plot_->setLines(std::move(lines), Quantity::WinRate);
}

void TargetEditor::place(std::size_t position, TuneTarget target) {
    const bool isTaken =
        std::ranges::count(targets_, target.intelligence, &TuneTarget::intelligence) > 0;
    if (position < targets_.size()) {
        targets_[position] = {isTaken ? targets_[position].intelligence : target.intelligence,
                              target.winRate};
        display();
    } else if (!isTaken && targets_.size() < kMostTargets) {
        targets_.push_back(target);
        makeRows();
    }
    emit changed();
}

void TargetEditor::addInWidestGap() {
    Scalar curve{Scalar::Shape::Lines, {}};
    for (const TuneTarget& one : targets()) curve.keys.push_back({one.intelligence, one.winRate});
    const Scalar::Key key = widestGapIn(curve);
    place(targets_.size(), {key.intelligence, std::round(key.value * 100) / 100});
}

void TargetEditor::makeRows() {
    clearLayout(rows_);
    boxes_.assign(targets_.size(), {});
    QHBoxLayout* titles = makeRow(nullptr, 4);
    for (const char* title : {"Intelligence", "Win rate"}) {
        QLabel* label = makeLabel(title, TextRole::Muted);
        label->setFixedWidth(kTargetBoxWidth);
        titles->addWidget(label);
    }
    titles->addStretch();
    rows_->addLayout(titles);
    for (const TuneTarget& target : targets()) {
        const auto at =
            std::ranges::find(targets_, target.intelligence, &TuneTarget::intelligence) -
            targets_.begin();
        auto [level, rate] = boxes_[at] = {new NumberBox(0, 1, false), new NumberBox(0, 1, false)};
        level->setObjectName(QString("targetAt%1").arg(at));
        rate->setObjectName(QString("targetRate%1").arg(at));
        rate->setPercent(true);
        QHBoxLayout* row = makeRow(nullptr, 4);
        for (NumberBox* box : {level, rate}) {
            box->setFixedWidth(kTargetBoxWidth);
            box->setKeyboardTracking(false);
            row->addWidget(box);
            connect(box, &NumberBox::valueChanged, this, [this, at] {
                place(at, {boxes_[at].first->value(), boxes_[at].second->value()});
            });
        }
        QToolButton* remove = makeIconButton("remove", "Remove", QString("removeTarget%1").arg(at));
        remove->setEnabled(targets_.size() > 1);
        connect(remove, &QToolButton::clicked, this, [this, at] {
            targets_.erase(targets_.begin() + at);
            makeRows();
            emit changed();
        });
        row->addWidget(remove);
        row->addStretch();
        rows_->addLayout(row);
    }
    QPushButton* add = makeButton("Add a point", "addTarget", ButtonRole::Link);
    add->setEnabled(targets_.size() < kMostTargets);
    connect(add, &QPushButton::clicked, this, &TargetEditor::addInWidestGap);
    rows_->addWidget(add, 0, Qt::AlignLeft);
    rows_->addStretch();
    display();
}

void TargetEditor::display() {
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        boxes_[i].first->display(targets_[i].intelligence);
        boxes_[i].second->display(targets_[i].winRate);
    }
    plot_->setTargets(targets_);
}

}  // namespace foe
