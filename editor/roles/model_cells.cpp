#include "roles/model_cells.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

#include "document/document.h"
#include "field/field_painting.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "roles/model_pictures.h"
#include "roles/model_table.h"

namespace foe {
namespace {

constexpr int kModelRowHeight = 54;

void paintTwoLines(QPainter& painter, const QRect& box, const QString& first, const QString& second,
                   const QColor& secondColour, Qt::TextElideMode secondCut = Qt::ElideRight) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int middle = box.center().y();
    painter.setPen(theme().text);
    painter.drawText(box.x(), middle - 3, metrics.elidedText(first, Qt::ElideMiddle, box.width()));
    painter.setPen(secondColour);
    painter.drawText(box.x(), middle + metrics.ascent() + 1,
                     metrics.elidedText(second, secondCut, box.width()));
}

void paintTick(QPainter& painter, const QPoint& centre, bool isTicked) {
    static const QIcon tick = iconOf("tick");
    const QRect box(centre - QPoint(7, 7), QSize(15, 15));
    painter.setPen(isTicked ? theme().button : theme().faint);
    painter.setBrush(isTicked ? theme().button : theme().input);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (isTicked) tick.paint(&painter, box);
}

class ModelCells : public QStyledItemDelegate {
public:
    ModelCells(const Document& document, const ModelTable& table, ModelPictures& pictures,
               bool hasTicks)
        : document_(document), table_(table), pictures_(pictures), tickWidth_(hasTicks ? 28 : 0) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Model* model = table_.modelAt(index.row());
        if (model == nullptr) return;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().selection);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(option.font);
        paintCell(*painter, option.rect.adjusted(5, 3, -5, -3), index,
                  *table_.registryAt(index.row()), *model);
        painter->restore();
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const bool isClick =
            event->type() == QEvent::MouseButtonRelease && index.column() == ModelTable::Name &&
            static_cast<QMouseEvent*>(event)->position().x() < option.rect.x() + tickWidth_ + 4;
        const bool isSpace = event->type() == QEvent::KeyPress &&
                             static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        if (tickWidth_ == 0 || !(isClick || isSpace)) return false;
        const QModelIndex tick = index.siblingAtColumn(ModelTable::Name);
        return model->setData(
            tick, tick.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
            Qt::CheckStateRole);
    }

private:
    void paintCell(QPainter& painter, const QRect& box, const QModelIndex& index,
                   const Registry& registry, const Model& model) const {
        const QString text = index.data().toString();
        const bool isTroubled = model.gone || !model.failure.empty();
        if (index.column() == ModelTable::Name) {
            if (tickWidth_ > 0)
                paintTick(painter, {box.x() + 9, box.center().y()},
                          index.data(Qt::CheckStateRole) == Qt::Checked);
            pictures_.paint(painter,
                            QRect(box.x() + tickWidth_, box.y(), box.height(), box.height()),
                            registry, model);
            const QString role = index.siblingAtColumn(ModelTable::Role).data().toString();
            paintTwoLines(painter, box.adjusted(tickWidth_ + box.height() + 8, 0, 0, 0), text,
                          tickWidth_ > 0 ? qt(model.file) : role, theme().faint, Qt::ElideLeft);
        } else if (index.column() == ModelTable::Size) {
            pictures_.paintBesidePerson(painter, QRect(box.x(), box.y(), 64, box.height()),
                                        registry, model);
            painter.setPen(theme().muted);
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, text);
        } else if (index.column() == ModelTable::Role) {
            const std::map<std::string, CombatRole>& roles = document_.project().assets().roles;
            if (const auto role = roles.find(model.roleInEffect()); role != roles.end())
                paintRoleSwatch(painter, QRect(box.x() + 4, box.center().y() - 9, 20, 20),
                                role->second);
            paintTwoLines(painter, box.adjusted(32, 0, 0, 0), text, qt(stateOf(model)),
                          isTroubled           ? theme().error
                          : model.role.empty() ? theme().faint
                                               : theme().accent);
        } else if (index.column() == ModelTable::Confidence && !text.isEmpty()) {
            const QColor colour =
                model.confidence < kLowConfidence ? theme().warning : theme().muted;
            const QRectF bar(box.x(), box.center().y() + 7, box.width() - 14, 4);
            painter.fillRect(bar, theme().border);
            painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * model.confidence, 4)),
                             colour);
            painter.setPen(colour);
            painter.drawText(box.x(), box.center().y(), text);
        } else {
            const int lines = box.height() / painter.fontMetrics().lineSpacing();
            painter.setPen(isTroubled ? theme().error : theme().muted);
            painter.drawText(
                box, Qt::AlignVCenter | Qt::TextWordWrap,
                painter.fontMetrics().elidedText(text, Qt::ElideRight, lines * (box.width() - 30)));
        }
    }

    const Document& document_;
    const ModelTable& table_;
    ModelPictures& pictures_;
    int tickWidth_;
};

}  // namespace

QTableView* makeModelView(const Document& document, ModelTable& table, ModelPictures& pictures,
                          bool hasTicks) {
    auto* view = new QTableView;
    auto* cells = new ModelCells(document, table, pictures, hasTicks);
    cells->setParent(view);
    view->setModel(&table);
    view->setItemDelegate(cells);
    view->setShowGrid(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setDefaultSectionSize(kModelRowHeight);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setStretchLastSection(true);
    drawTextPlainly(view);
    return view;
}

}  // namespace foe
