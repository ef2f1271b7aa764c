#include "debugger/action_lanes.h"

#include <QPainter>

#include "field/field_painting.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "realtime/words.h"

namespace foe {
namespace {

/// A larger pool shows only so many of its holders.
constexpr std::size_t kMostOfAPool = 4;

QColor directorColour(std::uint32_t state) {
    QColor colour =
        std::array{termColour("kill"), theme().error, theme().accent, theme().party}[state];
    colour.setAlpha(110);
    return colour;
}

}  // namespace

void ActionLanes::setReel(std::shared_ptr<const Reel> reel) {
    reel_ = std::move(reel);
    lanes_.clear();
    if (!reel_ || reel_->stills.empty()) return;
    addDirectorLane();
    for (const bool isOfParty : {false, true}) {
        for (const TokenKind kind : kTokenKinds) addTokenLanes(kind, isOfParty);
    }
}

void ActionLanes::addTokenLanes(TokenKind kind, bool isOfParty) {
    std::vector<Lane> pool;
    // The enemies' pools show even while nobody draws on them.
    if (!isOfParty) pool.push_back({kind});
    for (std::size_t still = 0; still < reel_->stills.size(); ++still) {
        std::vector<const Figure*> newcomers;
        for (const Figure& figure : reel_->stills[still].glimpse.figures) {
            if (figure.token != kind || (figure.side == kPartySide) != isOfParty) continue;
            const auto own = std::ranges::find_if(pool, [&](const Lane& lane) {
                return !lane.spans.empty() && lane.spans.back().end == still &&
                       lane.spans.back().what == figure.id;
            });
            if (own != pool.end()) {
                ++own->spans.back().end;
            } else {
                newcomers.push_back(&figure);
            }
        }
        for (const Figure* figure : newcomers) {
            const auto free = std::ranges::find_if(pool, [&](const Lane& lane) {
                return lane.spans.empty() || lane.spans.back().end <= still;
            });
            if (free == pool.end() && pool.size() == kMostOfAPool) break;
            Lane& lane = free != pool.end() ? *free : pool.emplace_back(Lane{kind, isOfParty});
            lane.spans.push_back({still, still + 1, figure->id,
                                  figure->name.empty() ? QString("Unit %1").arg(figure->id)
                                                       : qt(figure->name).remove("Enemy ")});
        }
    }
    lanes_.insert(lanes_.end(), pool.begin(), pool.end());
}

void ActionLanes::addDirectorLane() {
    Lane lane;
    for (std::size_t still = 0; still < reel_->stills.size(); ++still) {
        const std::optional<DirectorState> state = reel_->stills[still].glimpse.director;
        if (!state) continue;
        const auto what = static_cast<std::uint32_t>(*state);
        if (lane.spans.empty() || lane.spans.back().what != what)
            lane.spans.push_back({still, still, what, wordOf(EventKind::Paced, what)});
        lane.spans.back().end = still + 1;
    }
    if (!lane.spans.empty()) lanes_.push_back(std::move(lane));
}

QString ActionLanes::nameOf(int lane) const {
    const Lane& own = lanes_[lane];
    if (!own.token) return "Director";
    if (own.isOfParty) return own.token == TokenKind::Melee ? "Party melee" : "Party ranged";
    return own.token == TokenKind::Melee ? "Melee token" : "Ranged token";
}

void ActionLanes::paint(QPainter& painter, int lane, const QRectF& box, const Scale& xOf) const {
    const Lane& own = lanes_[lane];
    const std::vector<Still>& stills = reel_->stills;
    // What a still shows may have come of any decision since the one before it.
    const auto xAt = [&](std::size_t still) {
        const std::uint64_t since =
            still == 0 ? stills[0].decision
                       : std::min(stills[still - 1].decision + 1, stills.back().decision);
        return std::clamp(xOf(since), box.left(), box.right());
    };
    QFont font = painter.font();
    const QFont usual = font;
    font.setPixelSize(9);
    painter.setFont(font);
    for (const Span& span : own.spans) {
        const QRectF bar(QPointF(xAt(span.first), box.top()),
                         QPointF(xAt(span.end) - 1, box.bottom()));
        if (bar.width() <= 0) continue;
        painter.fillRect(bar, own.token ? tokenColour(*own.token) : directorColour(span.what));
        painter.setPen(own.token ? theme().window : theme().text);
        const QString text =
            painter.fontMetrics().elidedText(span.label, Qt::ElideMiddle, qRound(bar.width()) - 3);
        if (text.size() > 2) painter.drawText(bar.adjusted(2, -2, 0, 2), Qt::AlignVCenter, text);
    }
    painter.setFont(usual);
    if (own.token) return;
    QPolygonF stress;
    for (std::size_t still = 0; still < stills.size(); ++still) {
        const double x = xAt(still);
        if (x > box.left() && x < box.right())
            stress << QPointF(x, box.bottom() - box.height() * stills[still].glimpse.stress);
    }
    painter.setPen(QPen(theme().text, 1));
    painter.drawPolyline(stress);
}

QString ActionLanes::describe(int lane, std::uint64_t decision) const {
    const Lane& own = lanes_[lane];
    const Still* still = reel_->after(decision);
    const auto position = static_cast<std::size_t>(still - reel_->stills.data());
    const auto span = std::ranges::find_if(
        own.spans, [&](const Span& one) { return one.first <= position && position < one.end; });
    const QString when = QString("%1 s: ").arg(secondsIn(still->glimpse.tick), 0, 'f', 1);
    if (span == own.spans.end()) return own.token ? when + "nobody holds it" : QString();
    if (own.token) return when + span->label + " holds it";
    return when + span->label +
           QString(", with the party's stress at %1%").arg(qRound(100 * still->glimpse.stress));
}

}  // namespace foe
