#include "curves/curve_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "assets/value_io.h"
#include "document/document.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/sparkline.h"
#include "look/theme.h"
#include "plot/curve_plot.h"

namespace foe {
namespace {

QIcon iconFor(const Scalar& shape) {
    QPixmap picture(64, 64);
    picture.setDevicePixelRatio(4);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintSparkline(painter, {1, 3, 14, 10}, shape, theme().accent, -1);
    painter.end();
    return picture;
}

}  // namespace

CurveCard::CurveCard(Document& document) : ProfileCard(document, "Curve"), plot_(new CurvePlot) {
    setObjectName("curveCard");
    addShapeButtons();
    body()->addWidget(plot_, 1);
    addKeyControls();
    addHelpLine();
    connectPlot();
    CurveCard::followIntelligence();
    CurveCard::refresh();
}

void CurveCard::addShapeButtons() {
    header()->setSpacing(4);
    reset_ = makeIconButton("reset", "Reset to the inherited value", "resetScalar");
    connect(reset_, &QToolButton::clicked, this, [this] { document().setOnce(key(), path(), {}); });
    header()->addWidget(reset_);
    constexpr std::array kLabels{"Constant", "Range", "Curve"};
    constexpr std::array kShapes{Scalar::Shape::Constant, Scalar::Shape::Range,
                                 Scalar::Shape::Smooth};
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
        shapes_[i] = makeToggle(kLabels[i], qPrintable(QString("shape") + kLabels[i]));
        header()->addWidget(shapes_[i]);
        connect(shapes_[i], &QPushButton::clicked, this, [this, shape = kShapes[i]] {
            const bool isSoAlready = shape == Scalar::Shape::Smooth ? edited_.scalar.isCurve()
                                                                    : shape == edited_.scalar.shape;
            if (!isSoAlready) changeOnce({reshaped(edited_.scalar, shape)});
            showControls();
        });
    }
    presets_ = makeButton("Presets ▾", "presets");
    auto* menu = new QMenu(presets_);
    for (const CurvePreset& preset : curvePresets()) {
        menu->addAction(iconFor(preset.shape), preset.label, this,
                        [this, &preset] {
                            changeOnce({withPreset(edited_.scalar, preset, edited_.field->type.min,
                                                   edited_.field->type.max)});
                        })
            ->setObjectName(preset.label);
    }
    presets_->setMenu(menu);
    header()->addWidget(presets_);
}

void CurveCard::addKeyControls() {
    QToolButton* previous = makeIconButton("left", "The key before (Page Up)", "previousKey");
    QToolButton* next = makeIconButton("right", "The next key (Page Down)", "nextKey");
    QToolButton* add = makeIconButton("add", "Add a key, or double-click the plot", "addCurveKey");
    removeKey_ = makeIconButton("remove", "Remove this key (Delete)", "removeCurveKey");
    keyName_ = makeLabel({}, TextRole::Muted);
    at_ = new NumberBox(0, 1, false);
    at_->setObjectName("keyAt");
    // Half-typed, 0.75 is 0, which would send the key past its neighbours.
    at_->setKeyboardTracking(false);
    value_ = new NumberBox(0, 1, false);
    value_->setObjectName("keyValue");
    joins_ = new Picker("joins");
    joins_->offer({{"steps", "Steps"}, {"lines", "Lines"}, {"smooth", "Smooth"}});
    joins_->setFixedWidth(90);
    tip_ = makeLabel({}, TextRole::Muted);
    tip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tip_->setProperty("small", true);
    forKeys_ = {previous, keyName_, next, makeLabel("at", TextRole::Muted), at_};
    forCurves_ = {joins_, add, removeKey_};
    QHBoxLayout* row = makeRow(nullptr, 5);
    for (QWidget* control : forKeys_) row->addWidget(control);
    row->addWidget(makeLabel("value", TextRole::Muted));
    row->addWidget(value_);
    for (QWidget* control : forCurves_) row->addWidget(control);
    row->addWidget(tip_, 1);
    body()->addLayout(row);
    for (QToolButton* button : {previous, next, add, removeKey_})
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (NumberBox* box : {at_, value_}) {
        box->setFixedWidth(58);
        document().watchInput(box);
    }

    const auto count = [this] { return edited_.scalar.keys.size(); };
    connect(previous, &QToolButton::clicked, this,
            [this, count] { chooseKey((key_ + count() - 1) % count()); });
    connect(next, &QToolButton::clicked, this, [this, count] { chooseKey((key_ + 1) % count()); });
    connect(add, &QToolButton::clicked, this, [this] { addKey(widestGapIn(edited_.scalar)); });
    connect(removeKey_, &QToolButton::clicked, plot_, &CurvePlot::keyRemoved);
    connect(at_, &NumberBox::valueChanged, this,
            [this](double at) { moveKey({at, edited_.scalar.keys[key_].value}); });
    connect(value_, &NumberBox::valueChanged, this,
            [this](double value) { moveKey({edited_.scalar.keys[key_].intelligence, value}); });
    connect(joins_, &Picker::activated, this, [this](int index) {
        changeOnce({reshaped(edited_.scalar, static_cast<Scalar::Shape>(
                                                 static_cast<int>(Scalar::Shape::Steps) + index)),
                    key_});
    });
}

