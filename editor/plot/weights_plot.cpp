#include "plot/weights_plot.h"

#include <qcustomplot.h>

#include "assets/assets.h"
#include "assets/path.h"
#include "brain/terms.h"
#include "log/narration.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

constexpr int kSamples = 200;
constexpr int kLabelMargin = 168;

bool isZero(const Scalar& scalar) {
    return std::ranges::all_of(scalar.keys, [](const Scalar::Key& key) { return key.value == 0; });
}

void collectScalars(const Type& type, const void* object, const std::string& path,
                    std::map<std::string, Scalar>& found) {
    if (type.kind == FieldKind::Scalar) found[path] = *static_cast<const Scalar*>(object);
    for (const Field& field : type.fields)
        collectScalars(field.type, field.in(object), childPath(path, field.key), found);
    if (!type.element) return;
    type.container->each(object, [&](const std::string& key, const void* element) {
        collectScalars(*type.element, element, childPath(path, key), found);
    });
}

std::map<std::string, Scalar> scalarsOf(const Profile& profile) {
    std::map<std::string, Scalar> found;
    collectScalars(*infoOf(AssetKind::Profile).type, &profile, {}, found);
    return found;
}

void styleAxis(QCPAxis& axis, const QFont& font) {
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme().muted);
    axis.setTickLabelFont(font);
    axis.setLabelColor(theme().muted);
    axis.setLabelFont(font);
    axis.grid()->setPen(QPen(theme().raised));
    axis.grid()->setZeroLinePen(QPen(theme().faint));
}

}  // namespace

WeightsPlot::WeightsPlot() : plot_(new QCustomPlot) {
    setObjectName("weightsPlot");
    setMinimumSize(300, 200);
    makeColumn(this)->addWidget(plot_);
    plot_->setLocale(QLocale::c());
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->xAxis->setRange(0, 1);
    plot_->xAxis->setLabel("Intelligence");
    plot_->xAxis->grid()->setVisible(false);
    plot_->axisRect()->setAutoMargins(QCP::msLeft | QCP::msBottom);
    plot_->axisRect()->setMargins({0, 10, kLabelMargin, 0});
    const auto pick = [this](QObject* clicked) {
        if (!clicked->objectName().isEmpty()) emit picked(clicked->objectName().toStdString());
    };
    // Queued, since picking redraws, which deletes the thing that was clicked.
    const auto later = [this, pick](QObject* clicked) {
        QMetaObject::invokeMethod(
            clicked, [pick, clicked] { pick(clicked); }, Qt::QueuedConnection);
    };
    connect(plot_, &QCustomPlot::plottableClick, this, later);
    connect(plot_, &QCustomPlot::itemClick, this, later);
}

void WeightsPlot::setProfile(const Profile& profile, const std::optional<Profile>& base) {
    lines_.clear();
    const Type& type = *infoOf(AssetKind::Profile).type;
    const std::map<std::string, Scalar> inherited =
        base ? scalarsOf(*base) : std::map<std::string, Scalar>();
    const std::map<std::string, Scalar> usual = scalarsOf({});
    for (const auto& [path, scalar] : scalarsOf(profile)) {
        const std::string term = path.substr(path.find('.') + 1);
        const auto builtIn = std::ranges::find(builtInTerms(), term, &Term::key);
        const bool isBuiltIn = builtIn != builtInTerms().end();
        const bool isTerm = isBuiltIn || term.starts_with("tags.");
        // Those that seldom have anything to weigh would crowd the plot, until they are changed.
        const bool isMinor =
            isBuiltIn &&
            (builtIn->ofPlace != nullptr || term == "friendly_fire" || builtIn->gate != nullptr) &&
            scalar == usual.at(path);
        lines_.push_back({path, term, isTerm ? termLabel(term) : fieldAt(type, path)->label,
                          isTerm && !isMinor && !isZero(scalar), scalar});
        if (inherited.contains(path)) lines_.back().base = inherited.at(path);
    }
    redraw();
}

void WeightsPlot::setIntelligence(double intelligence) {
    intelligence_ = intelligence;
    redraw();
}

void WeightsPlot::highlight(const std::string& path) {
    if (std::exchange(highlighted_, path) != path) redraw();
}

