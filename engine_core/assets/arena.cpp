#include "assets/arena.h"

#include <algorithm>

#include "assets/table.h"
#include "base/limits.h"

namespace foe {

using namespace table;

const CombatArea* Arena::area(std::string_view id) const {
    const auto found = std::ranges::find(areas, id, &CombatArea::id);
    return found == areas.end() ? nullptr : &*found;
}

namespace {

Typed<PatrolRoute> routeTable(const Typed<Tile>& tile) {
    return Record<PatrolRoute>()
        .row(&PatrolRoute::loops, "loops", "Loops", flag(),
             "A patrol goes from the last point to the first. Otherwise it turns back.")
        .row(&PatrolRoute::points, "points", "Points", listOf(tile), "In order.");
}

Typed<Link> linkTable(const Typed<Tile>& tile) {
    return Record<Link>()
        .row(&Link::kind, "kind", "Kind",
             choice<LinkKind>({{"jump", "Jump"}, {"ladder", "Ladder"}}),
             "An archetype says which kinds its agents use.")
        .row(&Link::bothWays, "both_ways", "Both ways", flag(), "A drop goes one way only.")
        .row(&Link::seconds, "seconds", "Takes", number(0, 600), "From one end to the other.")
        .unit("s")
        .row(&Link::from, "from", "From", tile, "Where it starts.")
        .row(&Link::to, "to", "To", tile, "Where it ends.");
}

Typed<Spawner> spawnerTable(const Typed<int>& corner) {
    return Record<Spawner>()
        .row(&Spawner::archetype, "archetype", "Archetype",
             reference(Domain::Archetype).orEmpty("None: the game drives it"),
             "The kind of agent. The player has none.")
        .row(&Spawner::unit, "unit", "Unit", reference(Domain::Unit).orEmpty("The archetype's"),
             "For this one alone. With no archetype, it is the first of the project's party.")
        .row(&Spawner::side, "side", "Side", integer(0, UINT8_MAX),
             "0 is the party and 1 the enemies. Units of different sides are foes.")
        .row(&Spawner::route, "route", "Route", partOf("routes").orEmpty("None"),
             "What it patrols, or the places of its work.")
        .row(&Spawner::facing, "facing", "Facing", number(-360, 360),
             "Anticlockwise from the right, seen from above.")
        .unit("°")
        .row(&Spawner::x, "x", "Column", corner, "Of its home.")
        .row(&Spawner::y, "y", "Row", corner, "Of its home.");
}

}  // namespace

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
    const Typed<int> corner = integer(0, limits::kArenaSide - 1);
    const Typed<int> side = integer(1, limits::kArenaSide);
    const Typed<CombatArea> area =
        Record<CombatArea>()
            .row(&CombatArea::x, "x", "Column", corner, "Of its top left tile.")
            .row(&CombatArea::y, "y", "Row", corner, "Of its top left tile.")
            .row(&CombatArea::width, "width", "Width", side, "From left to right.")
            .unit("tiles")
            .row(&CombatArea::height, "height", "Height", side, "From top to bottom.")
            .unit("tiles");
    const Typed<double> metres = number(-1e6, 1e6);
    const Typed<PlacedProp> prop =
        Record<PlacedProp>()
            .row(&PlacedProp::registry, "registry", "Registry", reference(Domain::Registry),
                 "The one that has its model.")
            .row(&PlacedProp::model, "model", "Model", text(), "Its file, as the registry has it.")
            .row(&PlacedProp::x, "x", "X", metres, "From the arena's left edge to its origin.")
            .unit("m")
            .row(&PlacedProp::z, "z", "Z", metres, "From the arena's top edge to its origin.")
            .unit("m")
            .row(&PlacedProp::rotation, "rotation", "Rotation", number(-360, 360),
                 "Anticlockwise, seen from above.")
            .unit("°")
            .row(&PlacedProp::scale, "scale", "Scale", number(1e-3, 1e3),
                 "Multiplies the size of this copy.")
            .unit("times")
            .row(&PlacedProp::role, "role", "Combat role",
                 reference(Domain::CombatRole).orEmpty("The model's"), "For this copy alone.");
    const Typed<GroundPoint> point = Record<GroundPoint>()
                                         .row(&GroundPoint::x, "x", "X", metres, "In metres.")
                                         .row(&GroundPoint::z, "z", "Z", metres, "In metres.");
    const Typed<LayerUse> layer =
        Record<LayerUse>()
            .row(&LayerUse::layer, "layer", "Layer", text(), "Its name in the map.")
            .row(&LayerUse::use, "use", "Use", text(), "A role's id, or another use.");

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
             "Where the party must get to, if the encounter's objective is to reach a place.")
        .row(&Arena::areas, "areas", "Combat areas", listOf(area),
             "Where fights are meant to take place. An encounter can start in one.")
        .row(&Arena::spawners, "spawners", "Spawners", listOf(spawnerTable(corner)),
             "The agents that live here outside a battle.")
        .inAction()
        .row(&Arena::routes, "routes", "Routes", listOf(routeTable(tile)), "What agents patrol.")
        .inAction()
        .row(&Arena::links, "links", "Jumps and ladders", listOf(linkTable(tile)),
             "Ways that agents' paths may take.")
        .inAction()
        .row(&Arena::props, "props", "Props", listOf(prop),
             "Placed copies of models. They count in a fight once they are baked.")
        .hidden()
        .row(&Arena::baked, "baked", "Baked tiles", listOf(text()),
             "What the props came to at the last bake, laid out as the tiles.")
        .hidden()
        .row(&Arena::origin, "origin", "Origin", point,
             "Where its corner is in the level that it was imported from.")
        .hidden()
        .row(&Arena::layers, "layers", "Imported layers", listOf(layer),
             "What each layer of its map was taken for, which the next import starts from.")
        .hidden();
}

}  // namespace foe
