#include "curves/scalar_list.h"

#include <QBoxLayout>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include "document/document.h"
#include "look/sparkline.h"
#include "look/theme.h"

namespace foe {
namespace {

constexpr int kPathRole = Qt::UserRole;

}  // namespace

class ScalarList::Rows final : public QStyledItemDelegate {
public:
    explicit Rows(ScalarList& owner) : QStyledItemDelegate(&owner), owner_(owner) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {200, 22};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto one = std::ranges::find(
            owner_.scalars_, index.data(kPathRole).toString().toStdString(), &ProfileScalar::path);
        QFont font = option.font;
        const QRect row = option.rect;
        if (one == owner_.scalars_.end()) {
            font.setPixelSize(11);
            font.setWeight(QFont::DemiBold);
            painter->setFont(font);
            painter->setPen(theme().muted);
            painter->drawText(row.adjusted(0, 0, 0, -2), Qt::AlignBottom, index.data().toString());
            return;
        }
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(isChosen ? theme().selection : theme().raised);
        if (isChosen || option.state.testFlag(QStyle::State_MouseOver))
            painter->drawRoundedRect(row, 4, 4);

        constexpr int kValueWidth = 48;
        constexpr int kSparkWidth = 34;
        const double intelligence = owner_.document().intelligence();
        const double value = one->scalar.at(intelligence);
        const QRect spark(row.right() - kValueWidth - kSparkWidth - 4, row.top() + 5, kSparkWidth,
                          row.height() - 10);
        const bool isFed = one->whyUnfed.empty();
        if (isFed)
            paintSparkline(*painter, spark, one->scalar,
                           one->isOwn ? termColour(one->term()) : theme().faint, intelligence);
        painter->setFont(font);
        painter->setPen(!isFed                   ? theme().faint
                        : one->isOwn || isChosen ? theme().text
                                                 : theme().muted);
        painter->drawText(row.adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                          option.fontMetrics.elidedText(qt(one->label), Qt::ElideRight,
                                                        spark.left() - row.left() - 10));
        const bool isOdd = std::abs(value) >= 100 || (value != 0 && std::abs(value) < 0.005);
        painter->drawText(
            row.adjusted(0, 0, -4, 0), Qt::AlignVCenter | Qt::AlignRight,
            isFed ? QString::number(value, isOdd ? 'g' : 'f', isOdd ? 3 : 2) : "no input");
    }

private:
    ScalarList& owner_;
};

ScalarList::ScalarList(Document& document)
    : ProfileCard(document, "Weights"), list_(makeTable("scalarList")) {
    setFixedWidth(262);
    body()->setContentsMargins(12, 12, 4, 6);
    list_->setItemDelegate(new Rows(*this));
    list_->setMouseTracking(true);
    list_->setVerticalScrollMode(QTreeWidget::ScrollPerPixel);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    body()->addWidget(list_, 1);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const std::string path =
            item != nullptr ? item->data(0, kPathRole).toString().toStdString() : "";
        if (path.empty()) return;
        chosen_ = path;
        emit chosen(path);
    });
    ScalarList::refresh();
}

void ScalarList::refresh() {
    std::vector<ProfileScalar> now = scalarsOf(document().project(), key().id);
    const bool hasSameRows =
        std::ranges::equal(now, scalars_, {}, &ProfileScalar::path, &ProfileScalar::path);
    scalars_ = std::move(now);
    ScalarList::followIntelligence();
    if (hasSameRows) return;
    const QSignalBlocker blocker(list_);
    list_->clear();
    std::string group;
    for (const ProfileScalar& one : scalars_) {
        if (std::exchange(group, one.group) != one.group)
            (new QTreeWidgetItem(list_, {qt(group)}))->setFlags(Qt::NoItemFlags);
        auto* item = new QTreeWidgetItem(list_, {qt(one.label)});
        item->setData(0, kPathRole, qt(one.path));
        item->setToolTip(0, tipOf(qt(one.label + ". " +
                                     (one.whyUnfed.empty() ? one.field->help : one.whyUnfed))));
    }
    choose(chosen_);
}

void ScalarList::followIntelligence() {
    setHeading("Weights", QString("at %1").arg(document().intelligence(), 0, 'f', 2));
    list_->viewport()->update();
}

void ScalarList::choose(const std::string& path) {
    chosen_ = path;
    const QSignalBlocker blocker(list_);
    for (int i = 0; i < list_->topLevelItemCount() && !path.empty(); ++i) {
        if (list_->topLevelItem(i)->data(0, kPathRole) == qt(path))
            list_->setCurrentItem(list_->topLevelItem(i));
    }
}

}  // namespace foe
