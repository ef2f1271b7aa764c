#include "forms/profile_card.h"

#include "document/document.h"

namespace foe {

ProfileCard::ProfileCard(Document& document, const QString& heading)
    : Card(heading), document_(document), key_(*document.selection()) {
    body()->setContentsMargins(12, 8, 12, 8);
    body()->setSpacing(5);
    connect(&document, &Document::edited, this, [this] {
        if (isCurrent()) refresh();
    });
    connect(&document, &Document::intelligenceChanged, this, [this] {
        if (isCurrent()) followIntelligence();
    });
}

bool ProfileCard::isCurrent() const {
    return document_.selection() == key_ && document_.project().folder().body(key_) != nullptr;
}

bool ProfileCard::isEditable() const {
    return isCurrent() && document_.isEditable(key_);
}

const Assets& ProfileCard::assets() const {
    return document_.project().assets();
}

bool ProfileCard::hasChanged(const std::string& list) {
    Value now = document_.project().effective(key_)[list];
    Problems problems = problemsAt(list);
    if (now == shown_ && problems == shownProblems_ && document_.namesRevision() == shownRevision_)
        return false;
    shown_ = std::move(now);
    shownProblems_ = std::move(problems);
    shownRevision_ = document_.namesRevision();
    return true;
}

Problems ProfileCard::problemsAt(const std::string& path) const {
    Problems problems = document_.project().problemsOf(key_);
    std::erase_if(problems, [&](const Problem& one) {
        return one.path != path && !one.path.starts_with(path + ".");
    });
    return problems;
}

void ProfileCard::edit(const QWidget* beside, const Popover::Content& content) {
    Popover::open(document_, this, {beside->mapTo(this, QPoint()), beside->size()}, content);
}

}  // namespace foe
