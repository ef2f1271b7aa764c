#pragma once

#include <vector>

#include <QLayout>

namespace foe {

/// Sets widgets side by side like words, and wraps them. One that is wider than a line is cut to
/// it.
class FlowLayout final : public QLayout {
public:
    explicit FlowLayout(QWidget* owner, int gap = 5);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { items_.push_back(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, lineHeight()}; }
    void setGeometry(const QRect& box) override;

private:
    int lineHeight() const;
    std::vector<QRect> placesWithin(int width) const;

    std::vector<QLayoutItem*> items_;
};

}  // namespace foe
