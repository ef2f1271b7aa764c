#include "assets/arena_checks.h"

#include <algorithm>
#include <set>

#include "assets/arena_layers.h"
#include "assets/path.h"
#include "assets/tree_checks.h"
#include "base/limits.h"
#include "base/text.h"

namespace foe {
namespace {

std::string rowPath(std::string_view list, std::size_t row) {
    return childPath(list, std::to_string(row));
}

bool isSymbol(char character) {
    return character >= ' ' && character <= '~';
}

std::string columnText(std::size_t column) {
    return "Column " + std::to_string(column);
}

class ArenaChecker {
public:
    ArenaChecker(const Assets& assets, const Arena& arena, Problems& problems)
        : assets_(assets), arena_(arena), problems_(problems) {}

    void legend() {
        for (std::size_t i = 0; i < arena_.legend.size(); ++i) {
            const std::string& symbol = arena_.legend[i].symbol;
            const std::string path = childPath(rowPath("legend", i), "symbol");
            if (symbol.size() != 1 || !isSymbol(symbol[0])) {
                problems_.push_back({"Give one plain letter, digit or sign, such as #.", path});
            } else if (symbols_.find(symbol[0]) != std::string::npos) {
                problems_.push_back({inQuotes(symbol) + " is in the legend twice.", path});
            } else {
                symbols_ += symbol;
            }
        }
        symbols_ += kOpenGround;
    }

    /// True if the tiles form a rectangle.
    bool tiles() {
        const std::size_t width = arena_.tiles.empty() ? 0 : arena_.tiles.front().size();
        if (width == 0) {
            problems_.push_back({"There are no tiles. Type a row of full stops.", "tiles"});
            return false;
        }
        if (std::max(width, arena_.tiles.size()) > limits::kArenaSide) {
            const std::string side = std::to_string(limits::kArenaSide);
            problems_.push_back(
                {"An arena is limited to " + side + " x " + side + " tiles.", "tiles"});
            return false;
        }
        return rows("tiles", arena_.tiles, symbols_, "is not in the legend. Add it, with a role.");
    }

    void heights() {
        if (arena_.heights.empty()) return;
        if (arena_.heights.size() != arena_.tiles.size()) {
            problems_.push_back({"There are " + std::to_string(arena_.heights.size()) +
                                     " rows of heights for " + std::to_string(arena_.tiles.size()) +
                                     " rows of tiles. Give as many, or none.",
                                 "heights"});
            return;
        }
        rows("heights", arena_.heights, "0123456789.", "is not a level. Use 0 to 9.");
    }

    void baked() {
        if (arena_.baked.size() == arena_.tiles.size() &&
            arena_.baked.front().size() == arena_.tiles.front().size())
            rows("baked", arena_.baked, symbols_, "is not in the legend. Bake the arena again.");
        merged_ = mergedTiles(assets_, arena_);
    }

    void areas() {
        for (std::size_t i = 0; i < arena_.areas.size(); ++i) {
            const CombatArea& area = arena_.areas[i];
            if (arena_.area(area.id) != &area) {
                problems_.push_back({"Another combat area has the id " + inQuotes(area.id) + ".",
                                     childPath(rowPath("areas", i), "id")});
            } else if (std::int64_t{area.x} + area.width > std::ssize(arena_.tiles.front()) ||
                       std::int64_t{area.y} + area.height > std::ssize(arena_.tiles)) {
                problems_.push_back({"It reaches outside the arena, which is " + sizeText() + ".",
                                     rowPath("areas", i)});
            }
        }
    }

    void marks(const std::string& list, const std::vector<Tile>& marked) {
        for (std::size_t i = 0; i < marked.size(); ++i) mark(marked[i], rowPath(list, i));
    }

    void agents() {
        checkPartIds(arena_.spawners, "spawners", problems_);
        checkPartIds(arena_.routes, "routes", problems_);
        if (arena_.spawners.size() >= limits::kUnits)
            problems_.push_back({"A world is limited to " + std::to_string(limits::kUnits) +
                                     " units, and one is the player.",
                                 "spawners"});
        for (std::size_t i = 0; i < arena_.spawners.size(); ++i) {
            const Spawner& spawner = arena_.spawners[i];
            mark({spawner.x, spawner.y}, rowPath("spawners", i));
            checkPartId(arena_.routes, spawner.route, "route",
                        childPath(rowPath("spawners", i), "route"), problems_);
        }
        for (std::size_t i = 0; i < arena_.routes.size(); ++i)
            marks(childPath(rowPath("routes", i), "points"), arena_.routes[i].points);
        for (std::size_t i = 0; i < arena_.links.size(); ++i) {
            const Link& link = arena_.links[i];
            mark(link.from, childPath(rowPath("links", i), "from"));
            mark(link.to, childPath(rowPath("links", i), "to"));
            if (link.from == link.to)
                problems_.push_back({"Both ends are on one tile. Move one.", rowPath("links", i)});
        }
    }

private:
    void mark(Tile marked, const std::string& path) {
        const auto x = static_cast<std::size_t>(marked.x);
        const auto y = static_cast<std::size_t>(marked.y);
        const std::string tile =
            "The tile " + std::to_string(marked.x) + "," + std::to_string(marked.y);
        if (y >= arena_.tiles.size() || x >= arena_.tiles[y].size()) {
            problems_.push_back(
                {tile + " is outside the arena, which is " + sizeText() + ".", path});
        } else if (blocksMovement(assets_, arena_, merged_[y][x])) {
            problems_.push_back({tile + " blocks movement. Choose another.", path});
        }
    }

