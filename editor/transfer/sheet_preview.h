#pragma once

#include <QTableWidget>

#include "sheets/sheet_import.h"

namespace foe {

/// The first rows of a sheet, and those with problems, under a picker for each column's field.
class SheetPreview : public QTableWidget {
    Q_OBJECT

public:
    SheetPreview();

    /// `assets` must outlive it.
    void showPlan(const Assets& assets, const sheets::SheetPlan& plan);

signals:
    /// As an entry of `SheetOptions::mapping`.
    void mapped(const std::string& header, const std::string& field);

private:
    QWidget* makePicker(const std::shared_ptr<const sheets::FieldNames>& fields,
                        const sheets::Column& column, const sheets::SheetPlan& plan);
};

}  // namespace foe
