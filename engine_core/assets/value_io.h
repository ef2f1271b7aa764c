#pragma once

#include "assets/field.h"
#include "assets/scalar.h"
#include "base/problem.h"
#include "base/value.h"

/// Moves assets between their structs and JSON documents, by walking the field tables.
namespace foe {

/// Reads `value` over `object`. What it does not mention keeps its value, which is how defaults
/// and a profile's base work; maps merge and lists are replaced. A value of the wrong type is an
/// error and is passed over; an unknown key is a warning.
void readValue(const Type& type, const Value& value, void* object, const std::string& path,
               Problems& problems);

/// A value as the C++ type that `type` describes, with defaults for whatever does not fit.
template <class T>
T fromValue(const Type& type, const Value& value) {
    T object{};
    Problems ignored;
    readValue(type, value, &object, {}, ignored);
    return object;
}

/// The object with every field written out.
Value toValue(const Type& type, const void* object);

/// The object without the fields that have their default.
Value toSparseValue(const Type& type, const void* object);

Value toValue(const Scalar& scalar);

/// Puts members in the order of their table, unknown keys after those, and maps in key order.
void putInOrder(const Type& type, Value& value);

/// What a field of this type takes, for a message: "a whole number".
std::string expectation(const Type& type);

/// The message for a key that a record does not have.
std::string unknownField(const Type& record, std::string_view key);

}  // namespace foe
