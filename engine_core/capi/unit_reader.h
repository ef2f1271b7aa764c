#pragma once

#include <map>

#include "brain/situation.h"
#include "capi/call.h"

namespace foe::capi {

/// Turns a game's units into the brain's. The pack must outlive it.
class UnitReader {
public:
    explicit UnitReader(const Pack& pack) : pack_(pack) {}

    /// Reuses the memory of `unit`, and leaves it with no memory and no progress.
    void read(Call& call, const foe_unit& given, Combatant& unit);

private:
    const Combatant& kindOf(Index asset, int level, Index profile);
    void readAmounts(Call& call, const foe_unit& given, Combatant& unit) const;
    void readLists(Call& call, const foe_unit& given, Combatant& unit) const;

    const Pack& pack_;
    std::map<std::tuple<Index, int, Index>, Combatant> kinds_;
};

/// Appends the symbol of each text of an array.
void readSymbols(Call& call, const foe_array& texts, const char* name,
                 std::vector<Symbol>& symbols);

}  // namespace foe::capi
