#pragma once

#include <string>
#include <string_view>

namespace foe {

/// Text for HTML or SVG, in an element or in a quoted attribute.
inline std::string escaped(std::string_view text) {
    std::string safe;
    for (const char character : text) {
        switch (character) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            case '\'': safe += "&#39;"; break;
            default: safe += character;
        }
    }
    return safe;
}

}  // namespace foe
