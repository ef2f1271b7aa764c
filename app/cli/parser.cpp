#include "cli/parser.h"

#include <CLI/CLI.hpp>

#include "foecraft/version.h"

namespace foe::cli {
namespace {

constexpr const char* kJsonHelp = "Print one JSON object instead of text";

void addOutlines(const CLI::App& app, const std::string& name, Outlines& into) {
    const std::string footer = app.get_footer();
    Outline outline{name, app.get_description(), footer.substr(footer.rfind("\n  ") + 3)};
    for (const CLI::Option* option : app.get_options()) {
        outline.parameters.push_back({option->get_name(), option->get_type_name(),
                                      option->get_description(), option->get_required()});
    }
    for (const CLI::App* command : app.get_subcommands({}))
        outline.commands.push_back(command->get_name());
    into.push_back(std::move(outline));
    for (const CLI::App* command : app.get_subcommands({}))
        addOutlines(*command, name + " " + command->get_name(), into);
}

class Parser {
public:
    explicit Parser(void (*declare)(const Verb&, Arguments&)) {
        app_.set_version_flag("--version",
                              fmt::format("foecraft {} (brain {})", kVersion, kBrainVersion));
        app_.require_subcommand(0, 1);
        app_.add_flag("--json", kJsonHelp);
        app_.footer(
            "Exit status: 0 done, 1 a check found problems, 2 bad usage or input.\n\n"
            "Example:\n  foecraft new my-game\n  foecraft simulate my-game --encounter mirror");
        declare({app_, command_}, arguments_);
    }

    Report run(std::span<const char* const> words) {
        try {
            app_.parse(static_cast<int>(words.size()), words.data());
        } catch (const CLI::CallForVersion& version) {
            return {version.what() + std::string("\n"),
                    Value::object({{"version", kVersion}, {"brain_version", kBrainVersion}})};
        } catch (const CLI::Success&) {
            return {app_.help(), Value::object({{"help", app_.help()}})};
        } catch (const CLI::ParseError& error) {
            if (command_ == nullptr || !deepest().get_subcommands({}).empty()) noCommand();
            const std::vector<std::string> extras = deepest().remaining();
            if (extras.empty() || extras.front() == "--") {
                throw Failure(fmt::format("{}. See: {} --help", error.what(), deepestName()));
            }
            throw Failure(fmt::format(
                "{} is not expected here.{} See: {} --help", inQuotes(extras.front()),
                extras.front().starts_with('-') ? " If it is a value, put -- before it." : "",
                deepestName()));
        }
        if (command_ == nullptr) noCommand();
        return command_(arguments_);
    }

    Outlines outlines() const {
        Outlines all;
        addOutlines(app_, app_.get_name(), all);
        return all;
    }

private:
    CLI::App& deepest() {
        CLI::App* at = &app_;
        while (!at->get_subcommands().empty()) at = at->get_subcommands().front();
        return *at;
    }

    std::string deepestName() {
        std::string name;
        for (CLI::App* at = &deepest(); at != nullptr; at = at->get_parent()) {
            name.insert(0, at->get_name() + (name.empty() ? "" : " "));
        }
        return name;
    }

    [[noreturn]] void noCommand() {
        std::vector<std::string> names;
        for (const CLI::App* command : deepest().get_subcommands({}))
            names.push_back(command->get_name());
        const std::vector<std::string> extras = deepest().remaining();
        const std::string cause = extras.empty() ? "Name a command: " + join(names, ", ") + "."
                                                 : "There is no command " + inQuotes(extras[0]) +
                                                       "." + suggestion(extras[0], names);
        throw Failure(fmt::format("{} See: {} --help", cause, deepestName()));
    }

    Arguments arguments_;
    CLI::App app_{"Foecraft: author, simulate, inspect and export enemy AI.", "foecraft"};
    Command command_ = nullptr;
};

}  // namespace

Flag Flag::required() const {
    return Flag(option_->required());
}

Flag Flag::repeatable(bool splits) const {
    if (splits) option_->delimiter(',');
    return Flag(option_->multi_option_policy(CLI::MultiOptionPolicy::TakeAll));
}

Flag Flag::orFromEnvironment(const char* variable) const {
    return Flag(option_->envname(variable));
}

Verb Verb::add(const char* name, const char* help, const char* example, Command command) const {
    CLI::App& added = *app_->add_subcommand(name, help);
    added.footer(fmt::format("Example:\n  foecraft {}", example));
    added.add_flag("--json", kJsonHelp);
    added.preparse_callback(
        [chosen = chosen_, command](std::size_t /*left*/) { *chosen = command; });
    return {added, *chosen_};
}

Flag Verb::parsed(const std::string& name, const char* type, const std::string& help,
                  Take take) const {
    const auto takeEach = [take = std::move(take)](const CLI::results_t& values) {
        for (const std::string& value : values) take(value);
        return true;
    };
    return Flag(app_->add_option(name, takeEach, help)->type_name(type));
}

void Verb::positionals(const char* name, std::vector<std::string>& into, const char* help,
                       bool areRequired) const {
    app_->add_option(name, into, help)->required(areRequired)->type_name("");
}

Flag Verb::list(const char* name, std::optional<std::vector<std::string>>& into, const char* type,
                const char* help) const {
    const auto take = [&into](std::string item) {
        std::erase(item, ' ');
        (into ? *into : into.emplace()).push_back(std::move(item));
    };
    return parsed(name, type, help, take).repeatable(true);
}

void Verb::toggle(const char* name, bool& into, const char* help) const {
    app_->add_flag(name, into, help);
}

Flag Verb::number(const std::string& name, std::optional<double>& into, double min, double max,
                  const char* like, const char* type, const char* help) const {
    return parsed(name, type, help, [=, &into](const std::string& given) {
        into = parseNumber(given);
        if (into && *into >= min && *into <= max) return;
        throw Failure(fmt::format("{} takes a number from {} to {}, such as {}, not {}.", name,
                                  numberText(min), numberText(max), like, inQuotes(given)));
    });
}

void Verb::describe(const char* name, const char* help) const {
    app_->get_option(name)->description(help);
}

Report parseAndRun(std::span<const char* const> words, void (*declare)(const Verb&, Arguments&)) {
    return Parser(declare).run(words);
}

Outlines outlinesOf(void (*declare)(const Verb&, Arguments&)) {
    return Parser(declare).outlines();
}

}  // namespace foe::cli