void CurveCard::addHelpLine() {
    help_ = makeParagraph();
    help_->setObjectName("curveHelp");
    help_->setProperty("small", true);
    help_->setFixedHeight(29);
    gateLabel_ = makeLabel("On from", TextRole::Muted);
    gate_ = new NumberBox(0, 1, false);
    gate_->setObjectName("gate");
    gate_->setFixedWidth(58);
    gate_->setToolTip("Below this intelligence, the weight is off");
    document().watchInput(gate_);
    connect(gate_, &NumberBox::valueChanged, this, [this](double from) {
        if (isEditable() && !edited_.gate.empty())
            document().setField(key(), "gates." + edited_.gate, from);
    });
    QHBoxLayout* row = makeRow(nullptr, 6);
    row->addWidget(help_, 1);
    row->addWidget(gateLabel_);
    row->addWidget(gate_);
    body()->addLayout(row);
}

void CurveCard::connectPlot() {
    document().watchInput(plot_);
    connect(plot_, &CurvePlot::gestureTurned, this, [this] {
        document().endGesture();
        if (isCurrent()) beforeDrag_ = *document().project().folder().body(key());
    });
    connect(plot_, &CurvePlot::dragCancelled, this, [this] {
        if (isEditable()) document().setFields(key(), path(), beforeDrag_);
    });
    connect(plot_, &CurvePlot::keyChosen, this, &CurveCard::chooseKey);
    connect(plot_, &CurvePlot::keyMoved, this, &CurveCard::moveKey);
    connect(plot_, &CurvePlot::keyAdded, this, &CurveCard::addKey);
    connect(plot_, &CurvePlot::keyRemoved, this,
            [this] { changeOnce(withKeyRemoved(edited_.scalar, key_)); });
    connect(plot_, &CurvePlot::otherPicked, this, &CurveCard::showScalar);
}

void CurveCard::showScalar(const std::string& wanted) {
    if (wanted == path()) return;
    edited_.path = wanted;
    key_ = 0;
    refresh();
    emit shown(path());
}

void CurveCard::chooseKey(std::size_t chosen) {
    document().endGesture();
    key_ = chosen;
    refresh();
}

void CurveCard::moveKey(Scalar::Key place) {
    change(withKeyPlaced(edited_.scalar, key_, place, edited_.field->type.min,
                         edited_.field->type.max));
}

void CurveCard::addKey(Scalar::Key place) {
    place.value = std::clamp(place.value, edited_.field->type.min, edited_.field->type.max);
    changeOnce(withKeyAt(edited_.scalar, place));
}

void CurveCard::change(const KeyedScalar& changed) {
    if (!isEditable() || changed.scalar == edited_.scalar) return;
    key_ = changed.key;
    document().setField(key(), std::string(path()), toValue(changed.scalar));
}

void CurveCard::changeOnce(const KeyedScalar& changed) {
    document().endGesture();
    change(changed);
    document().endGesture();
}

void CurveCard::followIntelligence() {
    plot_->setIntelligence(document().intelligence());
}

void CurveCard::refresh() {
    const std::vector<ProfileScalar> all = scalarsOf(document().project(), key().id);
    const auto found = std::ranges::find(all, path(), &ProfileScalar::path);
    edited_ = found != all.end() ? *found : all.front();
    key_ = std::min(key_, edited_.scalar.keys.size() - 1);
    const std::vector<ProfileGate> gates = gatesOf(assets(), profile());
    const auto gate = std::ranges::find(gates, edited_.gate, &ProfileGate::key);
    if (gate != gates.end()) gate_->display(gate->from);
    gate_->setVisible(gate != gates.end());
    gateLabel_->setVisible(gate != gates.end());
    plot_->setScene({edited_, key_, companionsOf(edited_, all), gates, isEditable()});
    showControls();
    if (found == all.end()) emit shown(path());
}

void CurveCard::showControls() {
    const Scalar& scalar = edited_.scalar;
    const bool editable = isEditable();
    const bool isConstant = scalar.shape == Scalar::Shape::Constant;
    setHeading(qt(edited_.label), edited_.isOwn || !editable ? "" : " inherited");
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
        shapes_[i]->setChecked(
            std::min(static_cast<std::size_t>(scalar.shape), shapes_.size() - 1) == i);
        shapes_[i]->setEnabled(editable);
    }
    reset_->setVisible(editable && edited_.isOwn && edited_.inherited);
    for (QWidget* control : forKeys_) control->setVisible(!isConstant);
    for (QWidget* control : forCurves_) control->setVisible(scalar.isCurve() && editable);
    for (QWidget* control : std::initializer_list<QWidget*>{presets_, value_, gate_})
        control->setEnabled(editable);
    at_->setEnabled(editable && scalar.isCurve());
    removeKey_->setEnabled(scalar.keys.size() > 1);
    keyName_->setText(QString("Key %1 of %2").arg(key_ + 1).arg(scalar.keys.size()));
    at_->display(scalar.keys[key_].intelligence);
    value_->setLimits(edited_.field->type.min, edited_.field->type.max);
    value_->display(scalar.keys[key_].value);
    if (scalar.isCurve())
        joins_->setCurrentIndex(static_cast<int>(scalar.shape) -
                                static_cast<int>(Scalar::Shape::Steps));
    const char* tip = isConstant ? " Drag the line, or double-click to add a key."
                                 : " Double-click to add a key.";
    tip_->setText(editable && !scalar.isCurve() ? tip : "");
    const Problems problems = problemsAt(path());
    help_->setText(qt(problems.empty() ? edited_.field->help : problems.front().message));
    setRole(help_, problems.empty() ? TextRole::Muted : TextRole::Error);
}

}  // namespace foe
