#include <pugixml.hpp>

#include "base/limits.h"
#include "base/text.h"
#include "tiled/tiled_map.h"

namespace foe::tiled {
namespace {

class TmxReader {
public:
    explicit TmxReader(std::string_view bytes) : bytes_(bytes) {}

    Result<Map> read() {
        pugi::xml_document document;
        const pugi::xml_parse_result parsed = document.load_buffer(bytes_.data(), bytes_.size());
        if (!parsed)
            return faultAt(parsed.offset, std::string("The XML is damaged or cut short: ") +
                                              parsed.description() + ".");
        const pugi::xml_node root = document.child("map");
        if (!root) return Problem{"This is not a Tiled map: it has no <map>."};
        map_ = {.orientation = root.attribute("orientation").value(),
                .isInfinite = root.attribute("infinite").as_bool(),
                .width = number(root, "width"),
                .height = number(root, "height"),
                .tile = pair(root, "tilewidth", "tileheight")};
        readLayers(root, {}, 0);
        if (fault_) return *fault_;
        return std::move(map_);
    }

private:
    Problem faultAt(std::ptrdiff_t offset, std::string message) const {
        const std::string_view before = bytes_.substr(0, std::max<std::ptrdiff_t>(offset, 0));
        return {.message = std::move(message),
                .line = 1 + static_cast<int>(std::ranges::count(before, '\n'))};
    }
    void fail(pugi::xml_node node, std::string message) {
        if (!fault_) fault_ = faultAt(node.offset_debug(), std::move(message));
    }

    // pugixml's own conversion follows the locale.
    double number(pugi::xml_node node, const char* key) {
        const char* text = node.attribute(key).as_string("0");
        const std::optional<double> value = parseNumber(text);
        if (!value)
            fail(node, std::string("Expected a number for ") + key + ", but found " +
                           inQuotes(text) + ".");
        return value.value_or(0);
    }
    Vec3 pair(pugi::xml_node node, const char* x, const char* y) {
        return {number(node, x), 0, number(node, y)};
    }

    void readLayers(pugi::xml_node parent, const Layer& group, std::size_t depth) {
        if (depth > limits::kNesting) fail(parent, "Groups are limited to a depth of 64.");
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view kind = node.name();
            if (fault_ || (kind != "layer" && kind != "objectgroup" && kind != "group")) continue;
            const pugi::xml_node role =
                node.child("properties").find_child_by_attribute("name", "role");
            Layer layer{
                .name = (depth > 0 ? group.name + "/" : "") + node.attribute("name").value(),
                .hint = role.attribute("value").as_string(
                    node.attribute("class").as_string(group.hint.c_str())),
                .offset = group.offset + pair(node, "offsetx", "offsety"),
                .holdsObjects = kind == "objectgroup"};
            if (kind == "group") {
                readLayers(node, layer, depth + 1);
                continue;
            }
            for (const pugi::xml_node object : node.children("object"))
                layer.objects.push_back(objectOf(object));
            const pugi::xml_node data = node.child("data");
            for (const pugi::xml_node chunk : data.children("chunk"))
                readChunk(chunk, chunk, data, layer);
            if (kind == "layer" && !map_.isInfinite) readChunk(node, data, data, layer);
            map_.layers.push_back(std::move(layer));
        }
    }

    void readChunk(pugi::xml_node place, pugi::xml_node tiles, pugi::xml_node data, Layer& layer) {
        Result<Chunk> chunk = chunkAt(number(place, "x"), number(place, "y"),
                                      number(place, "width"), number(place, "height"));
        std::optional<std::string> fault;
        if (!chunk) {
            fault = chunk.problems().front().message;
        } else if (const pugi::xml_attribute encoding = data.attribute("encoding")) {
            fault = fill(*chunk, tiles.child_value(), encoding.value(),
                         data.attribute("compression").value());
        } else {
            std::vector<double> ids;
            for (const pugi::xml_node tile : tiles.children("tile"))
                ids.push_back(number(tile, "gid"));
            fault = fill(*chunk, ids);
        }
        if (fault) {
            fail(place, "The layer " + inQuotes(layer.name) + ": " + *fault);
        } else {
            layer.chunks.push_back(std::move(*chunk));
        }
    }

    Object objectOf(pugi::xml_node node) {
        Object object{.name = node.attribute("name").value(),
                      .at = pair(node, "x", "y"),
                      .size = pair(node, "width", "height"),
                      .rotation = number(node, "rotation")};
        object.kind = node.attribute("type").as_string(node.attribute("class").value());
        if (!node.attribute("gid").empty()) object.form = Object::Form::Picture;
        if (!node.child("ellipse").empty()) object.form = Object::Form::Ellipse;
        if (!node.child("polygon").empty()) object.form = Object::Form::Polygon;
        if (!node.child("polyline").empty()) object.form = Object::Form::Polyline;
        const pugi::xml_node line =
            node.child(object.form == Object::Form::Polygon ? "polygon" : "polyline");
        const std::string_view points = line.attribute("points").value();
        for (std::size_t from = 0, to = 0; from < points.size(); from = to + 1) {
            to = std::min(points.find(' ', from), points.size());
            const std::string_view point = points.substr(from, to - from);
            const std::size_t comma = point.find(',');
            const std::optional<double> x = parseNumber(point.substr(0, comma));
            const std::optional<double> y = parseNumber(point.substr(comma + 1));
            if (x && y && comma != std::string_view::npos) {
                object.points.push_back({*x, 0, *y});
            } else if (!point.empty()) {
                fail(line, "Expected a point such as 16,32, but found " + inQuotes(point) + ".");
            }
        }
        return object;
    }

    std::string_view bytes_;
    Map map_;
    std::optional<Problem> fault_;
};

}  // namespace

Result<Map> readTmx(std::string_view bytes) {
    return TmxReader(bytes).read();
}

}  // namespace foe::tiled
