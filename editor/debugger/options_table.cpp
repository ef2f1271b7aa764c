#include "debugger/options_table.h"

#include <QHeaderView>
#include <QPainter>

#include "look/plain_cells.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

enum Column : std::uint8_t { Rank, Label, Terms, Score, Chance };

}  // namespace

/// Positive terms stack to the right of a zero line that all rows share, and negative to the left.
class OptionsTable::Bars final : public PlainCells {
public:
    using PlainCells::PlainCells;

    void setOptions(const std::vector<ScoredOption>& options) {
        terms_.clear();
        below_ = 0;
        above_ = 0;
        for (const ScoredOption& option : options) {
            double below = 0;
            double above = 0;
            for (const TermValue& term : option.terms)
                (term.value() < 0 ? below : above) += std::abs(term.value());
            below_ = std::max(below_, below);
            above_ = std::max(above_, above);
            terms_.push_back(option.terms);
        }
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        PlainCells::paint(painter, option, index);
        if (index.column() != Terms || !(below_ + above_ > 0)) return;
        const QRectF cell = QRectF(option.rect).adjusted(6, 5, -6, -5);
        const double scale = cell.width() / (below_ + above_);
        const double zero = cell.left() + below_ * scale;
        double left = zero;
        double right = zero;
        for (const TermValue& term : terms_[static_cast<std::size_t>(index.row())]) {
            const double width = std::abs(term.value()) * scale;
            const double from = term.value() < 0 ? left -= width : (right += width) - width;
            painter->fillRect(QRectF(from, cell.top(), width, cell.height()),
                              termColour(term.name));
        }
        painter->fillRect(QRectF(zero - 0.5, cell.top() - 2, 1, cell.height() + 4), theme().text);
    }

private:
    std::vector<std::vector<TermValue>> terms_;
    double below_ = 0;
    double above_ = 0;
};

OptionsTable::OptionsTable() : bars_(new Bars(this, 7)) {
    setObjectName("optionList");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderLabels({"", "Option", "Terms", "Score", "Chance"});
    setItemDelegate(bars_);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    for (const auto& [column, width] : {std::pair{Rank, 30}, {Score, 60}, {Chance, 60}})
        header()->resizeSection(column, width);
    header()->setSectionResizeMode(Terms, QHeaderView::Stretch);
    drawTextPlainly(this);
}

void OptionsTable::resizeEvent(QResizeEvent* event) {
    header()->resizeSection(Label, width() * 42 / 100);
    QTreeWidget::resizeEvent(event);
}

void OptionsTable::setRecord(const DecisionRecord& record) {
    {
        const QSignalBlocker blocker(this);
        removeRows(this);
    }
    bars_->setOptions(record.options);
    const char* how = "  (chosen)";
    if (record.chosenBy != ChosenBy::Draw)
        how = record.chosenBy == ChosenBy::Rule ? "  (forced)" : "  (by policy)";
    for (std::size_t i = 0; i < record.options.size(); ++i) {
        const ScoredOption& option = record.options[i];
        const bool chosen = i == record.chosen;
        auto* item = new QTreeWidgetItem(
            this,
            {QString::number(option.rank + 1),
             qt(option.label) + (chosen ? how : ""),
             {},
             QString::number(option.score, 'f', 3),
             option.chance > 0 ? QString("%1%").arg(option.chance * 100, 0, 'f', 0) : QString()});
        item->setToolTip(Label, tipOf(item->text(Label)));
        for (const int column : {Score, Chance})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (!chosen) continue;
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        item->setFont(Label, bold);
    }
    if (record.chosen != kNoIndex) setCurrentItem(topLevelItem(static_cast<int>(record.chosen)));
}

}  // namespace foe
