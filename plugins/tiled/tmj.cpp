#include "base/json.h"
#include "base/text.h"
#include "tiled/tiled_map.h"

namespace foe::tiled {
namespace {

Vec3 pairIn(const Value& value, const char* x, const char* y) {
    return {value[x].number(), 0, value[y].number()};
}

Object objectIn(const Value& value) {
    Object object{.name = value["name"].text(),
                  .at = pairIn(value, "x", "y"),
                  .size = pairIn(value, "width", "height"),
                  .rotation = value["rotation"].number()};
    object.kind = value[value["type"].text().empty() ? "class" : "type"].text();
    if (value["gid"].isNumber()) object.form = Object::Form::Picture;
    if (value["ellipse"].flag()) object.form = Object::Form::Ellipse;
    for (const auto& [key, form] :
         {std::pair{"polygon", Object::Form::Polygon}, {"polyline", Object::Form::Polyline}}) {
        if (value[key].isList()) object.form = form;
        for (const Value& point : value[key].items())
            object.points.push_back(pairIn(point, "x", "y"));
    }
    return object;
}

std::optional<Problem> addChunk(const Value& part, const Value& whole, Layer& layer) {
    Result<Chunk> chunk = chunkAt(part["x"].number(), part["y"].number(), part["width"].number(),
                                  part["height"].number());
    std::optional<std::string> fault;
    if (!chunk) {
        fault = chunk.problems().front().message;
    } else if (const Value& data = part["data"]; data.isText()) {
        fault = fill(*chunk, data.text(), whole["encoding"].text(), whole["compression"].text());
    } else {
        std::vector<double> ids(data.items().size());
        std::ranges::transform(data.items(), ids.begin(),
                               [](const Value& id) { return id.isNumber() ? id.number() : -1; });
        fault = fill(*chunk, ids);
    }
    if (fault)
        return Problem{.message = "The layer " + inQuotes(layer.name) + ": " + *fault,
                       .line = part.line()};
    layer.chunks.push_back(std::move(*chunk));
    return std::nullopt;
}

std::optional<Problem> addLayers(const Value& parent, const Layer* group, Map& map) {
    for (const Value& value : parent["layers"].items()) {
        const std::string& kind = value["type"].text();
        Layer layer = group != nullptr ? *group : Layer();
        layer.name += (group != nullptr ? "/" : "") + value["name"].text();
        layer.offset = layer.offset + pairIn(value, "offsetx", "offsety");
        layer.holdsObjects = kind == "objectgroup";
        if (!value["class"].text().empty()) layer.hint = value["class"].text();
        for (const Value& property : value["properties"].items()) {
            if (property["name"].text() == "role") layer.hint = property["value"].text();
        }
        if (kind == "group") {
            if (auto fault = addLayers(value, &layer, map)) return fault;
        }
        if (kind != "tilelayer" && !layer.holdsObjects) continue;
        for (const Value& object : value["objects"].items())
            layer.objects.push_back(objectIn(object));
        const bool isOneChunk = kind == "tilelayer" && !map.isInfinite;
        for (const Value& part :
             isOneChunk ? std::span(&value, 1) : std::span(value["chunks"].items())) {
            if (auto fault = addChunk(part, value, layer)) return fault;
        }
        map.layers.push_back(std::move(layer));
    }
    return std::nullopt;
}

}  // namespace

Result<Map> readTmj(std::string_view bytes) {
    const Result<Value> document = parseJson(bytes);
    if (!document) return document.problems();
    const Value& root = *document;
    if (!root["layers"].isList()) return Problem{R"(This is not a Tiled map: it has no "layers".)"};
    Map map{.orientation = root["orientation"].text(),
            .isInfinite = root["infinite"].flag(),
            .width = root["width"].number(),
            .height = root["height"].number(),
            .tile = pairIn(root, "tilewidth", "tileheight")};
    if (auto fault = addLayers(root, nullptr, map)) return *fault;
    return map;
}

}  // namespace foe::tiled
