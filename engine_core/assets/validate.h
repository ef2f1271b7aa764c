#pragma once

#include <set>

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// What checking one asset found.
struct AssetCheck {
    /// Each names the asset's file and the field's path.
    Problems problems;
    /// The assets that it refers to, whether or not they exist.
    std::set<AssetKey> uses;
};

/// Checks assets against their tables (ranges, references, formulas) and against each other.
class Validator {
public:
    /// `assets` must outlive the validator, and not change meanwhile.
    explicit Validator(const Assets& assets);

    AssetCheck check(const AssetKey& key) const;
    /// A value that is part of no asset, against its table alone.
    Problems check(const Type& type, const void* object) const;
    Problems checkAll() const;

private:
    const Assets& assets_;
    Vocabulary vocabulary_;
};

/// The message for an id that is not in its domain, with the nearest that is.
std::string unknownId(const Assets& assets, Domain domain, const std::string& id);

}  // namespace foe
