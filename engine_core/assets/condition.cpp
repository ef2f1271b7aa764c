#include "assets/condition.h"

#include "assets/scopes.h"
#include "assets/table.h"
#include "brain/condition_kinds.h"

namespace foe {

using namespace table;

namespace {

void addSubjects(Record<Condition>& record) {
    record
        .row(&Condition::who, "who", "Who",
             choice<Whom>({{"self", "Itself"},
                           {"target", "The target"},
                           {"ally", "An ally"},
                           {"team", "Itself or an ally"},
                           {"foe", "A foe"},
                           {"every_ally", "Every ally"},
                           {"every_foe", "Every foe"}}),
             "Whom it asks about. The target is each unit that an option touches.")
        .row(&Condition::resource, "resource", "Resource", reference(Domain::Resource),
             "The pool that is measured.")
        .row(&Condition::attribute, "attribute", "Attribute", reference(Domain::Attribute),
             "It is measured with what statuses do to it.")
        .row(&Condition::element, "element", "Element", reference(Domain::Element),
             "Damage of this element is multiplied by more than 1.")
        .row(&Condition::status, "status", "Status", reference(Domain::Status),
             "The status that is looked for.")
        .row(&Condition::unit, "unit", "Unit", reference(Domain::Unit),
             "The kind of unit that is looked for.")
        .row(&Condition::name, "name", "Name", name(),
             "The id of the tag, equipment, phase, flag or team value.")
        .row(&Condition::row, "row", "Row", rowChoice(), "The row that it stands in.")
        .row(&Condition::mode, "mode", "Mode", modeChoice(), "How the battle is run.")
        .row(&Condition::team, "team", "Team",
             choice<Whose>({{"own", "Its own"}, {"other", "The other"}}), "Whose value it reads.")
        .row(&Condition::formula, "formula", "Formula", formula(scopes::question()),
             "It holds unless the result is 0. The unit itself is a, and Who is b.")
        .row(&Condition::callback, "callback", "Registered as", name(),
             "The name under which the game, or an extension, registers its code.");
}

void addMeasures(Record<Condition>& record) {
    const Typed<double> place = number(-kLargest, kLargest);
    record.row(&Condition::x, "x", "X", place, "The place that it must be near.")
        .unit("m")
        .row(&Condition::y, "y", "Y (up)", place, "The place that it must be near.")
        .unit("m")
        .row(&Condition::z, "z", "Z", place, "The place that it must be near.")
        .unit("m")
        .row(&Condition::range, "range", "Within metres", scalar(0, kLargest),
             "How far away still counts.")
        .row(&Condition::measured, "measure", "Measured as",
             choice<Measured>({{"share", "A share of full"}, {"amount", "An amount"}}),
             "What the value is compared with. Nothing is rounded.")
        .row(&Condition::counted, "count", "Count",
             choice<Counted>({{"allies", "Allies standing"},
                              {"foes", "Foes standing"},
                              {"allies_down", "Allies fallen"},
                              {"foes_down", "Foes fallen"}}),
             "The unit itself is never counted.")
        .row(&Condition::clock, "clock", "Counting",
             choice<Counter>({{"round", "The battle's rounds"}, {"own_turn", "Its own turns"}}),
             "Both count from 1.")
        .row(&Condition::compare, "is", "Is",
             choice<Compare>({{"below", "Below"},
                              {"at_most", "At most"},
                              {"equal", "Exactly"},
                              {"at_least", "At least"},
                              {"above", "Above"},
                              {"multiple_of", "A multiple of"}}),
             "How it must compare with the value.")
        .row(&Condition::value, "value", "Value", scalar(-kLargest, kLargest),
             "What it is compared with.");
}

// One level of "any of", with "not" on every condition, can say anything that deeper nesting can.
Typed<Condition> conditionTable(bool nested) {
    const auto kinds = conditionKinds().first(conditionKinds().size() - (nested ? 1 : 0));
    Record<Condition> record;
    record
        .row(&Condition::kind, "kind", "Kind", choice<ConditionKindId>(choicesOf(kinds)),
             "What it asks.")
        .row(&Condition::negated, "not", "Not", flag(), "It holds when the answer is no.");
    const std::size_t common = record.fields.size();
    addSubjects(record);
    addMeasures(record);
    if (!nested) {
        record.row(&Condition::conditions, "conditions", "Any of these",
                   listOf(conditionTable(true)), "At least one of these must hold.");
    }
    return record.shownByKind(common, kinds);
}

}  // namespace

Typed<std::vector<Condition>> conditionListTable() {
    return listOf(conditionTable(false));
}

}  // namespace foe
