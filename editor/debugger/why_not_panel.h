#pragma once

#include "document/job.h"
#include "explain/pins.h"
#include "explain/why_not.h"
#include "look/widgets.h"

namespace foe {

class Document;
class Picker;

/// Asks why a unit did not do something, and offers the change that would make it.
class WhyNotPanel : public Card {
    Q_OBJECT

public:
    explicit WhyNotPanel(Document& document);

    /// The step must outlive its showing. The question stays, if it still makes sense.
    void setStep(LogPtr log, const Step& step);
    void ask(const Wish& wish);

signals:
    /// Another unit was asked about, whose turn that is.
    void decisionWanted(std::uint64_t number);
    void pinWanted(const Wish& wish, Expectation expectation);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Wish wish() const;
    void chooseUnit();
    void refresh();
    void showAnswer(WhyNot why, const QString& obstacle);

    void apply();

    Document& document_;
    LogPtr log_;
    const Step* step_ = nullptr;
    std::vector<Wish> actions_;
    WhyNot why_;
    Job job_;
    Picker* unit_;
    Picker* action_;
    Picker* target_;
    QLabel* reason_;
    QLabel* remedy_;
    Picker* flips_;
    QPushButton* apply_;
    QPushButton* pin_;
};

/// Saves a pin in the project, as one undo step, and says so.
void addPin(Document& document, QWidget* parent, const Step& step, const Wish& wish,
            Expectation expectation);

}  // namespace foe
