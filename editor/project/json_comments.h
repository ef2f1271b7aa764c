#pragma once

#include <string>
#include <vector>

#include "base/problem.h"
#include "base/value.h"

/// JSON as people write it by hand: with comments, which a save keeps, and trailing commas.
namespace foe {

struct JsonComment {
    enum class Place : std::uint8_t { Above, Beside, AtEnd };

    /// With its `//` or `/* */`.
    std::string text;
    Place place = Place::AtEnd;
    /// The keys that lead to the value that it is about.
    std::vector<std::string> keys;
};

struct CommentedJson {
    Value value;
    std::vector<JsonComment> comments;
};

Result<CommentedJson> parseCommentedJson(std::string text);

/// As `writeJson`. A comment whose value has gone moves to what held that.
std::string writeCommentedJson(const Value& value, const std::vector<JsonComment>& comments);

}  // namespace foe
