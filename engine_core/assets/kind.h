#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace foe {

/// What the field tables need to know about a kind of condition or scorer.
struct Kind {
    /// Its name in JSON.
    std::string_view key;
    std::string_view label;
    /// The keys of the fields that it reads. Only these are shown and checked.
    std::vector<std::string_view> fields;

    bool reads(std::string_view field) const { return std::ranges::count(fields, field) > 0; }
};

}  // namespace foe
