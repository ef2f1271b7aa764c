#pragma once

#include <QDialog>

class QLineEdit;

namespace foe {

/// Asks for a folder and a template, and makes the project. It stays open if that fails.
class NewProjectDialog : public QDialog {
public:
    explicit NewProjectDialog(QWidget* parent);

    QString folder() const;

private:
    QLineEdit* folder_;
};

}  // namespace foe
