#include "wizard/wizard.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>

#include "document/busy.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {

Wizard::Wizard(Document& document, AssetKind kind, const QString& title, QWidget* parent)
    : QDialog(parent), document_(document), key_{kind, freeId(document.project(), kind, "draft")} {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1120, 660);
    std::optional<Project> copy;
    runWhileBusy(parent, "Preparing…",
                 [&] { copy.emplace(document.project()).apply({{key_, Value::object()}}); });
    draft_.open(std::move(*copy));
    draft_.select(key_);
    draft_.setIntelligence(document.intelligence());
    addFrame();
    connect(&draft_, &Document::edited, this, &Wizard::refresh);
    new QShortcut(QKeySequence::Undo, this, [this] { draft_.undoStack().undo(); });
    for (const QKeyCombination redo : {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z})
        new QShortcut(redo, this, [this] { draft_.undoStack().redo(); });
}

Wizard::~Wizard() {
    // The pages refer to the draft, so they must go before it does.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

void Wizard::addFrame() {
    auto* side = new Card;
    side->setFixedWidth(180);
    side->body()->setContentsMargins(8, 10, 8, 10);
    stepList_ = makeColumn(nullptr, 2);
    side->body()->addLayout(stepList_);
    side->body()->addStretch();

    title_ = makeLabel({}, TextRole::Title);
    title_->setObjectName("stepTitle");
    title_->setMinimumWidth(1);
    advice_ = makeParagraph();
    body_ = makeColumn();
    verdict_ = makeParagraph();
    verdict_->setObjectName("verdict");
    verdict_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* cancel = makeButton("Cancel", "cancelWizard");
    back_ = makeButton("Back", "back");
    next_ = makeButton("Next", "next", ButtonRole::Primary);
    next_->setMinimumWidth(90);
    footer_ = makeRow();
    footer_->addWidget(verdict_, 1);
    for (QPushButton* button : {cancel, back_, next_}) footer_->addWidget(button);

    QVBoxLayout* page = makeColumn(nullptr, 4);
    page->addWidget(title_);
    page->addWidget(advice_);
    page->addSpacing(4);
    page->addLayout(body_, 1);
    page->addSpacing(4);
    page->addLayout(footer_);
    QHBoxLayout* row = makeRow(this, 14);
    row->setContentsMargins(12, 12, 14, 12);
    row->addWidget(side);
    row->addLayout(page, 1);

    connect(cancel, &QPushButton::clicked, this, &Wizard::reject);
    connect(back_, &QPushButton::clicked, this, [this] { goTo(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, &Wizard::goOn);
}

void Wizard::restart(Value body) {
    draft_.change("Start again", {{key_, std::move(body)}});
    draft_.undoStack().clear();
}

void Wizard::goTo(std::size_t step) {
    const std::vector<Step> all = steps();
    step_ = std::min(step, all.size() - 1);
    stepCount_ = all.size();
    hasGoneOn_ = hasGoneOn_ || step_ > 0;
    advice_->setText(all[step_].advice);
    clearLayout(body_);
    QWidget* page = all[step_].make();
    body_->addWidget(page);
    page->show();
    page->setFocus(Qt::TabFocusReason);
    refresh();
}

void Wizard::goOn() {
    if (next_->isEnabled()) step_ + 1 < stepCount_ ? goTo(step_ + 1) : accept();
}

void Wizard::listSteps(const std::vector<Step>& all, std::size_t furthest) {
    while (stepButtons_.size() < all.size()) {
        const std::size_t index = stepButtons_.size();
        QPushButton* button =
            stepButtons_.emplace_back(makeToggle("", qPrintable(QString("step%1").arg(index))));
        button->setProperty("role", "step");
        stepList_->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] { goTo(index); });
    }
    for (std::size_t i = 0; i < stepButtons_.size(); ++i) {
        stepButtons_[i]->setVisible(i < all.size());
        if (i >= all.size()) continue;
        stepButtons_[i]->setText(literally(fontMetrics().elidedText(
            QString("%1.  ").arg(i + 1) + all[i].title, Qt::ElideRight, 142)));
        stepButtons_[i]->setChecked(i == step_);
        stepButtons_[i]->setEnabled(i <= furthest);
    }
}

void Wizard::refresh() {
    const std::vector<Step> all = steps();
    if (stepCount_ == 0) return;
    // An edit or an undo has added or removed a step. The last stays the last.
    if (all.size() != stepCount_) {
        goTo(step_ + 1 == stepCount_ ? all.size() - 1 : step_);
        return;
    }
    const Verdict now = verdict();
    const std::size_t furthest = now.blocks.value_or(all.size());
    const bool isLast = step_ + 1 == all.size();
    listSteps(all, furthest);
    title_->setText(all[step_].title);
    verdict_->setText(step_ >= now.blocks.value_or(0) ? now.text : QString());
    setRole(verdict_, TextRole::Warning);
    back_->setEnabled(step_ > 0);
    next_->setText(isLast ? now.finish : "Next");
    next_->setEnabled(step_ < furthest);
}

void Wizard::accept() {
    if (verdict().blocks) return;
    finish();
    QDialog::accept();
}

void Wizard::reject() {
    if (draft_.undoStack().count() == 0 && !hasGoneOn_) {
        QDialog::reject();
        return;
    }
    QMessageBox* box = makeQuestion(this, "Close the wizard, and lose what you have made in it?");
    connect(
        addAnswer(box, "Close it", "closeWizard"), &QPushButton::clicked, this,
        [this] { QDialog::reject(); }, Qt::QueuedConnection);
    QPushButton* stay = addAnswer(box, "Keep working", "keepWorking");
    box->setDefaultButton(stay);
    box->setEscapeButton(stay);
    box->open();
}

}  // namespace foe
