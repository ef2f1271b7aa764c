#include "debugger/why_not_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>

#include "brain/labels.h"
#include "document/document.h"
#include "io/failure.h"
#include "look/picker.h"
#include "project/debugging.h"
#include "project/editing.h"

namespace foe {
namespace {

constexpr const char* kNeedsProject = "Open the project to change it.";

std::string keyOf(const Wish& wish) {
    return std::string(describe(wish.kind)) + "/" + wish.id;
}

/// What a designer most likely wonders about: the runner-up, or else what was not available.
Wish likeliestWish(const Step& step) {
    for (const ScoredOption& option : step.record.options) {
        if (&option != step.chosen() && option.intent.usesAbility())
            return wishOf(step, option.intent);
    }
    return step.record.withheld.empty() ? Wish()
                                        : wishOf(step, step.record.withheld.front().intent);
}

}  // namespace

WhyNotPanel::WhyNotPanel(Document& document)
    : document_(document),
      unit_(new Picker("whyUnit")),
      action_(new Picker("whyAction")),
      target_(new Picker("whyTarget")),
      reason_(makeParagraph({}, TextRole::Plain)),
      remedy_(makeParagraph({}, TextRole::Plain)),
      flips_(new Picker("whyFlips")),
      apply_(makeButton("Apply", "applyFlip", ButtonRole::Primary)),
      pin_(makeButton("Pin as expected", "pinWish")) {
    reason_->setObjectName("whyReason");
    reason_->setAlignment(Qt::AlignTop);
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    remedy_->setObjectName("whyRemedy");
    pin_->setToolTip(tipOf(
        "Save in the project that here, this unit must do that. The pin is broken until it does."));
    QHBoxLayout* question = makeRow(nullptr, 6);
    for (const auto& [words, picker] :
         {std::pair{"Why did", unit_}, {"not do", action_}, {"on", target_}}) {
        question->addWidget(makeLabel(words, TextRole::Heading));
        question->addWidget(picker, 1);
    }
    for (Picker* picker : {unit_, action_, target_, flips_})
        picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* answer = makeRow(nullptr, 6);
    answer->addWidget(remedy_, 1);
    answer->addWidget(flips_, 1);
    answer->addWidget(apply_);
    answer->addWidget(pin_);
    body()->setContentsMargins(12, 8, 12, 8);
    body()->setSpacing(6);
    body()->addLayout(question);
    body()->addWidget(makeScroller(reason_), 1);
    body()->addLayout(answer);

    connect(unit_, &Picker::activated, this, &WhyNotPanel::chooseUnit);
    connect(action_, &Picker::activated, this, &WhyNotPanel::refresh);
    connect(target_, &Picker::activated, this, &WhyNotPanel::refresh);
    connect(apply_, &QPushButton::clicked, this, &WhyNotPanel::apply);
    connect(pin_, &QPushButton::clicked, this,
            [this] { emit pinWanted(wish(), Expectation::Must); });
    for (const auto signal : {&Document::opened, &Document::edited})
        connect(&document, signal, this, &WhyNotPanel::refresh);
}

void WhyNotPanel::setStep(LogPtr log, const Step& step) {
    const std::string action = action_->key();
    const std::string target = target_->key();
    log_ = std::move(log);
    step_ = &step;
    const Situation& situation = step.record.situation;
    std::vector<Choice> choices;
    choices.reserve(situation.units.size());
    for (const Combatant& unit : situation.units)
        choices.push_back({std::to_string(unit.id), unitName(situation, unit.id)});
    unit_->offer(choices);
    unit_->choose(std::to_string(situation.actor));
    choices.insert(choices.begin(), {"0", "any target"});
    target_->offer(choices);
    choices.clear();
    actions_ = actionsOf(step, situation.actor);
    for (const Wish& one : actions_)
        choices.push_back({keyOf(one), describe(one, *step.pack, situation)});
    action_->offer(choices);
    if (isVisible() && action_->choose(action) && target_->choose(target)) {
        refresh();
    } else {
        ask(likeliestWish(step));
    }
}

void WhyNotPanel::ask(const Wish& wish) {
    unit_->choose(std::to_string(step_->record.situation.actor));
    if (!action_->choose(keyOf(wish))) action_->setCurrentIndex(0);
    if (!target_->choose(std::to_string(wish.target))) target_->setCurrentIndex(0);
    refresh();
}

Wish WhyNotPanel::wish() const {
    Wish chosen =
        actions_.empty() ? Wish() : actions_[static_cast<std::size_t>(action_->currentIndex())];
    if (!chosen.id.empty()) chosen.target = qt(target_->key()).toUInt();
    return chosen;
}

void WhyNotPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void WhyNotPanel::chooseUnit() {
    job_.abandon();
    try {
        const auto turn = turnOf(*log_, *step_, qt(unit_->key()).toUInt());
        if (const auto* number = std::get_if<std::uint64_t>(&turn)) {
            emit decisionWanted(*number);
            return;
        }
        showAnswer(std::get<WhyNot>(turn), {});
    } catch (const Failure& failure) {
        showAnswer({.reason = failure.what()}, {});
    }
    for (QWidget* control : std::initializer_list<QWidget*>{action_, target_, pin_})
        control->setEnabled(false);
}

void WhyNotPanel::refresh() {
    if (step_ == nullptr || !isVisible() ||
        qt(unit_->key()).toUInt() != step_->record.situation.actor)
        return;
    action_->setEnabled(true);
    target_->setEnabled(!wish().id.empty());
    pin_->setEnabled(document_.isOpen());
    apply_->setEnabled(false);
    std::optional<Dilemma> edited;
    QString obstacle = document_.isOpen() ? "" : kNeedsProject;
    try {
        if (document_.isOpen()) edited = dilemmaIn(document_.project(), *step_);
    } catch (const Failure& failure) {
        obstacle = "The open project cannot make this decision. " +
                   qt(describe(failure.problems().front()));
    }
    job_.start(
        [this, step = *step_, wanted = wish(), edited, obstacle](const std::stop_token& /*stop*/,
                                                                 const Job::Deliver& deliver) {
            deliver([this, obstacle,
                     why = whyNot(step, wanted, edited ? edited->callbacks : nullptr,
                                  edited ? &*edited : nullptr)] { showAnswer(why, obstacle); });
        },
        [this](const Problems& problems) { showAnswer({.reason = describe(problems)}, {}); });
}

void WhyNotPanel::showAnswer(WhyNot why, const QString& obstacle) {
    why_ = std::move(why);
    const bool hasFlips = !why_.flips.empty();
    std::vector<Choice> choices;
    choices.reserve(why_.flips.size());
    for (const Flip& flip : why_.flips)
        choices.push_back({flip.path, describe(flip, "{}: {} → {}")});
    flips_->offer(choices);
    flips_->setCurrentIndex(0);
    flips_->setToolTip(tipOf("Any one of these makes it the best."));
    const bool isReady =
        hasFlips && obstacle.isEmpty() &&
        isReadyMade(document_.project().assets(), {AssetKind::Profile, why_.profile});
    reason_->setText(qt(why_.reason) + (hasFlips ? " It is the best if:" : ""));
    remedy_->setText(hasFlips ? "" : qt(why_.remedy));
    remedy_->setVisible(!hasFlips);
    flips_->setVisible(hasFlips);
    apply_->setVisible(hasFlips);
    apply_->setEnabled(hasFlips && obstacle.isEmpty());
    apply_->setText(isReady ? "Apply…" : "Apply");
    apply_->setToolTip(tipOf(obstacle.isEmpty() ? "Make this change for the profile " +
                                                      qt(inQuotes(why_.profile)) + "."
                                                : obstacle));
}

void WhyNotPanel::apply() {
    const Flip flip = why_.flips[static_cast<std::size_t>(flips_->currentIndex())];
    try {
        const Assets& assets = document_.project().assets();
        const AppliedFlip applied =
            withFlip(document_.project(), dilemmaIn(document_.project(), *step_), flip);
        const auto carryOut = [this, applied, flip] {
            document_.change("Change " + qt(flip.label), applied.changes);
            emit document_.noticed("In " +
                                   qt(displayName(document_.project().assets(),
                                                  {AssetKind::Profile, applied.profile}) +
                                      ", " + describe(flip)) +
                                   ".");
        };
        if (applied.profile == why_.profile) {
            carryOut();
            return;
        }
        QMessageBox* question = makeQuestion(
            this, qt(displayName(assets, {AssetKind::Profile, why_.profile}) +
                     " is a ready style, and never changes. Make the profile " +
                     inQuotes(applied.profile) + ", in which " + describe(flip) + "?\n\n" +
                     (applied.unit.empty()
                          ? "This unit does not have its style from an asset, so it will not "
                            "change until the game or the fight names the new profile."
                          : "The unit " + displayName(assets, {AssetKind::Unit, applied.unit}) +
                                " will take it.")));
        connect(addAnswer(question, "Make it", "makeCopy"), &QPushButton::clicked, this, carryOut);
        question->setEscapeButton(addAnswer(question, "Cancel", "cancelCopy"));
        question->open();
    } catch (const Failure& failure) {
        showFailure(this, "It cannot be applied.", failure.problems());
    }
}

void addPin(Document& document, QWidget* parent, const Step& step, const Wish& wish,
            Expectation expectation) {
    try {
        const Pin pin = pinOf(step, wish, expectation);
        document.change("Pin " + qt(pin.name),
                        withPin(document.project(),
                                freeId(document.project(), AssetKind::Pin,
                                       qt(pin.name).replace("→", "on").toStdString()),
                                pin));
        emit document.noticed("Pinned " + qt(inQuotes(pin.name)) + ".");
    } catch (const Failure& failure) {
        showFailure(parent, "It cannot be pinned.", failure.problems());
    }
}

}  // namespace foe
