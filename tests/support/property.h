#pragma once

#include <rapidcheck.h>

#include <QByteArray>

namespace foe::test {

/// Checks a property on generated cases: the same ones on every run, unless RC_PARAMS says
/// otherwise.
template <class Property>
bool alwaysHolds(Property property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1");
    return rc::check(property);
}

}  // namespace foe::test
