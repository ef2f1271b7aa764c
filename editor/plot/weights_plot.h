#pragma once

#include <string>
#include <vector>

#include <QWidget>

#include "assets/profile.h"

class QCustomPlot;

namespace foe {

/// A profile's weights over intelligence, each labelled with its value at the previewed one.
class WeightsPlot : public QWidget {
    Q_OBJECT

public:
    WeightsPlot();

    /// `base` is what the profile inherits; the highlighted weight shows it as a dashed line.
    void setProfile(const Profile& profile, const std::optional<Profile>& base);
    void setIntelligence(double intelligence);
    /// Makes one weight stand out, by its path in the profile. Any other path shows all alike.
    void highlight(const std::string& path);

    /// The plotted value of a weight at an intelligence, read back from the graph; nothing if that
    /// weight has no line.
    std::optional<double> plotted(const std::string& path, double intelligence) const;

signals:
    /// A weight's line or label was clicked.
    void picked(const std::string& path);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Line {
        std::string path;
        /// The path within its section, which for a weight is its term's name.
        std::string term;
        std::string label;
        /// A weight that is in use. Any other scalar shows only while it is highlighted.
        bool alwaysShown = false;
        Scalar scalar;
        std::optional<Scalar> base;
    };

    void redraw();
    void addGraph(const Scalar& scalar, const QPen& pen, const std::string& path);
    void addLabels(std::vector<const Line*> shown);

    QCustomPlot* plot_;
    std::vector<Line> lines_;
    std::string highlighted_;
    double intelligence_ = 0.5;
};

}  // namespace foe
