#pragma once

#include <optional>
#include <string>

#include "base/value.h"

namespace foe {

/// The versions that git has left in one file, as text and then as an asset's fields.
template <class Content>
struct Conflicted {
    Content mine;
    Content theirs;
    /// Only where git is set to write it too.
    std::optional<Content> base;
    /// What git calls each: a branch or a commit.
    std::string myLabel;
    std::string theirLabel;
    /// Of the first marker.
    int line = 0;
};

using Conflict = Conflicted<Value>;

/// Nothing if the text has no conflict markers. In a rebase or with a stash, git puts one's own
/// work second; here it is `mine` all the same.
std::optional<Conflicted<std::string>> splitConflict(std::string_view text);

}  // namespace foe
