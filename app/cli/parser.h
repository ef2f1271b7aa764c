#pragma once

#include <charconv>
#include <functional>
#include <memory>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/outline.h"
#include "io/failure.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

/// The words in which commands are declared. They keep CLI11, which is slow to compile, in one
/// file.
namespace foe::cli {

using Command = Report (*)(const Arguments&);

class Flag {
public:
    explicit Flag(CLI::Option* option) : option_(option) {}

    Flag required() const;
    /// It may be given several times, or as a list with commas if `splits`.
    Flag repeatable(bool splits) const;
    Flag orFromEnvironment(const char* variable) const;

private:
    CLI::Option* option_;
};

/// A command that is being declared. What it is given to fill in must outlive the parser. A name
/// with no dashes is a positional argument, and `type` is what help calls a flag's value.
class Verb {
public:
    using Take = std::function<void(const std::string&)>;

    Verb(CLI::App& app, Command& chosen) : app_(&app), chosen_(&chosen) {}

    /// `example` follows "foecraft". A command that only groups others has no function.
    Verb add(const char* name, const char* help, const char* example, Command command) const;

    /// `take` is called for each value, and throws `Failure` for a bad one.
    Flag parsed(const std::string& name, const char* type, const std::string& help,
                Take take) const;
    Flag text(const char* name, std::string& into, const char* type, const char* help) const {
        return parsed(name, type, help, [&into](const std::string& given) { into = given; });
    }
    void positional(const char* name, std::string& into, const char* help) const {
        text(name, into, "", help).required();
    }
    void positionals(const char* name, std::vector<std::string>& into, const char* help,
                     bool areRequired = true) const;
    /// A list with commas.
    Flag list(const char* name, std::optional<std::vector<std::string>>& into, const char* type,
              const char* help) const;
    void toggle(const char* name, bool& into, const char* help) const;

    // Numbers are parsed here because CLI11 reads 010 as octal, wraps -1, and lets NaN through.
    template <class Whole>
    Flag whole(const std::string& name, Whole& into, std::type_identity_t<Whole> min,
               std::type_identity_t<Whole> max, const std::string& help) const {
        return parsed(
            name, name.starts_with('-') ? "N" : "", help, [=, &into](const std::string& given) {
                const char* end = given.data() + given.size();
                const auto read = std::from_chars(given.data(), end, into);
                if (read.ec == std::errc{} && read.ptr == end && into >= min && into <= max) return;
                throw Failure(fmt::format("{} takes a whole number from {} to {}, not {}.", name,
                                          min, max, inQuotes(given)));
            });
    }
    /// `like` is a sound value, for the message.
    Flag number(const std::string& name, std::optional<double>& into, double min, double max,
                const char* like, const char* type, const char* help) const;

    /// Replaces the help of a flag that it has.
    void describe(const char* name, const char* help) const;

private:
    CLI::App* app_;
    Command* chosen_;
};

/// Declares the commands, parses, and runs the one that is named.
Report parseAndRun(std::span<const char* const> words, void (*declare)(const Verb&, Arguments&));
Outlines outlinesOf(void (*declare)(const Verb&, Arguments&));

}  // namespace foe::cli
