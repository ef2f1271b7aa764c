#pragma once

#include "wizard/wizard.h"

namespace foe {

/// Makes a profile from a ready style: a card, a character, curves, a step for each phase, and a
/// trial.
class StyleWizard : public Wizard {
public:
    StyleWizard(Document& document, QWidget* parent);

protected:
    std::vector<Step> steps() override;
    Verdict verdict() const override;
    void finish() override;

private:
    const Profile& profile() const { return drafted().assets().profiles.at(key().id); }
    void pickBase(const std::string& base);
    void addPhase();
    QWidget* makeCards();
    QWidget* makeCharacter();
    QWidget* makeTraits();
    QWidget* makePhase(std::size_t phase);

    QString name_;
    /// For each trait, from -100 to 100.
    std::vector<int> amounts_;
    QPushButton* addPhase_;
};

}  // namespace foe
