#pragma once

#include <QDoubleSpinBox>

namespace foe {

/// A box for a number. It shows the shortest form, takes a point or a comma whatever the locale,
/// and steps with the arrow keys. The wheel turns it only while it has the focus.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(double min, double max, bool whole);

    /// Lets numbers outside the range be typed, for a field whose validation explains the range.
    /// Stepping still stops at its ends.
    void allowAnyNumber();

    void setLimits(double min, double max);
    /// Shows 0.3 as 30%, and takes 30 for it.
    void setPercent(bool percent);

    /// Shows a value without signalling, and without disturbing text that already means it.
    void display(double number);

    void stepBy(int steps) override;

protected:
    QString textFromValue(double number) const override;
    double valueFromText(const QString& typed) const override;
    QValidator::State validate(QString& typed, int& position) const override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    double min_;
    double max_;
    bool whole_;
    bool percent_ = false;
};

}  // namespace foe
