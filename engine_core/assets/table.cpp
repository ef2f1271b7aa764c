#include "assets/table.h"

namespace foe::table {

Typed<bool> flag() {
    return Typed<bool>(FieldKind::Flag);
}

Typed<int> integer(int min, int max) {
    return Typed<int>(FieldKind::Integer, min, max);
}

Typed<double> number(double min, double max) {
    return Typed<double>(FieldKind::Number, min, max);
}

Typed<std::string> text() {
    return Typed<std::string>(FieldKind::Text);
}

Typed<std::string> paragraph() {
    return Typed<std::string>(FieldKind::Paragraph);
}

Typed<std::string> name() {
    return Typed<std::string>(FieldKind::Name);
}

Typed<std::string> reference(Domain domain) {
    Typed<std::string> type(FieldKind::Reference);
    type.domain = domain;
    return type;
}

Typed<std::string> formula(FormulaScope scope) {
    Typed<std::string> type(FieldKind::Formula);
    type.scope = std::move(scope);
    return type;
}

Typed<Scalar> scalar(double min, double max) {
    return Typed<Scalar>(FieldKind::Scalar, min, max);
}

Typed<Scalar> weight() {
    constexpr double kHeaviest = 1000;
    return scalar(-kHeaviest, kHeaviest);
}

Typed<Value> document() {
    return Typed<Value>(FieldKind::Document);
}

Typed<Duration> duration() {
    constexpr double kLongest = 1e6;
    return Typed<Duration>(FieldKind::Duration, 0, kLongest);
}

}  // namespace foe::table
