#pragma once

#include "forms/profile_card.h"
#include "project/profile_scalars.h"
#include "project/scalar_edits.h"

namespace foe {

class CurvePlot;
class NumberBox;
class Picker;

/// The curve editor: one scalar of a profile, to be shaped by hand or by number.
class CurveCard : public ProfileCard {
    Q_OBJECT

public:
    explicit CurveCard(Document& document);

    /// If the profile has no scalar at that path, it shows its first.
    void showScalar(const std::string& wanted);
    const std::string& path() const { return edited_.path; }

signals:
    void shown(const std::string& path);

protected:
    void refresh() override;
    void followIntelligence() override;

private:
    void addShapeButtons();
    void addKeyControls();
    void addHelpLine();
    void connectPlot();
    void showControls();
    void chooseKey(std::size_t chosen);
    void moveKey(Scalar::Key place);
    void addKey(Scalar::Key place);
    /// As part of a gesture, or as an undo step of its own.
    void change(const KeyedScalar& changed);
    void changeOnce(const KeyedScalar& changed);

    ProfileScalar edited_;
    std::size_t key_ = 0;
    /// The profile's fields as the present drag began.
    Value beforeDrag_;
    CurvePlot* plot_;
    std::array<QPushButton*, 3> shapes_{};
    QPushButton* presets_ = nullptr;
    QToolButton* reset_ = nullptr;
    QLabel* keyName_ = nullptr;
    NumberBox* at_ = nullptr;
    NumberBox* value_ = nullptr;
    Picker* joins_ = nullptr;
    QToolButton* removeKey_ = nullptr;
    /// Shown for all but a constant, and for a curve alone.
    std::vector<QWidget*> forKeys_;
    std::vector<QWidget*> forCurves_;
    QLabel* tip_ = nullptr;
    QLabel* help_ = nullptr;
    QLabel* gateLabel_ = nullptr;
    NumberBox* gate_ = nullptr;
};

}  // namespace foe
