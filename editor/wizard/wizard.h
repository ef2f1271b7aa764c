#pragma once

#include <QDialog>

#include "document/document.h"

class QHBoxLayout;
class QLabel;
class QStackedWidget;
class QVBoxLayout;

namespace foe {

/// A dialog of steps in which one asset is drafted on a copy of the project. Every editor of the
/// studio works on that copy, with an undo history of its own, and the project changes only at the
/// end.
class Wizard : public QDialog {
public:
    ~Wizard() override;

    void accept() override;
    /// Asks first, if there is work to lose.
    void reject() override;

protected:
    struct Step {
        QString title;
        QString advice;
        /// A step's page is made each time that it is entered, from the draft as it then is.
        std::function<QWidget*()> make;
    };
    /// What stands beside the buttons.
    struct Verdict {
        QString text;
        /// The first step that cannot be left until the text is heeded; with none, it is only a
        /// warning.
        std::optional<std::size_t> blocks;
        QString finish = "Create";
    };

    Wizard(Document& document, AssetKind kind, const QString& title, QWidget* parent);

    virtual std::vector<Step> steps() = 0;
    virtual Verdict verdict() const = 0;
    /// Puts the draft into the project.
    virtual void finish() = 0;

    Document& document() const { return document_; }
    Document& draft() { return draft_; }
    const Project& drafted() const { return draft_.project(); }
    const AssetKey& key() const { return key_; }
    /// Replaces the whole draft, and forgets how it was edited.
    void restart(Value body);
    void goTo(std::size_t step);
    /// To the next step or to the end, if the verdict allows.
    void goOn();
    /// Call it when the verdict may have changed.
    void refresh();
    std::size_t step() const { return step_; }
    QHBoxLayout* footer() const { return footer_; }

private:
    void addFrame();
    void listSteps(const std::vector<Step>& all, std::size_t furthest);

    Document& document_;
    Document draft_;
    AssetKey key_;
    std::size_t step_ = 0;
    std::size_t stepCount_ = 0;
    bool hasGoneOn_ = false;
    QVBoxLayout* stepList_ = nullptr;
    std::vector<QPushButton*> stepButtons_;
    QLabel* title_ = nullptr;
    QLabel* advice_ = nullptr;
    QVBoxLayout* body_ = nullptr;
    QHBoxLayout* footer_ = nullptr;
    QLabel* verdict_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
};

}  // namespace foe
