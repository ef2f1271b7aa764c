#pragma once

#include <map>

#include "assets/asset.h"

namespace foe {

struct SheetColumn {
    std::string header;
    std::string field;
};

/// What a project remembers of a spreadsheet that was imported. It is no part of a pack.
struct SheetRecord : Asset {
    std::string file;
    std::string tab;
    std::string kind;
    std::string encoding;
    std::string decimal;
    std::vector<SheetColumn> columns;
    std::vector<std::string> fields;
    std::map<std::string, std::string> rows;
};

table::Typed<SheetRecord> sheetRecordTable();

}  // namespace foe
