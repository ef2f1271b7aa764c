#pragma once

#include <QWidget>

#include "arena/arena_editor.h"

class QLabel;
class QPushButton;
class QStackedLayout;

namespace foe {

class AssetActions;
class FieldCard;
class NumberBox;
class ToolPanel;

/// Where a designer paints an arena, places props on it, bakes it and checks its combat areas. It
/// shows the document's selection.
class ArenaWorkspace : public QWidget {
    Q_OBJECT

public:
    ArenaWorkspace(Document& document, AssetActions& actions);

    /// Selects the prop at a path, if there is one.
    void goToField(const std::string& path);

signals:
    void sandboxRequested(const AssetKey& arena);
    void importRequested();
    void scanRequested();
    /// `area` may be empty.
    void simulateRequested(const std::string& arena, const std::string& area);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeArenaList(AssetActions& actions);
    QLayout* makeTools();
    QWidget* makeStaleNotice();
    QWidget* makeSizeCard();
    void refresh();
    void showAdvice(const QString& title, const QString& advice);

    Document& document_;
    ArenaCanvas* canvas_;
    ArenaEditor* editor_;
    FieldCard* field_;
    ToolPanel* tools_;
    QStackedLayout* pages_;
    QWidget* stale_ = nullptr;
    /// Columns, rows and the tile's size.
    std::array<NumberBox*, 3> sizes_{};
};

}  // namespace foe
