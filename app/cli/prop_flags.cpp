#include "cli/prop_flags.h"

#include "base/limits.h"
#include "cli/fight_flags.h"

namespace foe::cli {
namespace {

void addModelFilter(const Verb& command, Arguments& into) {
    command.text("--registry", into.scan.registry, "ID", "Only this registry's models");
    command.text("--search", into.models.search, "WORDS", "Only those with these in their paths");
    command.text("--role", into.models.role, "ID", "Only those that have this role");
}

void declareRoles(const Verb& root, Arguments& into) {
    const Verb roles = root.add("roles", "Give the models of an asset pack their combat roles",
                                "roles scan my-game art/dungeon", nullptr);
    const Verb scan =
        addOnProject(roles, into, "scan", "Measure a folder's models, and suggest a role for each",
                     "roles scan my-game art/dungeon --scale 0.75", runRolesScan);
    scan.positional("FOLDER", into.file,
                    "Its .gltf, .glb, .obj and .fbx files are read, and never changed");
    addScale(scan, into.scan.scale,
             "How long one of the pack's units is. It is kept for later scans");
    scan.toggle("--estimate-scale", into.scan.estimatesScale,
                "Estimate it, though one was given before");
    scan.parsed(
        "--obj-up", "AXIS", "y or z: which way is up in OBJ files. It is kept for later scans",
        [&into](const std::string& given) {
            into.scan.isObjZUp = lowerCase(given) == "z";
            if (!*into.scan.isObjZUp && lowerCase(given) != "y")
                throw Failure(fmt::format("--obj-up takes y or z, not {}.", inQuotes(given)));
        });
    scan.parsed("--revisit", "WHICH",
                "unassigned (the default), or accepted too. Manual choices always stay",
                [&into](const std::string& given) {
                    if (given != "unassigned" && given != "accepted")
                        throw Failure(fmt::format("--revisit takes unassigned or accepted, not {}.",
                                                  inQuotes(given)));
                    into.scan.revisit =
                        given == "accepted" ? Revisit::AlsoAccepted : Revisit::Unassigned;
                });
    scan.text("--registry", into.scan.registry, "ID",
              "The registry to fill, as when a pack has moved");
    scan.whole("--threads", into.threads, 1, 256,
               "How many models to read at once (one for each core)");
    scan.toggle("--verbose", into.verbose, "List every model");

    const Verb list = addOnProject(roles, into, "list", "List models with their roles",
                                   "roles list my-game --show low_confidence", runRolesList);
    const std::vector<std::string> states{"all",    "unassigned", "low_confidence",
                                          "manual", "failed",     "gone"};
    list.parsed("--show", "WHICH", join(states, ", "), [&into, states](const std::string& given) {
        const auto found = std::ranges::find(states, given);
        if (found == states.end())
            throw Failure(fmt::format("--show takes one of {}, not {}.", join(states, ", "),
                                      inQuotes(given)));
        into.models.state = static_cast<ModelFilter::State>(found - states.begin());
    });

    constexpr const char* kModelsHelp = "Names, or paths that end in them";
    const Verb set =
        addOnProject(roles, into, "set", "Choose some models' role by hand",
                     "roles set my-game half_cover trunk_large_A trunk_large_B", runRolesSet);
    set.positional("ROLE", into.value, "A combat role's id, or none to leave them unassigned");
    set.positionals("MODELS", into.files, kModelsHelp);
    const Verb accept = addOnProject(roles, into, "accept",
                                     "Accept suggestions, so that later scans leave them alone",
                                     "roles accept my-game --role floor", runRolesAccept);
    accept.positionals("MODELS", into.files, "By default, all that are unassigned", false);
    for (const Verb& command : {list, set, accept}) addModelFilter(command, into);
}

void declareArena(const Verb& root, Arguments& into) {
    const Verb arena =
        root.add("arena", "Place props in an arena, bake it, and check its combat areas",
                 "arena bake my-game", nullptr);
    const Verb place = addOnProject(
        arena, into, "place", "Place a copy of a model",
        "arena place my-game ruined_court barrel_large 4,6 --rotation 90", runArenaPlace);
    place.positional("ARENA", into.asset, "The arena's id");
    place.positional("MODEL", into.file, "Its name, or a path that ends in it");
    place.positional("AT", into.to,
                     "X,Y: the tile whose middle it stands on. Fractions lie between");
    place.number("--rotation", into.rotation, -360, 360, "90", "DEGREES",
                 "Anticlockwise, seen from above");
    place.text("--role", into.value, "ID", "A role for this copy alone");

    const Verb bake = addOnProject(arena, into, "bake", "Turn placed props into tiles",
                                   "arena bake my-game ruined_court", runArenaBake);
    bake.toggle("--check", into.check, "Write nothing; exit with 1 if a bake is stale");
    const Verb check = addOnProject(arena, into, "check",
                                    "Count each combat area's free tiles, and list its clutter",
                                    "arena check my-game ruined_court", runArenaCheck);
    for (const Verb& command : {bake, check})
        command.text("ARENA", into.asset, "", "By default, every arena");
}

}  // namespace

void declarePropCommands(const Verb& root, Arguments& into) {
    declareRoles(root, into);
    declareArena(root, into);
}

void addScale(const Verb& command, std::optional<double>& into, const char* help) {
    command.number("--scale", into, limits::kLeastScale, limits::kMostScale, "0.75",
                   "METRES_PER_UNIT", help);
}

}  // namespace foe::cli
