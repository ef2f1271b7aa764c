#pragma once

#include <QWidget>

#include "assets/assets.h"
#include "base/problem.h"

class QLabel;
class QTreeWidget;

namespace foe {

class Document;
class PinWatcher;

/// The project's problems, errors first, kept up to date as it is edited.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, const PinWatcher& pins);

    /// "No problems", or "2 errors, 1 warning".
    QString summary() const;
    bool isEmpty() const { return problems_.empty(); }

signals:
    void updated();
    /// A problem was clicked.
    void chosen(const AssetKey& key, const std::string& path);

private:
    void refresh();

    Document& document_;
    const PinWatcher& pins_;
    QTreeWidget* table_;
    QLabel* none_;
    Problems problems_;
};

}  // namespace foe
