#include "props/readings.h"

#include "log/log_format.h"
#include "trace/binary_io.h"

namespace foe {

template <class Io>
void transfer(Io& io, Patch& patch) {
    io("left", patch.box.left)("top", patch.box.top)("right", patch.box.right);
    io("bottom", patch.box.bottom)("side", patch.side)("bits", patch.bits);
}

template <class Io>
void transfer(Io& io, CrossSection& slice) {
    io("taken", slice.taken)("x", slice.screenX)("z", slice.screenZ)("filled", slice.filled);
}

template <class Io>
void transfer(Io& io, Shape& shape) {
    for (Vec3* corner : {&shape.low, &shape.high})
        io("x", corner->x)("y", corner->y)("z", corner->z);
    io("ground", shape.ground)("slices", shape.slices)("outline", shape.outline);
    io("decks", shape.decks)("gentle", shape.gentle)("stepped", shape.stepped);
}

template <class Io>
void transfer(Io& io, Thumbnail& picture) {
    io("pixels", picture.pixels)("units", picture.unitsAPixel)("ground", picture.groundRow);
}

template <class Io>
void transfer(Io& io, ModelReading& model) {
    io("failure", model.failure)("files", model.files)("shape", model.shape);
    io("thumbnail", model.thumbnail)("names", model.names);
}

template <class Io>
void transfer(Io& io, LevelNode& node) {
    io("model", node.model)("x", node.x)("z", node.z)("turn", node.rotation)("scale", node.scale);
}

template <class Io>
void transfer(Io& io, Reading& reading) {
    io("models", reading.models)("nodes", reading.nodes);
}

namespace {

template <class T>
std::string bytesOf(T& value) {
    std::string bytes;
    BinaryWriter(bytes).one(value);
    return bytes;
}

template <class T>
std::optional<T> valueIn(const std::optional<std::string>& bytes) {
    if (!bytes) return std::nullopt;
    BinaryReader reader(*bytes);
    T value;
    reader.one(value);
    return reader.failed() ? std::nullopt : std::optional(std::move(value));
}

}  // namespace

std::string packed(Shape shape) {
    return compress(bytesOf(shape));
}

std::string packed(Thumbnail thumbnail) {
    return compress(bytesOf(thumbnail));
}

std::optional<Shape> shapeFrom(std::string_view bytes) {
    return valueIn<Shape>(decompress(bytes));
}

std::optional<Thumbnail> thumbnailFrom(std::string_view bytes) {
    constexpr std::size_t kBytes = std::size_t{4} * Thumbnail::kSide * Thumbnail::kSide;
    std::optional<Thumbnail> picture = valueIn<Thumbnail>(decompress(bytes));
    return picture && picture->pixels.size() == kBytes ? picture : std::nullopt;
}

std::string framed(Reading reading) {
    std::string body = bytesOf(reading);
    return bytesOf(body);
}

std::optional<Reading> takeReading(std::string& bytes) {
    BinaryReader reader(bytes);
    std::string body;
    reader.one(body);
    if (reader.failed()) return std::nullopt;
    bytes.erase(0, bytes.size() - reader.rest().size());
    std::optional<Reading> reading = valueIn<Reading>(body);
    return reading && !reading->models.empty() ? reading
                                               : failedReading("The loader's answer is garbled.");
}

}  // namespace foe
