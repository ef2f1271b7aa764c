#pragma once

#include <array>
#include <optional>

#include "base/problem.h"
#include "sheets/grid.h"

/// Numbers as people write them: `1,200`, `1.200,5`, `1 200`, `15%`, `1/4`, `22 (5d6 + 5)`.
namespace foe::sheets {

enum class DecimalMark : std::uint8_t { Unknown, Point, Comma };

/// "point", "comma", or empty.
std::string wordFor(DecimalMark mark);
DecimalMark decimalMarkCalled(std::string_view word);

/// What a text comes to with each decimal mark.
struct Spelling {
    std::optional<double> withPoint;
    std::optional<double> withComma;

    bool isNumber() const { return withPoint || withComma; }
};

Spelling spellingOf(std::string_view text);

/// The number that a text spells. With no mark known, `1,200` is a problem.
Result<double> numberIn(std::string_view text, DecimalMark mark);

/// Learns the decimal mark from the numbers that can be read in only one way.
class MarkTally {
public:
    void add(const Cell& cell);
    /// `otherwise` if it has seen none, and unknown if they disagree.
    DecimalMark mark(DecimalMark otherwise) const;

private:
    bool isMixed() const {
        return isAmbiguousWith_[0] && isAmbiguousWith_[1] && !hasPoint_ && !hasComma_;
    }

    bool hasPoint_ = false;
    bool hasComma_ = false;
    /// Of those that can be read both ways, whether any has a point, and whether any has a comma.
    std::array<bool, 2> isAmbiguousWith_{};
};

}  // namespace foe::sheets
