#include "assets/format.h"

#include "base/text.h"

namespace foe {

std::string notOurs(const FileFormat& format) {
    return "This is not a Foecraft " + std::string(format.noun) + ".";
}

std::optional<std::string> versionFault(const FileFormat& format, double version) {
    const std::string start =
        "This " + std::string(format.noun) + " has format version " + numberText(version);
    if (version > format.current) {
        return start + ", which is too new: this Foecraft reads up to " +
               std::to_string(format.current) + ". Update Foecraft.";
    }
    if (version < format.oldest) {
        return start + ", which is too old: this Foecraft reads from " +
               std::to_string(format.oldest) + ".";
    }
    return std::nullopt;
}

std::optional<std::string> formatFault(const FileFormat& format, const Value& document) {
    if (!document.isObject()) {
        return notOurs(format) + " Expected an object in { }, but found " + describe(document) +
               ".";
    }
    if (!format.name.empty() && document[kFormatKey].text() != format.name) {
        return notOurs(format) + R"( It lacks "format": )" + inQuotes(format.name) + ".";
    }
    const Value& version = document[kFormatVersionKey];
    // An asset written by hand may leave its version out.
    if (version.isNull() && format.name.empty()) return std::nullopt;
    if (!version.isNumber())
        return "Expected a number for format_version, but found " + describe(version) + ".";
    return versionFault(format, version.number());
}

Value formatHeader(const FileFormat& format) {
    Value header = Value::object();
    if (!format.name.empty()) header.set(kFormatKey, std::string(format.name));
    header.set(kFormatVersionKey, format.current);
    return header;
}

}  // namespace foe
