#include "debugger/units_view.h"

#include <QPainter>

#include "assets/names.h"
#include "brain/labels.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

constexpr int kHeadingHeight = 24;
constexpr int kEntryHeight = 54;

QString rounded(double amount) {
    return QString::number(amount, 'f', amount >= 10 || amount == std::floor(amount) ? 0 : 1);
}

}  // namespace

void UnitsView::setStep(const Step* step, const ScoredOption* option) {
    step_ = step;
    option_ = option;
    const std::size_t units = step == nullptr ? 0 : step->record.situation.units.size();
    setMinimumHeight(2 * kHeadingHeight + static_cast<int>(units) * kEntryHeight);
    update();
}

void UnitsView::paintEvent(QPaintEvent* /*event*/) {
    if (step_ == nullptr) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    double top = 0;
    for (const bool party : {false, true}) {
        painter.setFont(font());
        painter.setPen(party ? theme().party : theme().enemy);
        painter.drawText(QRectF(0, top, width(), kHeadingHeight), Qt::AlignVCenter,
                         party ? "Party" : "Enemies");
        top += kHeadingHeight;
        for (const Combatant& unit : step_->record.situation.units) {
            if ((unit.side == kPartySide) != party) continue;
            paintUnit(painter, unit, QRectF(0, top, width(), kEntryHeight - 3));
            top += kEntryHeight;
        }
    }
}

QString UnitsView::notesOn(const Combatant& unit) const {
    if (!unit.standing()) return !unit.fled ? "fallen" : unit.summoner != kNobody ? "gone" : "fled";
    const Pack& pack = *step_->pack;
    QStringList notes;
    if (unit.id == step_->record.focus) notes << "focus target";
    if (unit.vip != Vip::None) notes << (unit.vip == Vip::Leader ? "leader" : "escorted");
    if (unit.charge) notes << "charging";
    if (unit.taunt.time.running()) notes << "taunted";
    for (const HeldStatus& held : unit.statuses) {
        notes << qt(pack.statuses()[held.status].name) +
                     (held.shield > 0 ? " " + rounded(held.shield) : "");
    }
    if (unit.guarding) notes << "guarding";
    const std::vector<std::string>& resources = pack.ids(Domain::Resource);
    for (std::size_t i = 0; i < std::min(unit.resources.size(), resources.size()); ++i) {
        if (unit.resources[i].full <= 0) continue;
        notes << qt(displayName(pack.assets(), Domain::Resource, resources[i])) + " " +
                     rounded(unit.resources[i].left);
    }
    if (!isOnMap(step_->record.situation.mode))
        notes << (unit.row == Row::Front ? "front" : "back");
    return notes.join(" · ");
}

void UnitsView::paintUnit(QPainter& painter, const Combatant& unit, const QRectF& box) const {
    const Situation& situation = step_->record.situation;
    Outcome predicted;
    if (option_ != nullptr) {
        const auto found = std::ranges::find(option_->outcomes, unit.id, &Outcome::unit);
        if (found != option_->outcomes.end()) predicted = *found;
    }
    painter.setPen(predicted.unit == unit.id ? QPen(theme().accent) : Qt::NoPen);
    painter.setBrush(unit.id == situation.actor ? QBrush(theme().selection) : Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRectF inner = box.adjusted(8, 4, -8, -3);
    const QString health = rounded(std::max(unit.hp, 0.0)) + " / " + rounded(unit.maxHp);
    const int room = static_cast<int>(inner.width()) - fontMetrics().horizontalAdvance(health) - 8;
    painter.setFont(font());
    painter.setPen(unit.standing() ? theme().text : theme().faint);
    painter.drawText(
        inner, Qt::AlignTop,
        fontMetrics().elidedText(qt(unitName(situation, unit.id)), Qt::ElideRight, room));
    painter.setPen(unit.standing() ? theme().muted : theme().faint);
    painter.drawText(inner, Qt::AlignTop | Qt::AlignRight, health);

    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.drawText(inner, Qt::AlignBottom,
                     QFontMetrics(small).elidedText(notesOn(unit), Qt::ElideRight,
                                                    static_cast<int>(inner.width())));

    const auto bar = [&](double fromHp, double toHp, const QColor& colour) {
        const auto x = [&](double hp) {
            return inner.left() + inner.width() * std::clamp(hp / unit.maxHp, 0.0, 1.0);
        };
        painter.fillRect(QRectF(x(fromHp), inner.top() + 20, x(toHp) - x(fromHp), 5), colour);
    };
    bar(0, unit.maxHp, theme().border);
    if (!unit.standing()) {
        bar(0, predicted.revived, theme().accent);
        return;
    }
    bar(0, unit.hp, unit.side == kPartySide ? theme().party : theme().enemy);
    bar(unit.hp - predicted.damage, unit.hp, theme().text);
    bar(unit.hp, unit.hp + predicted.healing, theme().accent);
}

}  // namespace foe
