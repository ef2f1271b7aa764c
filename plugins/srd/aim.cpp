#include "srd/aim.h"

#include <algorithm>

namespace foe::srd {
namespace {

/// From this size in feet, a cone or a burst is taken to reach both rows.
constexpr int kWideArea = 30;

/// The first distance in feet from the byte `at`, or 0.
int feetFrom(const Prose& prose, std::size_t at) {
    for (; at < prose.text().size(); ++at) {
        const std::optional<int> number = scanNumber(prose.text(), at);
        if (number && prose.followedBy(at, {"-foot", " foot", " feet", " ft", "-ft"})) {
            return *number;
        }
    }
    return 0;
}

}  // namespace

std::size_t aimAttack(Prose& prose, Move& move, Omissions& omissions) {
    constexpr std::string_view kHit = "hit:";
    const std::size_t hit = prose.text().find(kHit);
    const bool hasHit = hit != std::string::npos;
    const Span heading = hasHit ? Span{0, hit} : prose.sentenceAt(0);
    const std::string_view words = prose.text(heading);

    Ability& ability = move.ability;
    ability.melee = !mentions(words, {"ranged"});
    move.ranged = !ability.melee && !mentions(words, {"melee"});
    ability.tags = {mentions(words, {"spell attack"}) ? "magical" : "physical"};
    if (!hasHit) return 0;

    const std::size_t reach = std::min(words.find("reach "), words.find("range "));
    const std::size_t target = words.rfind(", one ");
    const bool isUsual = reach < target && target != std::string::npos;
    const bool anyTarget =
        isUsual && prose.followedBy(target, {", one target.", ", one creature."});
    if (anyTarget && !mentions(words, {"("})) {
        omissions.add(Reason::Distance, ability.name + ": " + prose.original({reach, target}));
    } else if (!wordsOf(words).empty()) {
        const bool narrows = isUsual && !anyTarget;
        omissions.add(narrows ? Reason::AnyTarget : Reason::Prose,
                      ability.name + ": " + prose.original(heading));
    }
    prose.markRead({0, hit + kHit.size()});
    return hit + kHit.size();
}

void aimArea(Prose& prose, Move& move, Omissions& omissions) {
    const std::string& text = prose.text();
    const std::vector<std::string_view> words = wordsOf(text);
    const bool isLine = std::ranges::count(words, "line") > 0 && !mentions(text, {"line of sight"});
    const bool isArea = isLine || mentions(text, {" cone", "radius", "each creature", "each target",
                                                  "each non-", "each humanoid"});
    if (!isArea) return;
    // In "a point within 500 feet. Each creature within 10 feet", the second is the size.
    const std::size_t burst = text.find("each creature within ");
    const int feet = feetFrom(prose, burst == std::string::npos ? 0 : burst);
    const bool wide = !isLine && feet >= kWideArea;
    move.ability.area = wide ? Area::Side : Area::Row;

    std::string what = move.ability.name + (wide ? " (all foes)" : " (one row)");
    const Span shape = prose.sentenceAt(0);
    if (!mentions(prose.text(shape), {"saving throw", "damage"})) {
        what += ": " + prose.original(shape);
        prose.markRead(shape);
    }
    prose.markRead("each creature in that area", 0);
    prose.markRead("each creature in that line", 0);
    omissions.add(Reason::Area, what);
}

bool hasPrerequisite(const Prose& prose) {
    // Later, the same words describe what the action does.
    const Span opening{0, std::min(prose.sentenceAt(0).end, prose.text().find("saving throw"))};
    return mentions(prose.text(opening),
                    {"grappled by", "is grappling", "charmed by", "one frightened creature"});
}

}  // namespace foe::srd
