#pragma once

#include "look/widgets.h"
#include "world/resident.h"

class QButtonGroup;
class QCheckBox;
class QStackedLayout;

namespace foe {

class NumberBox;
class Picker;

enum class SandboxTool : std::uint8_t { Walk, Attack, Noise, Order, Add };

/// What a click in the sandbox does, and the buttons that act without one.
class SandboxTools : public Card {
    Q_OBJECT

public:
    SandboxTools();

    SandboxTool tool() const;
    void setTool(SandboxTool tool);
    /// In metres: how far a noise carries, and an order that is shouted, or else 0.
    double loudness() const;
    double orderLoudness() const;
    bool isPlayerSturdy() const;
    Picker* arena() const { return arena_; }
    Picker* archetype() const { return archetype_; }
    void setRespawnable(bool isAnyGone);

signals:
    void changed();
    void ordered(foe::OrderKind kind);
    void echoRequested();
    void signalled(const QString& name);
    void despawnRequested();
    void respawnRequested();
    void reloadRequested();

private:
    QWidget* makeOrderPage();
    QLayout* makeLifeButtons();

    Picker* arena_;
    Picker* archetype_;
    QButtonGroup* tools_;
    QStackedLayout* pages_;
    NumberBox* loudness_;
    QCheckBox* shouts_;
    QCheckBox* isSturdy_;
    QPushButton* respawn_ = nullptr;
};

}  // namespace foe
