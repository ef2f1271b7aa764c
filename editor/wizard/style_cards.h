#pragma once

#include <QWidget>

#include "assets/assets.h"

class QGridLayout;
class QLineEdit;
class QTabBar;

namespace foe {

/// Profiles as cards to pick from, under the tabs Styles and Bosses, and if asked Your own.
class StyleCards : public QWidget {
    Q_OBJECT

public:
    /// `assets` must outlive it.
    StyleCards(const Assets& assets, std::string chosen, bool offersOwn);

signals:
    void picked(const std::string& profile);

private:
    void fill();

    const Assets& assets_;
    std::string chosen_;
    QTabBar* tabs_;
    QLineEdit* search_;
    QGridLayout* grid_;
};

}  // namespace foe
