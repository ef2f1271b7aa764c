#pragma once

#include <optional>
#include <set>

#include "assets/assets.h"
#include "base/problem.h"

namespace foe::sheets {

/// A name with nothing but its letters and digits, in no case: "Max HP" and "maxhp" are one.
std::string squeezed(std::string_view name);

/// Finds what a person means by an id or a name.
class KnownNames {
public:
    /// `assets` must outlive it.
    explicit KnownNames(const Assets& assets) : assets_(assets) {}

    /// One that is about to exist.
    void add(Domain domain, const std::string& id, const std::string& name);

    /// By its id in any case, or by one that it had before.
    std::optional<std::string> withId(Domain domain, const std::string& id);
    /// Nothing unless exactly one has that name.
    std::optional<std::string> withName(Domain domain, const std::string& name);
    /// By either.
    Result<std::string> called(Domain domain, const std::string& text);

private:
    struct Index {
        std::set<std::string> ids;
        std::map<std::string, std::string> byLowerId;
        std::map<std::string, std::string> byLooseId;
        std::map<std::string, std::set<std::string>> byName;
    };

    Index& indexOf(Domain domain);

    const Assets& assets_;
    std::map<Domain, Index> indexes_;
    int misses_ = 0;
};

}  // namespace foe::sheets
