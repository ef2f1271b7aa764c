#pragma once

#include <QWidget>

#include "log/reel.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace foe {

class AssetForm;
class Card;
class Document;
class TreeDiagram;

/// The selected state tree as a diagram, beside the form of the state that is chosen in it.
class TreePage : public QWidget {
public:
    explicit TreePage(Document& document);

    /// Chooses the state that a field belongs to, and gives the field the focus.
    void goToField(const std::string& path);
    /// Lights up the states that the agents of a sandbox or a game are in.
    void showLive(const Instant& instant);

private:
    const StateTree& tree() const;
    Card* makeDiagramCard();
    Card* makeFormCard();
    void refresh();
    void choose(Index state);
    void showForm();
    void add(Index parent);
    /// One undo step. It gives the state to choose afterwards.
    void edit(const QString& title, const std::function<Index(StateTree&)>& change);

    Document& document_;
    AssetKey key_;
    Index chosen_ = kNoIndex;
    TreeDiagram* diagram_;
    QLabel* advice_ = nullptr;
    QPushButton* addWithin_ = nullptr;
    std::array<QToolButton*, 3> stateButtons_{};
    Card* formCard_ = nullptr;
    QWidget* names_ = nullptr;
    QLineEdit* name_ = nullptr;
    QLineEdit* id_ = nullptr;
    QLabel* trouble_ = nullptr;
    QLabel* help_ = nullptr;
    QScrollArea* scroller_ = nullptr;
    QVBoxLayout* formColumn_ = nullptr;
    AssetForm* form_ = nullptr;
};

}  // namespace foe
