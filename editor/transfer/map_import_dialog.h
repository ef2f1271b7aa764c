#pragma once

#include <QDialog>

#include "document/job.h"
#include "project/importing.h"

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace foe {

class FieldCard;
class NumberBox;

/// Shows the arena that a map or a level would become, while the designer chooses each layer's role
/// and the sizes.
class MapImportDialog : public QDialog {
    Q_OBJECT

public:
    MapImportDialog(Project project, const Plugins& plugins, std::filesystem::path file,
                    ImportOptions options, QWidget* parent);

signals:
    void planAccepted(const ImportPlan& plan);

private:
    void replan();
    void showPlan(const PackPtr& pack, double scale);

    std::shared_ptr<const Project> project_;
    const Plugins& plugins_;
    std::filesystem::path file_;
    ImportOptions options_;
    ImportPlan plan_;
    QVBoxLayout* layers_;
    NumberBox* tileSize_;
    NumberBox* scale_;
    FieldCard* preview_;
    QLabel* status_;
    QPushButton* import_;
    Job job_;
};

}  // namespace foe
