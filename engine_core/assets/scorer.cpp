#include "assets/scorer.h"

#include "assets/scopes.h"
#include "assets/table.h"
#include "brain/scorer_kinds.h"

namespace foe {

using namespace table;

Typed<std::vector<Scorer>> scorerListTable() {
    Record<Scorer> record;
    record
        .row(&Scorer::kind, "kind", "Kind", choice<ScorerKindId>(choicesOf(scorerKinds())),
             "What it measures, on each unit through which an option does some good.")
        .row(&Scorer::weight, "weight", "Weight", weight(),
             "Multiplies what it measures. An ordinary attack scores about 0.2.");
    const std::size_t common = record.fields.size();
    record
        .row(&Scorer::on, "on", "On",
             choice<ScoredUnits>({{"foes", "Foes"}, {"allies", "Its own side"}, {"all", "Both"}}),
             "The targets that it counts.")
        .row(&Scorer::status, "status", "Status", reference(Domain::Status),
             "Each target that has it counts 1.")
        .row(&Scorer::calling, "calling", "Looks for",
             choice<Calling>(
                 {{"either", "Casters and healers"}, {"caster", "Casters"}, {"healer", "Healers"}}),
             "A caster has a magical or a charged ability, and a healer one that heals allies. "
             "The unit tags caster and healer count too.")
        .row(&Scorer::range, "range", "Metres", scalar(0.1, kLargest),
             "A target this far away counts 1, falling to 0 at none or twice the distance.")
        .row(&Scorer::formula, "formula", "Formula", formula(scopes::question()),
             "What each target (b) counts.")
        .row(&Scorer::callback, "callback", "Registered as", name(),
             "The name under which the game, or an extension, registers its code.");
    return listOf<Scorer>(record.shownByKind(common, scorerKinds()));
}

}  // namespace foe
