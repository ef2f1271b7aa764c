#pragma once

#include "plot/intelligence_plot.h"
#include "project/profile_scalars.h"

namespace foe {

/// A profile's weights over intelligence, each labelled with its value at the previewed one.
class WeightsPlot : public IntelligencePlot {
    Q_OBJECT

public:
    WeightsPlot();

    void setScalars(std::vector<ProfileScalar> scalars);
    /// Makes one scalar stand out, by its path in the profile, with what it inherits dashed. Any
    /// other path shows all alike.
    void highlight(const std::string& path);

signals:
    /// A weight's line or label was clicked.
    void picked(const std::string& path);

protected:
    void draw() override;

private:
    void addLabels(std::vector<const ProfileScalar*> shown);

    std::vector<ProfileScalar> scalars_;
    std::string highlighted_;
};

}  // namespace foe
