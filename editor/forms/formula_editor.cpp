#include "forms/formula_editor.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>

#include "document/document.h"
#include "forms/line_editor.h"
#include "look/widgets.h"
#include "project/formula_help.h"

namespace foe {
namespace {

class FormulaEditor final : public LineEditor {
public:
    FormulaEditor(FormState& state, const Type& described, const std::string& at)
        : LineEditor(state, described, at), sample_(makeParagraph()) {
        sample_->setObjectName("sample");
        sample_->setProperty("small", true);
        layout()->addWidget(sample_);
        connect(line(), &QLineEdit::textEdited, this, &FormulaEditor::offerCompletions);
    }

    void refresh() override {
        LineEditor::refresh();
        sample_->setText(qt(sampleOf(assets(), form().key, form().effective, path())));
        sample_->setVisible(!sample_->text().isEmpty());
    }

private:
    std::string beforeCursor() const {
        return line()->text().left(line()->cursorPosition()).toStdString();
    }

    // A form has dozens of formulas and few are typed in, so this is made on the first key.
    void makeCompleter() {
        words_ = new QStringListModel(this);
        completer_ = new QCompleter(words_, this);
        completer_->setWidget(line());
        completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        completer_->popup()->setObjectName("completions");
        connect(
            completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& word) {
                const std::string before = beforeCursor();
                const std::size_t typed = completionsAfter(before, assets(), type().scope).typed;
                line()->cursorBackward(
                    true, static_cast<int>(qt(before.substr(before.size() - typed)).size()));
                line()->insert(word);
            },
            Qt::QueuedConnection);
    }

    void offerCompletions() {
        if (completer_ == nullptr) makeCompleter();
        QStringList words;
        for (const std::string& word :
             completionsAfter(beforeCursor(), assets(), type().scope).words)
            words << qt(word);
        words_->setStringList(words);
        if (words.isEmpty()) {
            completer_->popup()->hide();
            return;
        }
        completer_->complete();
        completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
    }

    QLabel* sample_;
    QStringListModel* words_ = nullptr;
    QCompleter* completer_ = nullptr;
};

}  // namespace

ValueEditor* makeFormulaEditor(FormState& form, const Type& type, const std::string& path) {
    return new FormulaEditor(form, type, path);
}

}  // namespace foe
