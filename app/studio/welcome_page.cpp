#include "studio/welcome_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "studio/project_files.h"

namespace foe {

WelcomePage::WelcomePage(ProjectFiles& files) {
    auto* middle = new QWidget;
    middle->setFixedWidth(460);
    QVBoxLayout* column = makeColumn(middle, 10);
    QLabel* logo = makeLabel();
    logo->setPixmap(iconOf("foecraft").pixmap(56));
    column->addWidget(logo);
    column->addWidget(makeLabel("Foecraft", TextRole::Figure));
    column->addWidget(
        makeParagraph("Shape what your enemies want, see how their fights go, and ask why "
                      "they did what they did. The sample is the quickest way in."));

    QHBoxLayout* buttons = makeRow();
    const auto add = [&](QPushButton* button, void (ProjectFiles::*action)()) {
        connect(button, &QPushButton::clicked, &files, action);
        buttons->addWidget(button);
    };
    add(makeButton("Open the sample", "openSample", ButtonRole::Primary),
        &ProjectFiles::openSample);
    add(makeButton("New project…", "newProject"), &ProjectFiles::askForNewProject);
    add(makeButton("Open a project…", "openProject"), &ProjectFiles::askForProject);
    buttons->addStretch();
    column->addLayout(buttons);

    const QStringList recent = ProjectFiles::recentProjects();
    if (!recent.isEmpty()) {
        column->addSpacing(kGap);
        column->addWidget(makeLabel("Recent", TextRole::Heading));
    }
    for (const QString& folder : recent) {
        QPushButton* link =
            makeButton(literally(fontMetrics().elidedText(folder, Qt::ElideMiddle, 420)),
                       "recentProject", ButtonRole::Link);
        connect(link, &QPushButton::clicked, &files, [&files, folder] { files.open(folder); });
        column->addWidget(link);
    }
    body()->addStretch(2);
    body()->addWidget(middle, 0, Qt::AlignHCenter);
    body()->addStretch(3);
}

}  // namespace foe
