#include "assets/table.h"

namespace foe {

Type::Type() = default;
Type::Type(const Type& other) = default;
Type::Type(Type&& other) noexcept = default;
Type& Type::operator=(const Type& other) = default;
Type& Type::operator=(Type&& other) noexcept = default;
Type::~Type() = default;

}  // namespace foe

namespace foe::table {

std::shared_ptr<void> owning(void* object, void (*destroy)(void*)) {
    return {object, destroy};
}

void addRow(Type& record, const void* member, const char* key, const char* label, const Type& type,
            const char* help, const char* group) {
    record.fields.push_back({.key = key,
                             .label = label,
                             .help = help,
                             .group = group,
                             .type = type,
                             .offset = static_cast<const char*>(member) -
                                       static_cast<const char*>(record.blank.get())});
}

void setContainer(Type& type, const Container& access, const Type& element, const Type* key) {
    type.container = &access;
    type.element = std::make_shared<const Type>(element);
    if (key != nullptr) type.key = std::make_shared<const Type>(*key);
}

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

Typed<std::string> partOf(const char* list) {
    Typed<std::string> type = name();
    type.parts = list;
    return type;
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
