#include "assets/arena.h"

#include "assets/table.h"
#include "base/limits.h"

namespace foe {

using namespace table;

Typed<Arena> arenaTable() {
    const Typed<TileSymbol> symbol =
        Record<TileSymbol>()
            .row(&TileSymbol::symbol, "symbol", "Symbol", text(),
                 "One letter, digit or sign, as it stands in the tiles.")
            .row(&TileSymbol::role, "role", "Combat role", reference(Domain::CombatRole),
                 "What such a tile means in a fight.");
    const Typed<Tile> tile =
        Record<Tile>()
            .row(&Tile::x, "x", "Column", integer(0, limits::kArenaSide - 1), "From 0 at the left.")
            .row(&Tile::y, "y", "Row", integer(0, limits::kArenaSide - 1), "From 0 at the top.");

    return Record<Arena>()
        .row(&Arena::tileSize, "tile_size", "Tile size", number(0.1, 100), "The side of one tile.")
        .unit("m")
        .row(&Arena::tiles, "tiles", "Tiles", listOf(text()),
             "A line for each row, and a symbol for each tile. A full stop is open ground.")
        .row(&Arena::legend, "legend", "Legend", listOf(symbol),
             "The combat role of every other symbol.")
        .row(&Arena::heights, "heights", "Heights", listOf(text()),
             "Empty, or laid out as the tiles with a level from 0 to 9 for each. A level is half a "
             "tile high. It counts if the ruleset has height on.")
        .row(&Arena::partyStarts, "party_starts", "The party starts at", listOf(tile),
             "Its units take these in order, and any more stand nearby. With none, on the left.")
        .row(&Arena::enemyStarts, "enemy_starts", "The enemies start at", listOf(tile),
             "The same for the enemies. With none, on the right.")
        .row(&Arena::goal, "goal", "Place to reach", listOf(tile),
             "Where the party must get to, if the encounter's objective is to reach a place.");
}

}  // namespace foe
