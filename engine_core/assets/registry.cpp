#include "assets/registry.h"

#include "assets/table.h"
#include "base/limits.h"

namespace foe {

using namespace table;

Typed<Registry> registryTable() {
    const auto lengths = listOf(number(-kLargest, kLargest));
    const Typed<Model> model =
        Record<Model>()
            .row(&Model::file, "file", "File", text(),
                 "Its path within the source, or its name within a level.")
            .row(&Model::role, "role", "Combat role",
                 reference(Domain::CombatRole).orEmpty("Unassigned"),
                 "While it is unassigned, the suggestion applies.")
            .row(&Model::accepted, "accepted", "Accepted", flag(),
                 "Its role is a suggestion that someone accepted.")
            .row(&Model::suggested, "suggested", "Suggestion",
                 reference(Domain::CombatRole).orEmpty("None"), "From its shape and its name.")
            .row(&Model::confidence, "confidence", "Confidence", number(0, 1).asShare(),
                 "How far the suggestion is ahead of the other roles.")
            .row(&Model::reason, "reason", "Reason", text(), "What the suggestion rests on.")
            .row(&Model::size, "size", "Size", lengths, "X, Y and Z in the pack's units, Y up.")
            .row(&Model::footprint, "footprint", "Footprint", listOf(lengths),
                 "The boxes in which it is in a unit's way. Each is the least X and Z and then the "
                 "greatest, in the pack's units.")
            .row(&Model::failure, "failure", "Failure", text(), "Why it could not be read.")
            .row(&Model::gone, "gone", "Gone", flag(), "The last scan did not find it.");
    const Typed<ScaleEstimate> estimate =
        Record<ScaleEstimate>()
            .row(&ScaleEstimate::scale, "scale", "Scale", number(0, limits::kMostScale),
                 "In metres a unit.")
            .row(&ScaleEstimate::reason, "reason", "Reason", text(), "What it rests on.");

    return Record<Registry>()
        .row(&Registry::source, "source", "Source", text(),
             "The pack's folder or the level's file, from the project's folder.")
        .row(&Registry::scale, "scale", "Scale", number(limits::kLeastScale, limits::kMostScale),
             "How long one of the pack's units is. Scan again after changing it.")
        .unit("m")
        .row(&Registry::estimate, "estimate", "Estimate", estimate,
             "While the scale is the estimated one, each scan estimates it again.")
        .hidden()
        .row(&Registry::isObjZUp, "obj_z_up", "OBJ files have Z up", flag(),
             "An OBJ file does not say which way is up. Scan again after changing it.")
        .row(&Registry::models, "models", "Models", listOf(model), "One entry for each model.")
        .hidden();
}

}  // namespace foe
