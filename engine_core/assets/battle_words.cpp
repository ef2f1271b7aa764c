#include "assets/battle_words.h"

#include "assets/table.h"

namespace foe {

table::Typed<Mode> modeChoice() {
    return table::choice<Mode>({{"turn", "Turns"},
                                {"atb", "Active time"},
                                {"grid", "Grid tactics"},
                                {"free", "Gridless tactics"},
                                {"action", "Action"}});
}

table::Typed<Row> rowChoice() {
    return table::choice<Row>({{"front", "Front"}, {"back", "Back"}});
}

}  // namespace foe
