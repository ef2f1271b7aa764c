#pragma once

#include "wizard/wizard.h"

namespace foe {

/// Makes a unit: its name and stats, its abilities, and its style.
class EnemyWizard : public Wizard {
public:
    EnemyWizard(Document& document, QWidget* parent);

protected:
    std::vector<Step> steps() override;
    Verdict verdict() const override;
    void finish() override;

private:
    const Unit& unit() const { return drafted().assets().units.at(key().id); }
    QWidget* makeStats();
    QWidget* makeAbilities();
    QWidget* makeStyle();

    QString name_;
    /// The unit that it started as a copy of.
    std::string like_;
};

}  // namespace foe
