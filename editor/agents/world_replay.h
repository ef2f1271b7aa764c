#pragma once

#include "agents/world_page.h"
#include "log/log_source.h"

class QLabel;
class QPushButton;
class QSlider;

namespace foe {

class Picker;

/// Plays back the worlds of a log, or follows one as a game records it.
class WorldReplay : public WorldPage {
    Q_OBJECT

public:
    WorldReplay();

    /// Null for none. With `isLive`, it starts by following the newest world.
    void setLog(LogPtr log, bool isLive);
    /// Takes in what a recording has added.
    void grow();
    bool hasWorlds() const { return !worlds_.empty(); }

signals:
    void decisionWanted(std::uint64_t number);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void chooseWorld(std::size_t position);
    /// As the user's own choice, which ends following.
    void goTo(double tick);
    void seek(double tick);
    void loadHistory(Tick tick);
    void askWhy();
    void guarded(const std::function<void()>& read);

    LogPtr log_;
    std::vector<WorldSummary> worlds_;
    std::size_t world_ = 0;
    double tick_ = 0;
    /// What has been read: a stretch of the reel, and of the history the ticks from one to another.
    Reel reel_;
    std::pair<Tick, Tick> listed_{0, -1};
    std::uint64_t decision_ = 0;
    Picker* picker_;
    QSlider* slider_;
    QLabel* time_;
    QPushButton* follow_;
    QPushButton* why_;
};

}  // namespace foe
