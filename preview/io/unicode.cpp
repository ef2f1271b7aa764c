#include "io/unicode.h"

#include <cerrno>

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include "base/text.h"

namespace foe {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// The next code point, which is taken off the text; negative if the bytes are not UTF-8.
utf8proc_int32_t takeCodePoint(std::string_view& text) {
    utf8proc_int32_t point = -1;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                         static_cast<utf8proc_ssize_t>(text.size()), &point);
    text.remove_prefix(length > 0 ? length : 1);
    return point;
}

std::string encodingOf(std::string_view bytes, const std::string& legacy) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    // Without a mark, the separators and digits of UTF-16 leave a zero on one side of many pairs.
    const std::string_view start = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more > 1 && more * 16 > start.size() && fewer * 8 < more)
        return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
    while (!legacy.empty() && !bytes.empty()) {
        if (takeCodePoint(bytes) < 0) return legacy;
    }
    return "UTF-8";
}

Result<std::string> converted(std::string_view bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return Problem{"There is no encoding " + inQuotes(encoding) +
                       ". Name one such as Windows-1251 or Shift_JIS."};
    std::string text;
    std::array<char, 4096> piece{};
    char* from = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    for (bool goesOn = true; goesOn;) {
        char* to = piece.data();
        std::size_t room = piece.size();
        goesOn = iconv(converter, &from, &left, &to, &room) == SIZE_MAX && errno == E2BIG;
        text.append(piece.data(), to);
    }
    iconv_close(converter);
    if (left == 0) return text;
    return Problem{.message = fmt::format("It is neither UTF-8 nor {} from here on. Save it as "
                                          "UTF-8.",
                                          encoding),
                   .line = static_cast<int>(std::ranges::count(text, '\n')) + 1};
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* made = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                     static_cast<utf8proc_ssize_t>(text.size()), &made,
                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(made, std::free);
    return length < 0 ? std::string(text) : std::string(made, made + length);
}

bool isAsciiText(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

Result<DecodedText> decodeText(std::string_view bytes, const std::string& legacy) {
    const std::string encoding = encodingOf(bytes, legacy);
    Result<std::string> text =
        encoding == "UTF-8" ? std::string(bytes) : converted(bytes, encoding);
    if (!text) return text.problems();
    while (text->starts_with(kByteOrderMark)) text->erase(0, kByteOrderMark.size());
    return DecodedText{std::move(*text), encoding};
}

std::string composed(std::string_view text) {
    return isAsciiText(text) ? std::string(text) : mapped(text, 0);
}

std::string foldedName(std::string_view text) {
    if (isAsciiText(text)) return idFromName(text);
    const std::string folded = mapped(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    std::string words;
    for (std::string_view rest = folded; !rest.empty();) {
        const std::string_view before = rest;
        const utf8proc_int32_t point = takeCodePoint(rest);
        const utf8proc_category_t category = utf8proc_category(point);
        if (point < 0x80 ||
            (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)) {
            words += before.substr(0, before.size() - rest.size());
        } else {
            words += point == U'’' ? '\'' : ' ';
        }
    }
    return idFromName(words);
}

std::string_view withoutSpaces(std::string_view text) {
    constexpr std::array<std::string_view, 9> kSpaces{
        " ",           "\t", "\r", "\n", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B", "\xE3\x80\x80",
        kByteOrderMark};
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        for (const std::string_view space : kSpaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

}  // namespace foe