std::optional<double> WeightsPlot::plotted(const std::string& path, double intelligence) const {
    for (int i = 0; i < plot_->graphCount(); ++i) {
        const QCPGraph& graph = *plot_->graph(i);
        if (graph.objectName() == qt(path))
            return graph.data()->findBegin(intelligence, false)->value;
    }
    return std::nullopt;
}

void WeightsPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) redraw();
}

void WeightsPlot::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void WeightsPlot::addGraph(const Scalar& scalar, const QPen& pen, const std::string& path) {
    QCPGraph* graph = plot_->addGraph();
    graph->setObjectName(qt(path));
    graph->setPen(pen);
    graph->setAdaptiveSampling(false);
    for (int i = 0; i <= kSamples; ++i) {
        const double x = static_cast<double>(i) / kSamples;
        graph->addData(x, scalar.at(x));
    }
}

void WeightsPlot::redraw() {
    plot_->clearGraphs();
    plot_->clearItems();
    plot_->setBackground(theme().panel);
    QFont small = font();
    small.setPixelSize(11);
    styleAxis(*plot_->xAxis, small);
    styleAxis(*plot_->yAxis, small);

    const auto chosen = std::ranges::find(lines_, highlighted_, &Line::path);
    std::vector<const Line*> shown;
    for (const Line& line : lines_) {
        if (!line.alwaysShown || line.path == highlighted_) continue;
        QColor colour = termColour(line.term);
        if (chosen != lines_.end()) colour.setAlphaF(0.4F);
        addGraph(line.scalar, QPen(colour, 1.8), line.path);
        shown.push_back(&line);
    }
    if (chosen != lines_.end()) {
        const QColor colour = termColour(chosen->term);
        if (chosen->base && *chosen->base != chosen->scalar) {
            addGraph(*chosen->base, QPen(colour, 1.2, Qt::DashLine), {});
        }
        addGraph(chosen->scalar, QPen(colour, 3), chosen->path);
        shown.push_back(&*chosen);
        if (chosen->scalar.shape != Scalar::Shape::Constant) {
            QCPGraph* keys = plot_->addGraph();
            keys->setLineStyle(QCPGraph::lsNone);
            keys->setScatterStyle({QCPScatterStyle::ssCircle, QPen(colour, 2), theme().panel, 9});
            for (const Scalar::Key& key : chosen->scalar.keys)
                keys->addData(key.intelligence, key.value);
        }
    }

    plot_->yAxis->setRange(0, 0.1);
    for (int i = 0; i < plot_->graphCount(); ++i) plot_->graph(i)->rescaleValueAxis(true);
    plot_->yAxis->scaleRange(1.12);
    plot_->xAxis->setRange(-0.015, 1.015);

    auto* marker = new QCPItemStraightLine(plot_);
    marker->setPen(QPen(theme().muted, 1.5, Qt::DotLine));
    marker->point1->setCoords(intelligence_, 0);
    marker->point2->setCoords(intelligence_, 1);
    addLabels(std::move(shown));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

// Each label stands level with the end of its line, unless that would overlap its neighbour.
void WeightsPlot::addLabels(std::vector<const Line*> shown) {
    std::ranges::stable_sort(shown, std::greater<>(),
                             [](const Line* line) { return line->scalar.at(1); });
    const QCPRange range = plot_->yAxis->range();
    const double gap = range.size() * (fontMetrics().height() + 1) / std::max(height() - 50, 50);
    std::vector<double> levels;
    levels.reserve(shown.size());
    for (const Line* line : shown) {
        levels.push_back(
            std::min(line->scalar.at(1), levels.empty() ? range.upper : levels.back() - gap));
    }
    double floor = range.lower;
    for (std::size_t i = shown.size(); i-- > 0;) {
        const Line& line = *shown[i];
        const double level = std::max(levels[i], floor);
        floor = level + gap;

        QFont labelFont = font();
        labelFont.setPixelSize(12);
        labelFont.setBold(line.path == highlighted_);
        auto* label = new QCPItemText(plot_);
        label->setObjectName(qt(line.path));
        label->setClipToAxisRect(false);
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        label->setPadding({8, 0, 0, 0});
        label->position->setCoords(1.015, level);
        label->setFont(labelFont);
        label->setColor(termColour(line.term));
        label->setText(qt(line.label) +
                       QString("  %1").arg(line.scalar.at(intelligence_), 0, 'f', 2));
    }
}

}  // namespace foe
