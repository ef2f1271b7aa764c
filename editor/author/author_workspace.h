#pragma once

#include <array>

#include <QWidget>

#include "assets/assets.h"
#include "author/profile_pages.h"
#include "base/problem.h"
#include "log/reel.h"

class QAction;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace foe {

class Card;
class Document;
class FieldsPage;
class ArchetypePage;
class Picker;
class TreePage;

/// The selected asset: a heading, and under it a form or, for a profile, one of three pages.
class AuthorWorkspace : public QWidget {
    Q_OBJECT

public:
    AuthorWorkspace(Document& document, QAction* duplicate);

    /// Shows the selected asset's form, with the focus on a field.
    void goToField(const std::string& path);
    /// Lights up the active states of any state tree that it shows.
    void showLive(const Instant& instant);

signals:
    /// The designer wants to see this profile, unit, arena or encounter in a fight.
    void simulateRequested(const AssetKey& key);
    /// Or this state tree or archetype in the sandbox.
    void sandboxRequested(const AssetKey& key);
    /// Or this arena or registry in its own workspace.
    void toolRequested(const AssetKey& key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class View : std::uint8_t { Design, Overview, Fields };
    /// All that decides which page there is.
    struct Subject {
        std::optional<AssetKey> key;
        View view = View::Fields;
        bool isReadable = false;
        bool isEditable = false;
        bool hasMaps = false;
        Problems damage;
        /// The hash of its file, if that has a git conflict.
        std::optional<std::uint64_t> conflict;

        bool operator==(const Subject&) const = default;
    };

    Card* makeHeader(QAction* duplicate);
    Subject subject() const;
    QWidget* makePage(const Subject& shown);
    void refresh();
    void refreshHeader(const Subject& shown);

    Document& document_;
    View view_ = View::Design;
    DesignMemory memory_;
    std::optional<Subject> shown_;
    std::optional<Instant> live_;
    QVBoxLayout* body_;
    FieldsPage* fields_ = nullptr;
    TreePage* tree_ = nullptr;
    ArchetypePage* archetype_ = nullptr;
    Card* header_ = nullptr;
    QLabel* title_ = nullptr;
    QLabel* subtitle_ = nullptr;
    Picker* sections_ = nullptr;
    std::array<QPushButton*, 3> views_{};
    QPushButton* customise_ = nullptr;
    QPushButton* tool_ = nullptr;
    QPushButton* simulate_ = nullptr;
    QPushButton* sandbox_ = nullptr;
};

}  // namespace foe
