#include "bundled_plugins.h"
#include "cli/command_line.h"
#include "foecraft/version.h"
#include "project/field_reference.h"

namespace foe::cli {
namespace {

constexpr const char* kManualHead = R"(.TH FOECRAFT 1 "" "Foecraft {}"
.SH NAME
foecraft \- author, simulate, inspect and export enemy AI
.SH SYNOPSIS
.B foecraft
.I COMMAND
.RI [ ARGUMENTS ]
.RB [ \-\-json ]
.br
.B foecraft\-studio
.RI [ PROJECT " | " LOG " | " TRACE ]
.SH DESCRIPTION
.B foecraft\-studio
is the desktop studio, and
.B foecraft
its command line.
With
.BR \-\-json ,
a command prints one JSON object.
.SH EXIT STATUS
0: done.
1: a check found problems.
2: bad usage or input.
.SH COMMANDS
)";

constexpr const char* kCompletion =
    R"sh(# Completion of foecraft for bash, which `foecraft completion` prints.
_foecraft() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD-1]}}
    local command=foecraft at=1 commands flags words=
    while :; do
        case $command in
{}            *) return ;;
        esac
        [ -n "$commands" ] && [ $at -lt "$COMP_CWORD" ] || break
        command+=" ${{COMP_WORDS[at++]}}"
    done
    case $command:$before in
        "foecraft export:--target") words="{}" ;;
        *:--encounter | *:--profile | *:--party-profile | *:--arena)
            words=$("$1" list "${{COMP_WORDS[at]}}" "${{before##*-}}s" --json 2>/dev/null |
                grep -o '"id": "[^"]*' | cut -d '"' -f 4) ;;
        *) [[ $word == -* ]] && words=$flags || words=$commands ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _foecraft foecraft
)sh";

std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char character : text) {
        if (character == '-' || character == '\\') escaped += '\\';
        escaped += character == '\\' ? 'e' : character;
    }
    return escaped;
}

Report scriptReport(std::string text) {
    Value json = Value::object({{"text", text}});
    return {std::move(text), std::move(json)};
}

}  // namespace

Report runManual(const Arguments& /*arguments*/) {
    Report page{fmt::format(kManualHead, kVersion)};
    for (const Outline& command : commandOutlines()) {
        if (!command.commands.empty()) continue;
        std::string usage = command.name;
        for (const Outline::Parameter& one : command.parameters) {
            if (one.isRequired) usage += " " + one.name + (one.type.empty() ? "" : " " + one.type);
        }
        page.say(".SS {}\n{}.", roff(usage), roff(command.help));
        for (const Outline::Parameter& one : command.parameters) {
            if (one.name != "--help" && one.name != "--json")
                page.say(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}", roff(one.name), roff(one.type),
                         roff(one.help));
        }
        page.say(".PP\nExample: {}", roff(command.example));
    }
    return scriptReport(std::move(page.text));
}

Report runFields(const Arguments& /*arguments*/) {
    return scriptReport(fieldReference());
}

Report runCompletion(const Arguments& /*arguments*/) {
    std::string cases;
    for (const Outline& command : commandOutlines()) {
        std::vector<std::string> flags;
        for (const Outline::Parameter& one : command.parameters) {
            if (one.isFlag()) flags.push_back(one.name);
        }
        cases += fmt::format("            \"{}\") commands=\"{}\" flags=\"{}\" ;;\n", command.name,
                             join(command.commands, " "), join(flags, " "));
    }
    std::vector<std::string> targets;
    for (const auto& exporter : bundledPlugins().exporters) targets.push_back(exporter->id());
    return scriptReport(fmt::format(kCompletion, cases, join(targets, " ")));
}

}  // namespace foe::cli
