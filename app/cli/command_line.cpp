#include "cli/command_line.h"

#include "cli/fight_flags.h"
#include "cli/prop_flags.h"

namespace foe::cli {
namespace {

void declareAssetCommands(const Verb& root, Arguments& into) {
    const auto addOnAsset = [&](const char* name, const char* help, const char* example,
                                Command command) {
        const Verb added = addOnProject(root, into, name, help, example, command);
        added.positional("ASSET", into.asset, "KIND/ID, such as profiles/balanced; or project");
        return added;
    };
    const Verb make = root.add("new", "Make a project", "new my-game --template empty", runNew);
    make.positional("DIR", into.project, "A new or empty folder");
    make.text("--template", into.templateId, "ID", "sample (the default), empty or d20");

    addOnProject(root, into, "validate", "Check every asset", "validate my-game", runValidate);
    addOnProject(root, into, "list", "List the assets of a kind", "list my-game profiles", runList)
        .positional(
            "KIND", into.kind,
            "profiles, units, abilities, statuses, items, roles, registries, arenas, encounters, "
            "state_trees, archetypes, pins, sheets or rulesets");
    addOnAsset("create", "Make an asset", "create my-game profiles/hunter --from aggressive",
               runCreate)
        .text("--from", into.from, "ID", "An asset to copy, or a ready style to base it on");
    addOnAsset("rename", "Give an asset another id, and update all that use it",
               "rename my-game profiles/raider marauder", runRename)
        .positional("NEW", into.to, "The new id. The old one stays as an alias for games");
    addOnAsset("get", "Print a value as it takes effect",
               "get my-game profiles/balanced weights.kill", runGet)
        .text("PATH", into.path, "", "A dotted path; by default, the whole asset");

    const Verb set =
        addOnAsset("set", "Change a value", "set my-game units/goblin attributes.hp 80", runSet);
    set.positional("PATH", into.path, "A dotted path, such as weights.damage or effects.0.power");
    set.positional("VALUE", into.value, "JSON. null resets a field, or removes an entry");

    const Verb path =
        addOnProject(root, into, "path", "Find the cheapest way between two tiles of an arena",
                     "path my-game ruined_court 1,6 16,6", runPath);
    path.positional("ARENA", into.asset, "The arena's id");
    path.positional("FROM", into.from, "X,Y: a column and a row, from 0,0 at the top left");
    path.positional("TO", into.to, "X,Y");
}

/// A flag that takes one of two words, which are given as "here|sheet".
template <class Stored, class Word>
void addEither(const Verb& command, const char* name, const char* words, Stored& into,
               std::array<Word, 2> values, const char* help) {
    command.parsed(name, words, help, [=, &into](const std::string& given) {
        const std::string both = words;
        const std::array each{both.substr(0, both.find('|')), both.substr(both.find('|') + 1)};
        if (given != each[0] && given != each[1])
            throw Failure(
                fmt::format("{} takes {} or {}, not {}.", name, each[0], each[1], inQuotes(given)));
        into = values[given == each[0] ? 0 : 1];
    });
}

void addSheetFlags(const Verb& import, Arguments& into) {
    using namespace sheets;
    import.text("--tab", into.sheet.tab, "NAME", "Which tab of a workbook");
    import.text("--encoding", into.sheet.encoding, "NAME",
                "Of a sheet that is not Unicode (Windows-1252)");
    addEither(import, "--decimal", "point|comma", into.sheet.decimal,
              std::array{DecimalMark::Point, DecimalMark::Comma},
              "A sheet's decimal mark, if its numbers leave that open");
    addEither(import, "--conflicts", "here|sheet", into.sheet.conflicts,
              std::array{Prefer::Here, Prefer::Sheet},
              "Whose value stands where both have changed");
    import.toggle("--force", into.force, "The sheet replaces every edit made here");
    addEither(import, "--gone", "keep|remove", into.sheet.gone,
              std::array{Fate::Keep, Fate::Remove},
              "What becomes of assets whose rows have left the sheet");
}

void declareTransferCommands(const Verb& root, Arguments& into) {
    const Verb import = addOnProject(
        root, into, "import",
        "Bring in a spreadsheet, a Tiled or Moving AI map, a glTF level or a D&D 5e SRD bestiary",
        "import my-game monsters.xlsx --map Strength=atk\n  foecraft "
        "import my-game crypt.tmx --map Walls=full_cover --map Water=obstacle",
        runImport);
    import.positional("FILE", into.file, "The file to read, or a folder of sheets");
    import.text("--kind", into.kind, "KIND", "The kind of asset that it holds");
    import
        .parsed("--map", "NAME=USE",
                "A sheet's column and its field, or skip. Or a map's layer and what it is: a "
                "combat role, party_starts, enemy_starts, goal, "
                "areas or skip",
                [&into](const std::string& given) {
                    const std::size_t equals = given.rfind('=');
                    if (equals == std::string::npos)
                        throw Failure(
                            fmt::format("--map takes a name, = and a use, such as Strength=atk or "
                                        "Walls=full_cover, not {}.",
                                        inQuotes(given)));
                    into.import.mapping[given.substr(0, equals)] = given.substr(equals + 1);
                })
        .repeatable(false);
    import.number("--tile-size", into.import.tileSize, 0.1, 100, "1.5", "METRES",
                  "Of a map's or a level's tiles (1)");
    addScale(import, into.import.scale, "How long one of a level's units is (1)");
    addSheetFlags(import, into);
    import.toggle("--dry-run", into.isDryRun, "Say what would happen, and write nothing");
    import.toggle("--verbose", into.verbose, "List everything that was skipped or changed");

    const Verb exporting =
        addOnProject(root, into, "export", "Write the files that a game loads, or spreadsheets",
                     "export my-game --target godot --out ../my-godot-game", runExport);
    exporting
        .text("--target", into.target, "ID",
              "pack (for C and C++), godot, love, unity, unreal or csv")
        .required();
    exporting.text("--kind", into.kind, "KIND", "For csv, only this kind of asset");
    exporting.toggle("--force", into.force, "Replace files in the way that no export wrote");
    exporting.toggle("--verbose", into.verbose, "List every file");
    const Verb schemas =
        root.add("schemas", "Write JSON Schemas of the asset files, for text editors",
                 "schemas --out my-game/schemas", runSchemas);
    for (const Verb& command : {exporting, schemas}) {
        command.text("--out", into.out, "DIR", "The folder to write to").required();
        command.toggle("--check", into.check, "Write nothing; exit with 1 if the folder is stale");
    }
}

void declareLogCommands(const Verb& root, Arguments& into) {
    const Verb log = root.add("log", "Read a log or a trace", "log show fight.foelog 12", nullptr);
    const auto addOnLog = [&](const char* name, const char* help, const char* example,
                              Command command) {
        const Verb added = log.add(name, help, example, command);
        added.positional("LOG", into.log, "A .foelog or .foetrace file");
        return added;
    };
    const auto addOnDecision = [&](const char* name, const char* help, const char* example,
                                   Command command) {
        const Verb added = addOnLog(name, help, example, command);
        added.whole("N", into.decision, 1, INT64_MAX, "The decision, counted from 1").required();
        return added;
    };
    const auto addWish = [&](const Verb& command) {
        command.text("--target", into.target, "UNIT",
                     "A unit's name, number or id; by default, any");
        return command.text("--ability", into.ability, "ID",
                            "An ability or an item; or guard, wait, move, flee or open");
    };
    addOnLog("info", "Count its battles and decisions", "log info fight.foelog", runLogInfo);
    addOnDecision("show", "Explain one decision", "log show fight.foelog 12", runLogShow);
    addOnLog("agents",
             "List what the agents of its worlds did, with each change of state and its cause",
             "log agents play.foetrace --unit Sentry", runLogAgents)
        .text("--unit", into.unit, "UNIT", "Only the agent with this name or number");

    const Verb why = addOnDecision(
        "why-not", "Say what stopped an action, and which weight would make it the best",
        "log why-not fight.foelog 12 --ability mend --target Knight", runLogWhyNot);
    addWish(why).required();
    why.text("--unit", into.unit, "UNIT", "Ask about this unit's turn in the same round");
    why.text("--project", into.project, "PROJECT",
             "Find the changes for this project as it is now");

    const Verb rescore =
        addOnLog("rescore", "List the decisions that an edited project would change",
                 "log rescore fight.foelog --project my-game", runLogRescore);
    rescore.text("--project", into.project, "PROJECT", "By default, the log's own assets");

    const Verb playOn = addOnDecision(
        "play-on", "Play a simulated battle on from a decision, with an edited project",
        "log play-on fight.foelog 12 my-game --out other.foelog", runLogPlayOn);
    playOn.positional("PROJECT", into.project, "The project's folder");
    playOn.text("--out", into.out, "LOG", "The log of the new battle").required();

    const Verb pin = addOnDecision(
        "pin", "Save a decision as a test: by default, that the unit must do as it did",
        "log pin fight.foelog 12 my-game --name medic_heals", runLogPin);
    pin.positional("PROJECT", into.project, "The project's folder");
    pin.text("--name", into.name, "ID", "The pin's id").required();
    addWish(pin);
    pin.toggle("--never", into.never, "The unit must never do it");
    for (const Verb& command : {why, rescore, playOn, pin}) addConsent(command, into);
}

void declareRecord(const Verb& root, Arguments& into) {
    const Verb record =
        root.add("record", "Record a running game until it ends, or until Ctrl+C",
                 "record --port 7741 --out playtest.foelog --seconds 60", runRecord);
    record.text("--host", into.game.host, "HOST", "Where it runs (127.0.0.1)");
    record.whole("--port", into.game.port, 1, UINT16_MAX, "Where it listens (7741)");
    addToken(record, into);
    record.text("--out", into.log, "LOG", "The .foelog file to write").required();
    record.number("--seconds", into.seconds, 0.001, 1e7, "2.5", "S", "Stop after so long");
}

void declareCommands(const Verb& root, Arguments& into) {
    declareAssetCommands(root, into);
    declareTransferCommands(root, into);
    declareFightCommands(root, into);
    declarePropCommands(root, into);
    declareLogCommands(root, into);
    declareRecord(root, into);
    root.add("fields", "Print every field of every kind of asset, as Markdown",
             "fields > fields.md", runFields);
    root.add("manual", "Print the manual page, for man", "manual | man -l -", runManual);
    root.add("completion", "Print a script with which bash completes commands, flags and ids",
             "completion > ~/.local/share/bash-completion/completions/foecraft", runCompletion);
}

}  // namespace

Report runCommandLine(std::span<const char* const> words) {
    return parseAndRun(words, declareCommands);
}

Outlines commandOutlines() {
    return outlinesOf(declareCommands);
}

}  // namespace foe::cli
