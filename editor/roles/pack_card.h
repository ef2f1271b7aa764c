#pragma once

#include "look/widgets.h"
#include "project/scanning.h"

class QCheckBox;

namespace foe {

class Document;
class NumberBox;

/// One registry's source and scale, and the means to scan it again.
class PackCard : public Card {
    Q_OBJECT

public:
    explicit PackCard(Document& document);

    /// With an id that is not there, it hides.
    void showRegistry(const std::string& id);

signals:
    /// For a level, the folder is its file.
    void scanRequested(const ScanRequest& request);

private:
    ScanRequest request() const;

    const Document& document_;
    std::string id_;
    QLabel* source_;
    NumberBox* scale_;
    QLabel* note_;
    QPushButton* estimate_;
    QCheckBox* zUp_;
    QCheckBox* revisits_;
    QPushButton* again_;
    QPushButton* moved_;
};

}  // namespace foe
