#include "cli/fight_flags.h"

#include "assets/value_io.h"

namespace foe::cli {
namespace {

constexpr std::uint64_t kMostBattles = 1'000'000'000;

std::optional<std::uint64_t> wholeFrom(std::string_view text) {
    std::uint64_t number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc{} && read.ptr == text.data() + text.size() ? std::optional(number)
                                                                           : std::nullopt;
}

Shard shardFrom(const std::string& text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const Shard shard{wholeFrom(text.substr(0, slash)).value_or(0),
                      wholeFrom(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
    if (shard.index < 1 || shard.index > shard.count || shard.count > 100'000)
        throw Failure(
            "--shard takes I/N, with I from 1 to N and N up to 100000, such as 3/8, not " +
            inQuotes(text) + ".");
    return shard;
}

TuneTarget targetFrom(std::string text) {
    std::erase(text, ' ');
    const std::size_t sign = std::min(text.find('='), text.size());
    const bool isPercent = text.ends_with('%');
    const std::string rate = text.substr(std::min(sign + 1, text.size()));
    const TuneTarget target{
        parseNumber(text.substr(0, sign)).value_or(-1),
        parseNumber(rate.substr(0, rate.size() - (isPercent ? 1 : 0))).value_or(-1) /
            (isPercent ? 100 : 1)};
    if (std::min(target.intelligence, target.winRate) < 0 ||
        std::max(target.intelligence, target.winRate) > 1)
        throw Failure(
            "--target takes pairs of an intelligence and a win rate, each from 0 to 1, as "
            "in 0=0.2,0.5=0.5,1=0.8, not " +
            inQuotes(text) + ".");
    return target;
}

void addGame(const Verb& command, Arguments& into) {
    const auto take = [&into](const std::string& text) {
        const std::size_t colon = text.rfind(':');
        const std::uint64_t port = wholeFrom(text.substr(colon + 1)).value_or(0);
        if (port < 1 || port > UINT16_MAX || colon == 0)
            throw Failure("--game takes a port, or HOST:PORT, such as 7741, not " + inQuotes(text) +
                          ".");
        if (colon != std::string::npos) into.game.host = text.substr(0, colon);
        into.game.port = static_cast<std::uint16_t>(port);
        into.isGameReferee = true;
    };
    command.parsed("--game", "[HOST:]PORT", "Have a running game referee, by its own rules", take);
    addToken(command, into);
}

void addFight(const Verb& command, Arguments& into) {
    FightRequest& fight = into.fight;
    command.text("--encounter", fight.encounter, "ID",
                 "The fight. By default, the project's starting party against its test enemies");
    command.list("--party", fight.party, "ID,ID", "The party's units; an id may be repeated");
    command.list("--enemies", fight.enemies, "ID,ID", "The enemy units; an id may be repeated");
    command.parsed("--mode", "MODE", "How the battle is run: turn, atb, grid, free or action",
                   [&fight](const std::string& text) {
                       Problems problems;
                       readValue(infoOf(AssetKind::Encounter).type->field("mode")->type, text,
                                 &fight.mode.emplace(), "--mode", problems);
                       if (!problems.empty()) throw Failure(problems);
                   });
    command.text("--area", fight.area, "ID",
                 "A combat area of the arena, for the units to start in");
    command.text("--arena", fight.arena, "ID",
                 "Where it is fought. Without --mode, a battle in rows becomes grid");
    command.text("--profile", fight.enemyProfile, "ID", "A profile for every enemy");
    command.text("--party-profile", fight.partyProfile, "ID", "A profile for the whole party");
    command.number("--intelligence", fight.intelligence, 0, 1, "0.75", "0..1",
                   "How well the enemies play");
    command.number("--party-intelligence", fight.partyIntelligence, 0, 1, "0.75", "0..1",
                   "How well the party plays");
}

void addBatch(const Verb& command, Arguments& into, const char* battlesHelp,
              std::uint64_t most = kMostBattles) {
    command.whole("--battles", into.battles, 1, most, battlesHelp);
    command.whole("--seed", into.seed, 0, UINT64_MAX, "The same seed gives the same battles (1)");
    command.whole("--threads", into.threads, 0, 256, "How many threads to use (0: every core)");
    addConsent(command, into);
}

void addKeep(const Verb& command, Arguments& into) {
    command.parsed("--keep", "NOTE",
                   "Keep the run in the project, with a note, to compare with later",
                   [&into](const std::string& note) { into.keep = note; });
}

void addStudy(const Verb& command, Arguments& into, const char* battlesHelp) {
    addFight(command, into);
    addBatch(command, into, battlesHelp);
    command.number("--precision", into.precision, 0.0005, 0.5, "0.02", "SHARE",
                   "Stop once the 95% intervals reach no further than this each way");
    addGame(command, into);
    addKeep(command, into);
}

void addShard(const Verb& command, Arguments& into) {
    command.parsed("--shard", "I/N", "Play only one of N parts. See: foecraft merge --help",
                   [&into](const std::string& text) { into.shard = shardFrom(text); });
    command.text("--out", into.out, "FILE", "Also write what --json prints to a file");
}

void addRival(const Verb& command, Arguments& into) {
    command.parsed("--against", "PROFILE", "Compare with every enemy in this profile",
                   [&into](const std::string& id) { into.against = id; });
    command.whole("--against-run", into.againstRun, 1, INT64_MAX,
                  "Compare with a kept run, on its seed");
    command.text("--against-project", into.againstProject, "DIR",
                 "Compare with another copy of the project, such as one from before an edit");
    command.parsed(
        "--against-seed", "N", "Give the second fight other dice",
        [&into](const std::string& text) {
            into.againstSeed = wholeFrom(text);
            if (!into.againstSeed)
                throw Failure("--against-seed takes a whole number, not " + inQuotes(text) + ".");
        });
}

void addSteps(const Verb& command, Arguments& into, const char* help) {
    command.whole("--steps", into.steps, 2, 1001, help);
    command.describe("--intelligence", "Has no effect: it is played from 0 to 1");
}

void addSweep(const Verb& command, Arguments& into) {
    addStudy(command, into, "How many to play at each point (1000)");
    addSteps(command, into, "How many points, 0 and 1 included (11)");
    addRival(command, into);
    command
        .parsed("--playtest", "LOG", "Set a log's real battles beside the results",
                [&into](const std::string& file) { into.files.push_back(file); })
        .repeatable(false);
}

Flag addRows(const Verb& command, Arguments& into, const std::string& name, const char* help) {
    return command.parsed(
        name, "styles|encounters|units", help, [&into, name](const std::string& text) {
            constexpr std::array kRows{"styles", "encounters", "units"};
            const auto* found = std::ranges::find(kRows, text);
            if (found == kRows.end())
                throw Failure(name + " takes styles, encounters or units, not " + inQuotes(text) +
                              ".");
            into.matrices.push_back(static_cast<MatrixRows>(found - kRows.begin()));
        });
}

void declareStudies(const Verb& root, Arguments& into) {
    const Verb simulate = addOnProject(
        root, into, "simulate", "Play a fight many times",
        "simulate my-game --party knight,mage --enemies goblin,goblin --intelligence 0.8",
        runSimulate);
    addStudy(simulate, into, "How many to play (1000)");
    simulate.text("--log", into.log, "FILE", "Record every decision in a .foelog file");

    const Verb sweep =
        addOnProject(root, into, "sweep", "Play a fight at every intelligence from 0 to 1",
                     "sweep my-game --encounter mirror --precision 0.02", runSweep);
    addSweep(sweep, into);

    const Verb compare = addOnProject(
        root, into, "compare",
        "Measure a fight against another style, or against itself before an edit",
        "compare my-game --encounter mirror --profile raider --against greedy", runCompare);
    addStudy(compare, into, "How many to play each way (1000)");
    addRival(compare, into);

    const Verb matrix = addOnProject(root, into, "matrix",
                                     "Play every style, or every encounter, against the party",
                                     "matrix my-game --encounter crypt --of styles", runMatrix);
    addStudy(matrix, into, "How many to play in each cell (400; of units, 100)");
    addSteps(matrix, into, "How many columns, 0 and 1 included (6)");
    addRows(matrix, into, "--of",
            "What the rows are (styles). With units, each fights each, one against one");
    for (const Verb& command : {simulate, sweep, compare, matrix}) addShard(command, into);

    const Verb merge =
        root.add("merge", "Put shards together, and say what a single run would have",
                 "sweep my-game --shard 1/2 --out 1.json\n  foecraft sweep my-game --shard 2/2 "
                 "--out 2.json\n"
                 "  foecraft merge 1.json 2.json",
                 runMerge);
    merge.positionals("SHARD", into.files, "What --shard wrote with --out or --json");
    merge.text("--report", into.out, "DIR", "Also write a report, as foecraft report does");
    merge.text("--project", into.project, "PROJECT", "The project for --keep");
    addKeep(merge, into);
}

void declareLab(const Verb& root, Arguments& into) {
    const Verb tune = addOnProject(
        root, into, "tune", "Find weights near a profile's own that give the win rates you want",
        "tune my-game --encounter mirror --target 0=0.25,0.5=0.45,1=0.6 --save-as gentle", runTune);
    addFight(tune, into);
    tune.describe("--intelligence", "Has no effect: --target gives the intelligences");
    tune.parsed("--target", "I=RATE,...", "The enemies' wanted win rate at each intelligence",
                [&into](const std::string& text) { into.targets.push_back(targetFrom(text)); })
        .repeatable(true)
        .required();
    tune.text("--save-as", into.name, "ID",
              "Save the result as a new profile. Without it, only show it");
    tune.text("--from", into.from, "ID",
              "The profile to tune. By default, the one that most enemies have");
    tune.list("--weights", into.ids, "PATH,PATH",
              "What may move (decision_quality, kill, healing, status, focus)");
    tune.number("--tolerance", into.precision, 0.005, 0.5, "0.03", "SHARE",
                "How far from its target a win rate may end (0.03)");
    addBatch(tune, into, "How many check each target; the search takes its sizes from it");
    addGame(tune, into);

    const Verb report = addOnProject(
        root, into, "report", "Sweep a fight, and write a page with charts and a CSV file",
        "report my-game --encounter crypt --against balanced --out reports/crypt", runReport);
    report.text("--out", into.out, "DIR", "The folder to write to, or the name of the .html file")
        .required();
    addSweep(report, into);
    addRows(report, into, "--matrix", "Add a heat map").repeatable(true);
    report.whole("--run", into.run, 1, INT64_MAX, "Report on a kept run, and play nothing");

    const Verb runs =
        addOnProject(root, into, "runs", "List, show or remove the project's kept runs",
                     "runs my-game --show 3", runRuns);
    runs.whole("--show", into.run, 1, INT64_MAX, "Print a run's results again");
    runs.whole("--remove", into.removedRun, 1, INT64_MAX, "Remove a run");

    const Verb check =
        addOnProject(root, into, "check",
                     "Run every pin and every encounter's win-rate band; exit with 1 if any fails",
                     "check my-game --junit checks.xml", runCheck);
    check.text("--junit", into.out, "FILE", "Write a JUnit report");
    addBatch(check, into, "The most to play at each point of a band (4000)");
}

void declareDifficulty(const Verb& root, Arguments& into) {
    const Verb par =
        addOnProject(root, into, "par", "Work out encounters' par, for adaptive difficulty",
                     "par my-game --encounter crypt --save", runPar);
    par.text("--encounter", into.fight.encounter, "ID", "By default, every encounter");
    par.toggle("--save", into.save, "Write each par into its encounter");
    addBatch(par, into, "How many to play at each step of the search (1000)");

    const Verb adapt = addOnProject(
        root, into, "adapt", "Play a run of battles while the difficulty adapts",
        "adapt my-game --encounter mirror --party-intelligence 0.9 --state save.json", runAdapt);
    addFight(adapt, into);
    adapt.describe("--intelligence", "Sets the adaptive value before the first battle");
    addBatch(adapt, into, "How many to play (50)", 100'000);
    adapt.describe("--threads", "Has no effect: each battle waits for the last");
    adapt.text("--state", into.state, "FILE",
               "A saved state to go on from, if it exists, and to save to");

    const Verb rehearse =
        addOnProject(root, into, "rehearse",
                     "Try adaptive difficulty on weak, improving, expert and losing players",
                     "rehearse my-game --encounters goblin_camp,crypt,ogre_throne", runRehearse);
    rehearse.list("--encounters", into.ids, "ID,ID",
                  "In order. By default, all of the commonest mode");
    addBatch(rehearse, into, "How many make a playthrough (100)", 10'000);
    rehearse.describe("--threads", "Has no effect: each player has one");
    rehearse.whole("--playthroughs", into.playthroughs, 1, 10'000, "How many each player has (20)");
}

}  // namespace

Verb addOnProject(const Verb& root, Arguments& into, const char* name, const char* help,
                  const char* example, Command command) {
    const Verb added = root.add(name, help, example, command);
    added.positional("PROJECT", into.project, "The project's folder");
    return added;
}

void addConsent(const Verb& command, Arguments& into) {
    command.toggle("--extensions", into.allowsExtensions,
                   "Run the code in the project's folder extensions");
}

void addToken(const Verb& command, Arguments& into) {
    command.text("--token", into.game.token, "TEXT", "What a game on another machine asks for")
        .orFromEnvironment("FOECRAFT_TOKEN");
}

void declareFightCommands(const Verb& root, Arguments& into) {
    declareStudies(root, into);
    const Verb diff = root.add(
        "diff",
        "Say what changed between two copies of a project, and how each encounter's win rate moved",
        "diff last-week my-game", runDiff);
    diff.positional("OLD", into.againstProject, "The older copy's folder");
    diff.positional("NEW", into.project, "The newer copy's folder");
    addBatch(diff, into, "How many to play of each encounter in each copy (400)");
    diff.toggle("--no-battles", into.playsNoBattles, "Only list the changes");
    diff.toggle("--verbose", into.verbose, "List every changed field");
    declareLab(root, into);
    declareDifficulty(root, into);
}

}  // namespace foe::cli
