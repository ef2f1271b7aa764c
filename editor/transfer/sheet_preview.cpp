#include "transfer/sheet_preview.h"

#include <QHeaderView>
#include <QScrollBar>

#include "io/unicode.h"
#include "look/picker.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {

SheetPreview::SheetPreview() {
    setObjectName("sheetPreview");
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setDefaultSectionSize(150);
    verticalHeader()->setDefaultSectionSize(22);
}

QWidget* SheetPreview::makePicker(const std::shared_ptr<const sheets::FieldNames>& fields,
                                  const sheets::Column& column, const sheets::SheetPlan& plan) {
    const Choice skip{sheets::kSkipColumn, "Leave out"};
    const bool isNew = std::ranges::any_of(plan.newNames, [&](const sheets::NewName& name) {
        return column.path == "attributes." + name.id;
    });
    auto* picker = new Picker;
    picker->setObjectName(qt("column " + column.header));
    picker->setEnabled(!column.header.empty());
    const QString last = qt(column.label).section(" › ", -1);
    picker->showOnly(column.path.empty()
                         ? skip
                         : Choice{column.path, isNew ? "New attribute" : last.toStdString()});
    picker->setToolTip(tipOf(qt(column.path.empty() ? column.why : column.label)));
    picker->view()->setMinimumWidth(280);
    const std::string fresh = "attributes." + foldedName(sheets::withoutUnit(column.header).first);
    picker->offerLazily([fields, skip, fresh, isOfUnits = plan.layout.kind == AssetKind::Unit] {
        std::vector<Choice> choices{skip, {"", "Go by its header"}};
        if (isOfUnits && std::ranges::count(fields->offered(), fresh, &Choice::key) == 0)
            choices.push_back({fresh, "New attribute"});
        std::ranges::copy(fields->offered(), std::back_inserter(choices));
        return choices;
    });
    connect(picker, &Picker::activated, this,
            [this, picker, header = column.header] { emit mapped(header, picker->key()); });
    return picker;
}

void SheetPreview::showPlan(const Assets& assets, const sheets::SheetPlan& plan) {
    constexpr int kFirstRows = 50;
    const int scrolled = horizontalScrollBar()->value();
    const auto fields = std::make_shared<const sheets::FieldNames>(assets, plan.layout.kind);
    setRowCount(0);
    setColumnCount(static_cast<int>(plan.columns.size()));
    setRowCount(1);
    setRowHeight(0, 30);
    setVerticalHeaderItem(0, new QTableWidgetItem("Field"));
    for (int at = 0; at < columnCount(); ++at) {
        setHorizontalHeaderItem(at, new QTableWidgetItem(qt(plan.columns[at].header).simplified()));
        setCellWidget(0, at, makePicker(fields, plan.columns[at], plan));
    }
    for (const sheets::GridRow& row : plan.layout.grid.rows) {
        if (rowCount() > kFirstRows &&
            std::ranges::count(plan.problems, row.number, &Problem::line) == 0)
            continue;
        const int shown = rowCount();
        insertRow(shown);
        setVerticalHeaderItem(shown, new QTableWidgetItem(QString::number(row.number)));
        for (int at = 0; at < columnCount(); ++at) {
            auto* cell = new QTableWidgetItem(qt(row.at(at).text).left(200).simplified());
            if (plan.columns[at].path.empty()) cell->setForeground(theme().faint);
            setItem(shown, at, cell);
        }
        for (const Problem& problem : plan.problems) {
            QTableWidgetItem* faulty =
                problem.line == row.number && problem.column > 0 && problem.column <= columnCount()
                    ? item(shown, problem.column - 1)
                    : nullptr;
            if (faulty == nullptr) continue;
            faulty->setIcon(iconOf(Severity::Error));
            faulty->setToolTip(tipOf(qt(problem.message)));
        }
    }
    horizontalScrollBar()->setValue(scrolled);
}

}  // namespace foe
