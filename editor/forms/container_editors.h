#pragma once

#include "forms/value_editor.h"

namespace foe {

/// A row for each field of a record, under the headings of its table.
ValueEditor* makeRecordEditor(FormState& form, const Type& type, const std::string& path,
                              const std::vector<std::string>& keys = {});

/// A row for each entry of a list or a map, and a way to add one.
ValueEditor* makeCollectionEditor(FormState& form, const Type& type, const std::string& path);

}  // namespace foe
