#pragma once

#include "project/project.h"
#include "props/area_check.h"

/// What the arena editor does to an arena.
namespace foe {

/// Throws `Failure` unless the arena is there and its tiles and their roles are sound. Faults in
/// what stands on it do not count, since editing is how those are mended.
const Arena& editableArena(const Project& project, const std::string& id);

/// A pack with such an arena's tiles alone, as its only arena.
PackPtr groundPack(const Project& project, const std::string& id);

struct ArenaEdit {
    Project::Changes changes;
    /// What no longer fitted, and went: "The party's start at 3,4".
    std::vector<std::string> dropped;
};

/// Edits a copy of an arena, and drops what then no longer fits it. No changes if it is the same.
ArenaEdit editArena(const Project& project, const std::string& id,
                    const std::function<void(Arena&)>& edit);

/// As the other `bake`, but it throws `Failure` if a registry is missing or cannot be read, since
/// that would wipe out the tiles of its props.
void bake(const Project& project, Arena& arena);

/// An empty role is open ground. Tiles outside the arena are passed over, here and below.
void paintRole(const Assets& assets, Arena& arena, std::span<const Tile> tiles,
               const std::string& role);
void paintLevel(Arena& arena, std::span<const Tile> tiles, int level);

enum class TileMark : std::uint8_t { Party, Enemies, Goal };
/// Marks tiles; or, if the first has that mark already, takes it off them.
void toggleMarks(Arena& arena, std::span<const Tile> tiles, TileMark mark);

/// The smallest prop at a point, give or take `margin` metres.
std::optional<std::size_t> propAt(const Assets& assets, const Arena& arena, const Vec3& point,
                                  double margin);

/// Degrees from 0 up to 360.
double turnedBy(double rotation, double degrees);

/// An 8-connected line, with both ends.
std::vector<Tile> lineOf(Tile from, Tile to);
/// The rectangle that has these two tiles as corners, as an area with no id.
CombatArea areaBetween(Tile one, Tile other);
std::vector<Tile> tilesIn(const CombatArea& area);

}  // namespace foe
