#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Text helpers. None of them looks at the process locale.
namespace foe {

/// The shortest text that reads back as the same number.
std::string numberText(double value);

/// The finite number that the whole text spells, if it does.
std::optional<double> parseNumber(std::string_view text);

/// The text in double quotes, cut short if it is long, for use in a message.
std::string inQuotes(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Lowers ASCII letters and leaves the rest.
std::string lowerCase(std::string_view text);

/// `bone_warden` becomes `Bone warden`.
std::string nameFromId(std::string_view id);

/// `Bone Warden (old)` becomes `bone_warden_old`; letters of other scripts stay.
std::string idFromName(std::string_view name);

/// Why the text cannot be an id (which is also a file's name), or nothing if it can.
std::optional<std::string> idFault(std::string_view id);

/// True for what may appear in a name within a formula.
bool isNameCharacter(char character);

/// A sentence to append to an "unknown name" message: the nearest known name, or else the known
/// names if they are few. Starts with a space; empty when there is nothing useful to say.
std::string suggestion(std::string_view unknown, const std::vector<std::string>& known);

}  // namespace foe
