#pragma once

#include <optional>
#include <span>

#include "assets/arena.h"
#include "base/problem.h"
#include "base/vec3.h"

/// A Tiled map, whichever of its two formats it came from.
namespace foe::tiled {

/// A rectangle of a tile layer. A finite map's layer is one.
struct Chunk {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    /// Row by row, whether there is a tile.
    std::vector<bool> taken;
};

struct Object {
    enum class Form : std::uint8_t { Rectangle, Ellipse, Polygon, Polyline, Picture };

    std::string name;
    Form form = Form::Rectangle;
    /// In pixels. A point is a rectangle of no size.
    Vec3 at;
    Vec3 size;
    std::vector<Vec3> points;
    /// In degrees, clockwise.
    double rotation = 0;
    /// Its class, which Tiled also calls its type.
    std::string kind;
};

struct Layer {
    /// With its groups before it: "House/Walls".
    std::string name;
    /// Its property "role", or else its class.
    std::string hint;
    /// In pixels, with those of its groups.
    Vec3 offset;
    bool holdsObjects = false;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

struct Map {
    std::string orientation;
    bool isInfinite = false;
    /// In tiles, and one tile in pixels.
    double width = 0;
    double height = 0;
    Vec3 tile;
    /// From the bottom up.
    std::vector<Layer> layers;
};

Result<Map> readTmx(std::string_view bytes);
Result<Map> readTmj(std::string_view bytes);

/// A chunk with no tiles yet, if the numbers are whole and within an arena's limit.
Result<Chunk> chunkAt(double x, double y, double width, double height);

/// Each of these fills a chunk from one of the forms that tiles are stored in, or says why not.
std::optional<std::string> fill(Chunk& chunk, std::span<const double> ids);
std::optional<std::string> fill(Chunk& chunk, std::string_view text, std::string_view encoding,
                                std::string_view compression);

}  // namespace foe::tiled
