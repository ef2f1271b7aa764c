#pragma once

#include <QWidget>

#include "arena/arena_editor.h"

class QButtonGroup;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace foe {

class Picker;

/// The arena editor's tool for spawners, routes, jumps and ladders: its settings, its gestures, and
/// the form of what is selected.
class AgentTool : public QWidget {
    Q_OBJECT

public:
    AgentTool(Document& document, ArenaEditor& editor);

signals:
    void sandboxRequested();

private:
    /// In the order of its toggles.
    enum class Mode : std::uint8_t { Spawners, Routes, Jumps, Ladders };

    Mode mode() const;
    bool isInUse() const { return editor_.brush().tool == ArenaTool::Agents; }
    void press(const Vec3& point);
    void move(const Vec3& point);
    void release();
    void finishSpawner(Tile tile, const Vec3& toward);
    void finishRoutePoint(Tile tile);
    void finishLink(Tile from, Tile to);
    void removeSelected();
    void select(std::optional<AgentMark> mark);
    /// Keeps what is selected, unless the arena is another or has gained or lost one of its kind.
    void follow();
    std::size_t countOf(AgentMark::Kind kind) const;

    Document& document_;
    ArenaEditor& editor_;
    QButtonGroup* modes_;
    QLabel* help_;
    Picker* archetype_;
    QPushButton* done_;
    QPushButton* remove_;
    QVBoxLayout* form_ = nullptr;
    std::optional<AgentMark> selected_;
    /// When it was selected.
    std::string arena_;
    std::size_t count_ = 0;
};

}  // namespace foe