    std::string sizeText() const {
        return std::to_string(arena_.tiles.front().size()) + " x " +
               std::to_string(arena_.tiles.size());
    }

    // Only the first fault is told, since a map may have a million alike.
    bool rows(const char* list, const std::vector<std::string>& lines, std::string_view allowed,
              const char* ifNot) {
        const std::size_t width = arena_.tiles.front().size();
        for (std::size_t y = 0; y < lines.size(); ++y) {
            const std::string& line = lines[y];
            const std::string row = "row " + std::to_string(y);
            if (const std::size_t x = line.find_first_not_of(allowed); x != std::string::npos) {
                std::string message = columnText(x) + " of " + row + ": ";
                message += isSymbol(line[x]) ? inQuotes(line.substr(x, 1)) + " " + ifNot
                                             : "use only plain letters, digits and signs.";
                problems_.push_back({std::move(message), rowPath(list, y)});
                return false;
            }
            if (line.size() == width) continue;
            problems_.push_back({"The arena is " + std::to_string(width) + " tiles wide, but " +
                                     row + " has " + std::to_string(line.size()) + ".",
                                 rowPath(list, y)});
            return false;
        }
        return true;
    }

    const Assets& assets_;
    const Arena& arena_;
    Problems& problems_;
    std::string symbols_;
    std::vector<std::string> merged_;
};

void checkArea(const Assets& assets, const Encounter& encounter, Problems& problems) {
    if (encounter.area.empty() || !isOnMap(encounter.mode)) return;
    const auto arena = assets.arenas.find(encounter.arena);
    if (encounter.arena.empty())
        problems.push_back({"An open field has no combat areas. Choose an arena.", "area"});
    if (arena == assets.arenas.end() || arena->second.area(encounter.area) != nullptr) return;
    std::vector<std::string> ids(arena->second.areas.size());
    std::ranges::transform(arena->second.areas, ids.begin(), &CombatArea::id);
    problems.push_back({"The arena " + inQuotes(encounter.arena) + " has no combat area " +
                            inQuotes(encounter.area) + "." + suggestion(encounter.area, ids),
                        "area"});
}

}  // namespace

void checkArena(const Assets& assets, const Arena& arena, Problems& problems) {
    ArenaChecker checker(assets, arena, problems);
    checker.legend();
    if (!checker.tiles()) return;
    checker.heights();
    checker.baked();
    checker.areas();
    checker.marks("party_starts", arena.partyStarts);
    checker.marks("enemy_starts", arena.enemyStarts);
    checker.marks("goal", arena.goal);
    checker.agents();
}

void checkRegistry(const Registry& registry, Problems& problems) {
    std::set<std::string_view> files;
    for (std::size_t i = 0; i < registry.models.size(); ++i) {
        const Model& model = registry.models[i];
        const auto fault = [&](const char* field, std::string message) {
            problems.push_back({std::move(message), childPath(rowPath("models", i), field)});
        };
        if (model.file.empty() || !files.insert(model.file).second)
            fault("file", "Each entry needs a file of its own, which " + inQuotes(model.file) +
                              " is not. Remove the entry.");
        if (!model.size.empty() && model.size.size() != 3)
            fault("size", "A size is three numbers. Scan again.");
        if (!std::ranges::all_of(model.footprint, [](const auto& box) { return box.size() == 4; }))
            fault("footprint", "A box is four numbers. Scan again.");
    }
}

void checkSetting(const Assets& assets, const Encounter& encounter, Problems& problems) {
    checkArea(assets, encounter, problems);
    if (encounter.objective == Objective::DefeatLeader &&
        std::ranges::count(encounter.enemies, Vip::Leader, &Member::vip) == 0) {
        problems.push_back(
            {"There is no leader to defeat. Set an enemy's VIP to Leader.", "objective"});
    }
    if (encounter.objective != Objective::Reach) return;
    const auto arena = assets.arenas.find(encounter.arena);
    if (!isOnMap(encounter.mode)) {
        problems.push_back(
            {"A place can be reached only on a map. Use the mode grid or free.", "objective"});
    } else if (arena == assets.arenas.end() ? encounter.arena.empty()
                                            : arena->second.goal.empty()) {
        problems.push_back(
            {"There is no place to reach. Choose an arena that marks one.", "objective"});
    }
}

}  // namespace foe
