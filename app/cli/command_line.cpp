// The only file that includes CLI11, which is slow to compile.

#include "cli/command_line.h"

#include <charconv>

#include <CLI/CLI.hpp>

#include "assets/value_io.h"
#include "base/text.h"
#include "foecraft/version.h"
#include "io/failure.h"

namespace foe::cli {
namespace {

using Command = Report (*)(const Arguments&);

// Numbers are parsed here because CLI11 reads 010 as octal, wraps -1, and lets NaN through a range.
template <class Whole>
CLI::Option* addWhole(CLI::App& app, const std::string& name, Whole& into, Whole min, Whole max,
                      const std::string& help) {
    const auto parse = [&into, name, min, max](const std::string& text) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), into);
        if (error == std::errc{} && end == text.data() + text.size() && into >= min && into <= max)
            return;
        throw Failure(fmt::format("{} takes a whole number from {} to {}, not {}.", name, min, max,
                                  inQuotes(text)));
    };
    return app.add_option_function<std::string>(name, parse, help)->type_name("N");
}

void addIntelligence(CLI::App& app, const std::string& name, std::optional<double>& into,
                     const std::string& help) {
    const auto parse = [&into, name](const std::string& text) {
        into = parseNumber(text);
        if (into && *into >= 0 && *into <= 1) return;
        throw Failure(fmt::format("{} takes a number from 0 to 1, such as 0.75, not {}.", name,
                                  inQuotes(text)));
    };
    app.add_option_function<std::string>(name, parse, help)->type_name("0..1");
}

