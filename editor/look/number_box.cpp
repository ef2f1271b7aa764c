#include "look/number_box.h"

#include <algorithm>
#include <cmath>

#include <QRegularExpression>
#include <QWheelEvent>

#include "base/limits.h"
#include "base/text.h"
#include "look/widgets.h"

namespace foe {
namespace {

std::optional<double> parse(QString typed, bool percent) {
    const std::optional<double> number =
        parseNumber(typed.replace(',', '.').remove('%').trimmed().toStdString());
    return number && percent ? *number / 100 : number;
}

}  // namespace

NumberBox::NumberBox(double min, double max, bool whole) : min_(min), max_(max), whole_(whole) {
    // Enough for any typed value, and few enough that steps of 0.1 do not gather binary noise.
    setDecimals(12);
    setRange(min, max);
    setSingleStep(whole ? 1 : max - min <= 1 ? 0.05 : 0.1);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
    setFixedWidth(76);
}

void NumberBox::allowAnyNumber() {
    setRange(-limits::kMagnitude, limits::kMagnitude);
}

void NumberBox::setLimits(double min, double max) {
    if (min == min_ && max == max_) return;
    const QSignalBlocker blocker(this);
    min_ = min;
    max_ = max;
    setRange(min, max);
    setSingleStep(max - min <= 1 ? 0.05 : 0.1);
}

void NumberBox::setPercent(bool percent) {
    if (std::exchange(percent_, percent) == percent) return;
    const QSignalBlocker blocker(this);
    setSingleStep(percent ? 0.05 : 1);
    setValue(value());
}

void NumberBox::display(double number) {
    if (number == value()) return;
    const QSignalBlocker blocker(this);
    setValue(number);
}

void NumberBox::stepBy(int steps) {
    setValue(std::clamp(value() + steps * singleStep(), min_, max_));
    selectAll();
}

QString NumberBox::textFromValue(double number) const {
    return percent_ ? QString::number(number * 100, 'g', 12) + "%" : qt(numberText(number));
}

double NumberBox::valueFromText(const QString& typed) const {
    return parse(typed, percent_).value_or(value());
}

QValidator::State NumberBox::validate(QString& typed, int& /*position*/) const {
    static const QRegularExpression wholeForm(R"(^\s*-?\d*\s*$)");
    static const QRegularExpression anyForm(R"(^\s*-?\d*[.,]?\d*([eE][-+]?\d*)?\s*$)");
    if (!(whole_ ? wholeForm : anyForm)
             .match(percent_ ? QString(typed).remove('%') : typed)
             .hasMatch())
        return QValidator::Invalid;
    const std::optional<double> number = parse(typed, percent_);
    const bool fits = number && *number >= minimum() && *number <= maximum();
    return fits ? QValidator::Acceptable : QValidator::Intermediate;
}

// The click that gives it the focus would clear a selection made at once.
void NumberBox::focusInEvent(QFocusEvent* event) {
    QDoubleSpinBox::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason)
        QMetaObject::invokeMethod(this, &NumberBox::selectAll, Qt::QueuedConnection);
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QDoubleSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

}  // namespace foe
