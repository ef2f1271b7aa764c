#pragma once

#include <string>
#include <string_view>

#include "base/problem.h"

/// Text in any script, from files of any age.
namespace foe {

struct DecodedText {
    /// UTF-8, with no byte-order mark.
    std::string text;
    /// "UTF-8", "UTF-16LE", "Windows-1252".
    std::string encoding;
};

/// Unicode is known by its byte-order mark or its shape. Anything else is taken to be in `legacy`,
/// a name that iconv knows; if that is empty, it is returned as it is.
Result<DecodedText> decodeText(std::string_view bytes, const std::string& legacy);

/// With each accent joined to its letter, as most systems but macOS write it.
std::string composed(std::string_view text);

/// What two spellings of a name have in common: its letters and digits, with no case, and one `_`
/// between its words.
std::string foldedName(std::string_view text);

/// Without the spaces around it, the invisible ones included.
std::string_view withoutSpaces(std::string_view text);

}  // namespace foe
