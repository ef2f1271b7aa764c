#pragma once

#include <set>

#include <QTimer>
#include <QWidget>

#include "sandbox/sandbox.h"

class QLabel;
class QStackedLayout;

namespace foe {

class Document;
class SandboxTools;
class WorldPage;

/// Runs the agents of any arena, around a player that the designer walks about. It follows edits of
/// the project as it plays, and plays on while another workspace is in front.
class SandboxWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit SandboxWorkspace(Document& document);

    /// An arena; or for an archetype or a tree, one that has it, or else the means to add it.
    void tryOut(const AssetKey& key);
    /// Null until it has been shown, and while its arena has errors.
    const Sandbox* sandbox() const { return sandbox_.get(); }
    WorldPage* page() const { return page_; }

signals:
    void debugRequested(const foe::LogPtr& log, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectTools();
    void offerChoices();
    PackPtr buildPack() const;
    void restart();
    void followProject();
    void advance(double ticks);
    void click(const Vec3& place, UnitId unit, Qt::KeyboardModifiers modifiers);
    void giveOrder(Order order);
    void tellOutcome(std::optional<OrderOutcome> outcome);
    /// Does something to the sandbox, if there is one, and shows the result or the failure.
    void act(const std::function<void(Sandbox&)>& deed);
    void refresh();

    Document& document_;
    SandboxTools* tools_;
    WorldPage* page_;
    QStackedLayout* pages_;
    QLabel* time_;
    std::unique_ptr<Sandbox> sandbox_;
    /// The archetypes of the agents that were added by hand.
    std::set<std::string> added_;
    std::uint64_t listed_ = 0;
    double owed_ = 0;
    QTimer afterEdits_;
};

}  // namespace foe
