#include "studio/new_project_dialog.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "io/failure.h"
#include "io/files.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/templates.h"

namespace foe {

NewProjectDialog::NewProjectDialog(QWidget* parent)
    : QDialog(parent), folder_(new QLineEdit(QDir::home().filePath("my-game"))) {
    setWindowTitle("New project");
    setMinimumWidth(520);
    folder_->setObjectName("projectFolder");
    QPushButton* browse = makeButton("Browse…", "browseProject");
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, "An empty folder for the project");
        if (!chosen.isEmpty()) folder_->setText(chosen);
    });

    auto* kind = new Picker("projectTemplate");
    std::vector<Choice> choices;
    for (const ProjectTemplate& one : projectTemplates())
        choices.push_back({std::string(one.id), std::string(one.label)});
    kind->offer(choices);
    QLabel* description = makeParagraph(qt(projectTemplates().front().description));
    connect(kind, &Picker::currentIndexChanged, description, [description](int index) {
        description->setText(qt(projectTemplates()[static_cast<std::size_t>(index)].description));
    });

    QLabel* error = makeParagraph({}, TextRole::Error);
    QPushButton* cancel = makeButton("Cancel", "cancel");
    QPushButton* create = makeButton("Create", "createProject", ButtonRole::Primary);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(create, &QPushButton::clicked, this, [this, kind, error] {
        try {
            createProject(pathFrom(folder().toStdString()), kind->key());
            accept();
        } catch (const Failure& failure) {
            error->setText(qt(failure.what()));
        }
    });

    QHBoxLayout* folderRow = makeRow();
    folderRow->addWidget(folder_, 1);
    folderRow->addWidget(browse);
    QHBoxLayout* buttons = makeRow();
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(create);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->addWidget(makeLabel("Folder", TextRole::Muted));
    column->addLayout(folderRow);
    column->addWidget(makeLabel("Start from", TextRole::Muted));
    column->addWidget(kind);
    column->addWidget(description);
    column->addWidget(error);
    column->addLayout(buttons);
    create->setDefault(true);
}

QString NewProjectDialog::folder() const {
    const QString typed = folder_->text().trimmed();
    return typed.isEmpty()
               ? typed
               : QDir::home().absoluteFilePath(typed.startsWith("~/") ? typed.mid(2) : typed);
}

}  // namespace foe
