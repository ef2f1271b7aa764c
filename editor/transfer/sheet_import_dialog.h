#pragma once

#include <QDialog>

#include "document/job.h"
#include "sheets/sheet_import.h"

class QLabel;
class QPushButton;
class QTreeWidgetItem;

namespace foe {

class EitherList;
class Picker;
class SheetPreview;

/// Shows a sheet and what importing it would do, while the designer maps its columns and settles
/// its conflicts.
class SheetImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `pasted`, there is no such file, and its name is only for show.
    SheetImportDialog(Project project, std::filesystem::path file,
                      std::optional<std::string> pasted, sheets::SheetOptions options,
                      QWidget* parent);

signals:
    void planAccepted(const ImportPlan& plan);

private:
    QLayout* makeChoices();
    /// After a choice in the list, the sheet and the list stay as they are.
    void replan(bool isShownAnew = true);
    void showPlan();
    void listOutcome();
    QTreeWidgetItem* addGroup(const QString& title, std::size_t count, bool isOpen);
    void listCells(sheets::CellChange::State state, const QString& title);
    void showStatus();

    std::shared_ptr<const Project> project_;
    std::filesystem::path file_;
    std::optional<std::string> pasted_;
    sheets::SheetOptions options_;
    sheets::SheetPlan plan_;
    bool isStale_ = true;
    Picker* kind_;
    Picker* tab_;
    Picker* decimal_;
    Picker* encoding_;
    SheetPreview* preview_;
    EitherList* outcome_;
    QLabel* status_;
    std::array<QPushButton*, 2> settleAll_;
    QPushButton* import_;
    Job job_;
};

}  // namespace foe
