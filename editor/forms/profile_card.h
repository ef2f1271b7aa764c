#pragma once

#include "assets/assets.h"
#include "forms/popover.h"
#include "look/widgets.h"

namespace foe {

/// A card about the profile that is selected when it is made. It is of no use once another is.
class ProfileCard : public Card {
public:
    ProfileCard(Document& document, const QString& heading);

protected:
    /// Called after each edit, while the profile is still there.
    virtual void refresh() = 0;
    /// Likewise, when the previewed intelligence changes.
    virtual void followIntelligence() {}

    Document& document() const { return document_; }
    const AssetKey& key() const { return key_; }
    bool isCurrent() const;
    bool isEditable() const;
    const Assets& assets() const;
    const Profile& profile() const { return assets().profiles.at(key_.id); }
    /// Whether a list of the profile, its problems or any name has changed since the last call, so
    /// that what shows it need not be made anew while something else is dragged.
    bool hasChanged(const std::string& list);
    /// The problems at a path or within it.
    Problems problemsAt(const std::string& path) const;

    /// Opens a popover beside one of the card's widgets.
    void edit(const QWidget* beside, const Popover::Content& content);

private:
    Document& document_;
    AssetKey key_;
    Value shown_;
    Problems shownProblems_;
    int shownRevision_ = -1;
};

}  // namespace foe
