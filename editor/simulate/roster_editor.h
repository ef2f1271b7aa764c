#pragma once

#include <QWidget>

#include "assets/assets.h"

namespace foe {

class Picker;

/// One side of a fight: its units with their counts, and a way to add and remove them.
class RosterEditor : public QWidget {
    Q_OBJECT

public:
    explicit RosterEditor(const char* name);

    void setRoster(const Assets& assets, const std::vector<Member>& members);

signals:
    /// The designer wants these units instead; an id is repeated for each of its kind.
    void changed(const std::vector<std::string>& units);

private:
    std::vector<std::string> units_;
    QWidget* chips_;
    Picker* add_;
};

}  // namespace foe
