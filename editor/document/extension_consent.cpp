#include "document/extension_consent.h"

#include <QCryptographicHash>
#include <QFile>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "document/document.h"
#include "io/files.h"
#include "look/widgets.h"

namespace foe {
namespace {

QString consentKey(const Extensions& extensions) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::filesystem::path& path : extensions.ownFiles) {
        QFile file(qt(textOf(path)));
        hash.addData(file.fileName().toUtf8());
        if (file.open(QFile::ReadOnly)) hash.addData(&file);
    }
    return "extensionConsent/" + hash.result().toHex();
}

void ask(Document& document, QWidget* parent) {
    QStringList files;
    for (const std::filesystem::path& file : document.project().extensions().ownFiles)
        files << qt(textOf(file));
    QMessageBox* question = makeQuestion(
        parent, "Run this project's extensions?" + indentedList(files) +
                    "\n\nThey are programs, and can do all that you can on this computer. Run them "
                    "only if you trust where they came from. Without them, results leave out their "
                    "scorers, conditions and policies.");
    const QPushButton* allow = addAnswer(question, "Run them", "allowExtensions");
    QPushButton* refuse = addAnswer(question, "Leave them off", "refuseExtensions");
    question->setDefaultButton(refuse);
    question->setEscapeButton(refuse);
    QObject::connect(allow, &QPushButton::clicked, &document, [&document] {
        QSettings().setValue(consentKey(document.project().extensions()), true);
        document.allowExtensions();
    });
    question->open();
}

}  // namespace

QPushButton* makeConsentButton(Document& document) {
    QPushButton* button = makeButton("Extensions are off…", "extensionConsent", ButtonRole::Link);
    button->hide();
    QObject::connect(button, &QPushButton::clicked, &document,
                     [&document, button] { ask(document, button->window()); });
    for (const auto signal : {&Document::opened, &Document::edited}) {
        QObject::connect(
            &document, signal, button,
            [&document, button] {
                const Extensions& extensions = document.project().extensions();
                if (extensions.needsConsent() && button->isHidden() &&
                    QSettings().contains(consentKey(extensions)))
                    document.allowExtensions();
                button->setVisible(document.project().extensions().needsConsent());
            },
            Qt::QueuedConnection);
    }
    QObject::connect(&document, &Document::opened, button, &QWidget::hide);
    return button;
}

}  // namespace foe
