#pragma once

#include <QRectF>
#include <QString>

#include "log/reel.h"

class QPainter;

namespace foe {

/// The timeline's lanes for an action battle: one for each token in play, and the director's.
class ActionLanes {
public:
    /// From a decision's number to the X just after it.
    using Scale = std::function<double(std::uint64_t)>;

    /// It has no lanes for null.
    void setReel(std::shared_ptr<const Reel> reel);
    const std::shared_ptr<const Reel>& reel() const { return reel_; }

    int count() const { return static_cast<int>(lanes_.size()); }
    QString nameOf(int lane) const;
    void paint(QPainter& painter, int lane, const QRectF& box, const Scale& xOf) const;
    /// What a lane says of the time of a decision, in a line.
    QString describe(int lane, std::uint64_t decision) const;

private:
    /// A time for which one unit has a token, or the director is in one state.
    struct Span {
        /// The stills that it lasts for.
        std::size_t first;
        std::size_t end;
        std::uint32_t what;
        QString label;
    };
    struct Lane {
        /// Nothing for the director's.
        std::optional<TokenKind> token;
        bool isOfParty = false;
        std::vector<Span> spans;
    };

    void addTokenLanes(TokenKind kind, bool isOfParty);
    void addDirectorLane();

    std::shared_ptr<const Reel> reel_;
    std::vector<Lane> lanes_;
};

}  // namespace foe