void addUnits(CLI::App& app, const std::string& name, std::optional<std::vector<std::string>>& into,
              const std::string& help) {
    const auto take = [&into](std::vector<std::string> ids) {
        for (std::string& id : ids) std::erase(id, ' ');
        into = std::move(ids);
    };
    app.add_option_function<std::vector<std::string>>(name, take, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("ID,ID");
}

void addFight(CLI::App& app, FightRequest& fight) {
    app.add_option("--encounter", fight.encounter,
                   "The fight. By default, the project's starting party against its test enemies")
        ->type_name("ID");
    addUnits(app, "--party", fight.party, "The party's units; an id may be repeated");
    addUnits(app, "--enemies", fight.enemies, "The enemy units; an id may be repeated");
    const auto parseMode = [&fight](const std::string& text) {
        Problems problems;
        readValue(infoOf(AssetKind::Encounter).type->field("mode")->type, text,
                  &fight.mode.emplace(), "--mode", problems);
        if (!problems.empty()) throw Failure(problems);
    };
    app.add_option_function<std::string>("--mode", parseMode,
                                         "How the battle is run: turn, atb, grid or free")
        ->type_name("MODE");
    app.add_option("--arena", fight.arena,
                   "Where it is fought. Without --mode, a battle in rows becomes grid")
        ->type_name("ID");
    app.add_option("--profile", fight.enemyProfile, "A profile for every enemy")->type_name("ID");
    app.add_option("--party-profile", fight.partyProfile, "A profile for the whole party")
        ->type_name("ID");
    addIntelligence(app, "--intelligence", fight.intelligence, "How well the enemies play");
    addIntelligence(app, "--party-intelligence", fight.partyIntelligence,
                    "How well the party plays");
}

void addSeedAndThreads(CLI::App& app, BatchSettings& batch) {
    addWhole<std::uint64_t>(app, "--seed", batch.seed, 0, UINT64_MAX,
                            "The same seed gives the same battles (1)");
    addWhole<unsigned>(app, "--threads", batch.threads, 0, 256,
                       "How many threads to use (0: every core)");
}

void addBatch(CLI::App& app, BatchSettings& batch, const char* battlesHelp) {
    addWhole<std::uint64_t>(app, "--battles", batch.battles, 1, 1'000'000'000, battlesHelp);
    addSeedAndThreads(app, batch);
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version",
                              fmt::format("foecraft {} (brain {})", kVersion, kBrainVersion));
        app_.require_subcommand(0, 1);
        app_.add_flag("--json", kJsonHelp);
        app_.footer(
            "Exit status: 0 done, 1 a check found problems, 2 bad usage or input.\n\n"
            "Example:\n  foecraft new my-game\n  foecraft simulate my-game --encounter mirror");
        addAssetCommands();
        addTransferCommands();
        addBattleCommands();
        addBalanceCommands();
        addDifficultyCommands();
        addLogCommands();
        addCheckAndRecord();
        for (const char* name : {"simulate", "sweep", "compare", "par", "adapt"})
            addConsent(*app_.get_subcommand(name));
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

private:
    static constexpr const char* kJsonHelp = "Print one JSON object instead of text";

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

    CLI::App& add(CLI::App& parent, const char* name, const char* help, const char* example,
                  Command command) {
        CLI::App& added = *parent.add_subcommand(name, help);
        added.footer(fmt::format("Example:\n  foecraft {}", example));
        added.add_flag("--json", kJsonHelp);
        added.preparse_callback([this, command](std::size_t /*left*/) { command_ = command; });
        return added;
    }

    static void positional(CLI::App& command, const char* name, std::string& into, const char* help,
                           bool required = true) {
        command.add_option(name, into, help)->required(required)->type_name("");
    }

    CLI::App& addOnProject(const char* name, const char* help, const char* example,
                           Command command) {
        CLI::App& added = add(app_, name, help, example, command);
        positional(added, "PROJECT", arguments_.project, "The project's folder");
        return added;
    }

    CLI::App& addOnAsset(const char* name, const char* help, const char* example, Command command) {
        CLI::App& added = addOnProject(name, help, example, command);
        positional(added, "ASSET", arguments_.asset,
                   "KIND/ID, such as profiles/balanced; or project");
        return added;
    }

    void addAssetCommands() {
        CLI::App& make = add(app_, "new", "Make a project", "new my-game --template empty", runNew);
        positional(make, "DIR", arguments_.project, "A new or empty folder");
        make.add_option("--template", arguments_.templateId, "sample (the default), empty or d20")
            ->type_name("ID");

        addOnProject("validate", "Check every asset", "validate my-game", runValidate);
        positional(
            addOnProject("list", "List the assets of a kind", "list my-game profiles", runList),
            "KIND", arguments_.kind,
            "profiles, units, abilities, statuses, items, roles, arenas, encounters, pins or "
            "rulesets");
        addOnAsset("create", "Make an asset", "create my-game profiles/hunter --from aggressive",
                   runCreate)
            .add_option("--from", arguments_.from,
                        "An asset to copy, or a ready style to base it on")
            ->type_name("ID");
        positional(addOnAsset("rename", "Give an asset another id, and update all that use it",
                              "rename my-game profiles/raider marauder", runRename),
                   "NEW", arguments_.to, "The new id. The old one stays as an alias for games");
        positional(addOnAsset("get", "Print a value as it takes effect",
                              "get my-game profiles/balanced weights.kill", runGet),
                   "PATH", arguments_.path, "A dotted path; by default, the whole asset", false);

        CLI::App& set = addOnAsset("set", "Change a value",
                                   "set my-game units/goblin attributes.hp 80", runSet);
        positional(set, "PATH", arguments_.path,
                   "A dotted path, such as weights.damage or effects.0.power");
        positional(set, "VALUE", arguments_.value,
                   "JSON. null resets a field, or removes an entry");
    }

    void addOutput(CLI::App& command) {
        command.add_option("--out", arguments_.out, "The folder to write to")
            ->required()
            ->type_name("DIR");
        command.add_flag("--check", arguments_.check,
                         "Write nothing; exit with 1 if the folder is stale");
    }

    void addTransferCommands() {
        CLI::App& import =
            addOnProject("import", "Bring in a D&D 5e SRD bestiary or a Moving AI map",
                         "import my-d20-game 5e-SRD-Monsters.json", runImport);
        positional(import, "FILE", arguments_.file, "The file to read");
        import.add_option("--kind", arguments_.kind, "The kind of asset that it must hold")
            ->type_name("KIND");
        import.add_flag("--verbose", arguments_.verbose, "List everything that was skipped");

        CLI::App& exporting =
            addOnProject("export", "Write the files that a game loads",
                         "export my-game --target pack --out build/ai", runExport);
        exporting.add_option("--target", arguments_.target, "What to write: pack")
            ->required()
            ->type_name("ID");
        addOutput(exporting);
        addOutput(add(app_, "schemas", "Write JSON Schemas of the asset files, for text editors",
                      "schemas --out my-game/schemas", runSchemas));
    }

    void addBattleCommands() {
        CLI::App& simulate = addOnProject(
            "simulate", "Play a fight many times",
            "simulate my-game --party knight,mage --enemies goblin,goblin --intelligence 0.8",
            runSimulate);
        addFight(simulate, arguments_.fight);
        addBatch(simulate, arguments_.batch, "How many to play (1000)");
        simulate.add_option("--log", arguments_.log, "Record every decision in a .foelog file")
            ->type_name("FILE");

        CLI::App& path = addOnProject("path", "Find the cheapest way between two tiles of an arena",
                                      "path my-game ruined_court 1,6 16,6", runPath);
        positional(path, "ARENA", arguments_.asset, "The arena's id");
        positional(path, "FROM", arguments_.from,
                   "X,Y: a column and a row, from 0,0 at the top left");
        positional(path, "TO", arguments_.to, "X,Y");
    }

    CLI::App& addOnLog(CLI::App& parent, const char* name, const char* help, const char* example,
                       Command command) {
        CLI::App& added = add(parent, name, help, example, command);
        positional(added, "LOG", arguments_.log, "A .foelog or .foetrace file");
        return added;
    }

    CLI::App& addOnDecision(CLI::App& parent, const char* name, const char* help,
                            const char* example, Command command) {
        CLI::App& added = addOnLog(parent, name, help, example, command);
        addWhole<std::uint64_t>(added, "N", arguments_.decision, 1, INT64_MAX,
                                "The decision, counted from 1")
            ->required()
            ->type_name("");
        return added;
    }

    CLI::Option* addWish(CLI::App& command) {
        command
            .add_option("--target", arguments_.target,
                        "A unit's name, number or id; by default, any")
            ->type_name("UNIT");
        return command
            .add_option("--ability", arguments_.ability,
                        "An ability or an item; or guard, wait, move, flee or open")
            ->type_name("ID");
    }

    void addLogCommands() {
        CLI::App& log =
            add(app_, "log", "Read a log or a trace", "log show fight.foelog 12", nullptr);
        addOnLog(log, "info", "Count its battles and decisions", "log info fight.foelog",
                 runLogInfo);
        addOnDecision(log, "show", "Explain one decision", "log show fight.foelog 12", runLogShow);

        CLI::App& why = addOnDecision(
            log, "why-not", "Say what stopped an action, and which weight would make it the best",
            "log why-not fight.foelog 12 --ability mend --target Knight", runLogWhyNot);
        addWish(why)->required();
        why.add_option("--unit", arguments_.unit, "Ask about this unit's turn in the same round")
            ->type_name("UNIT");
        why.add_option("--project", arguments_.project,
                       "Find the changes for this project as it is now")
            ->type_name("PROJECT");

        CLI::App& rescore =
            addOnLog(log, "rescore", "List the decisions that an edited project would change",
                     "log rescore fight.foelog --project my-game", runLogRescore);
        rescore.add_option("--project", arguments_.project, "By default, the log's own assets")
            ->type_name("PROJECT");

        CLI::App& playOn = addOnDecision(
            log, "play-on", "Play a simulated battle on from a decision, with an edited project",
            "log play-on fight.foelog 12 my-game --out other.foelog", runLogPlayOn);
        positional(playOn, "PROJECT", arguments_.project, "The project's folder");
        playOn.add_option("--out", arguments_.out, "The log of the new battle")
            ->required()
            ->type_name("LOG");

        CLI::App& pin = addOnDecision(
            log, "pin", "Save a decision as a test: by default, that the unit must do as it did",
            "log pin fight.foelog 12 my-game --name medic_heals", runLogPin);
        positional(pin, "PROJECT", arguments_.project, "The project's folder");
        pin.add_option("--name", arguments_.name, "The pin's id")->required()->type_name("ID");
        addWish(pin);
        pin.add_flag("--never", arguments_.never, "The unit must never do it");
        for (CLI::App* command : {&why, &rescore, &playOn, &pin}) addConsent(*command);
    }

    void addCheckAndRecord() {
        CLI::App& check = addOnProject("check", "Run every pin; exit with 1 if any is broken",
                                       "check my-game --junit pins.xml", runCheck);
        check.add_option("--junit", arguments_.out, "Write a JUnit report")->type_name("FILE");
        addConsent(check);

        CLI::App& record =
            add(app_, "record", "Record a running game until it ends, or until Ctrl+C",
                "record --port 7741 --out playtest.foelog --seconds 60", runRecord);
        record.add_option("--host", arguments_.game.host, "Where it runs (127.0.0.1)")
            ->type_name("HOST");
        addWhole<std::uint16_t>(record, "--port", arguments_.game.port, 1, UINT16_MAX,
                                "Where it listens (7741)");
        record
            .add_option("--token", arguments_.game.token, "What a game on another machine asks for")
            ->envname("FOECRAFT_TOKEN")
            ->type_name("TEXT");
        record.add_option("--out", arguments_.log, "The .foelog file to write")
            ->required()
            ->type_name("LOG");
        const auto parseSeconds = [this](const std::string& text) {
            arguments_.seconds = parseNumber(text);
            if (!arguments_.seconds || *arguments_.seconds <= 0 || *arguments_.seconds > 1e9)
                throw Failure(fmt::format("--seconds takes a number above 0, such as 2.5, not {}.",
                                          inQuotes(text)));
        };
        record.add_option_function<std::string>("--seconds", parseSeconds, "Stop after so long")
            ->type_name("S");
    }

    void addConsent(CLI::App& command) {
        command.add_flag("--extensions", arguments_.allowsExtensions,
                         "Run the code in the project's folder extensions");
    }

    void addBalanceCommands() {
        CLI::App& sweep = addOnProject("sweep", "Play a fight at every intelligence from 0 to 1",
                                       "sweep my-game --encounter mirror --steps 21", runSweep);
        addFight(sweep, arguments_.fight);
        sweep.get_option("--intelligence")->description("Has no effect in a sweep");
        addBatch(sweep, arguments_.batch, "How many to play at each point (1000)");
        addWhole(sweep, "--steps", arguments_.steps, 2, 1001,
                 "How many points, 0 and 1 included (11)");

        CLI::App& compare = addOnProject(
            "compare", "Measure the enemies against another profile, on the same seeds",
            "compare my-game --encounter mirror --profile raider --against greedy", runCompare);
        addFight(compare, arguments_.fight);
        addBatch(compare, arguments_.batch, "How many to play each way (1000)");
        compare
            .add_option("--against", arguments_.against,
                        "The profile of every enemy in the second fight")
            ->required()
            ->type_name("PROFILE");
    }

    void addDifficultyCommands() {
        CLI::App& par = addOnProject("par", "Work out encounters' par, for adaptive difficulty",
                                     "par my-game --encounter crypt --save", runPar);
        par.add_option("--encounter", arguments_.fight.encounter, "By default, every encounter")
            ->type_name("ID");
        par.add_flag("--save", arguments_.save, "Write each par into its encounter");
        addBatch(par, arguments_.batch, "How many to play at each step of the search (1000)");

        CLI::App& adapt = addOnProject(
            "adapt", "Play a run of battles while the difficulty adapts",
            "adapt my-game --encounter mirror --party-intelligence 0.9 --state save.json",
            runAdapt);
        addFight(adapt, arguments_.fight);
        adapt.get_option("--intelligence")
            ->description("Sets the adaptive value before the first battle");
        addWhole<std::uint64_t>(adapt, "--battles", arguments_.campaignBattles, 1, 100'000,
                                "How many to play (50)");
        addSeedAndThreads(adapt, arguments_.batch);
        adapt.get_option("--threads")->description("Has no effect: each battle waits for the last");
        adapt
            .add_option("--state", arguments_.state,
                        "A saved state to go on from, if it exists, and to save to")
            ->type_name("FILE");
    }

    Arguments arguments_;
    CLI::App app_{"Foecraft: author, simulate, inspect and export enemy AI.", "foecraft"};
    Command command_ = nullptr;
};

}  // namespace

Report runCommandLine(std::span<const char* const> words) {
    return CommandLine().run(words);
}

}  // namespace foe::cli
