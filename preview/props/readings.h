#pragma once

#include <optional>

#include "props/shape.h"

/// What the model reader, a program of its own, tells the program that started it.
namespace foe {

/// A model as it was read. Its parts are compressed, since a scan holds thousands.
struct ModelReading {
    /// Empty if it was read.
    std::string failure;
    /// Every file that it was read from, or that it looked for.
    std::vector<std::string> files;
    std::string shape;
    std::string thumbnail;
    /// In a level: what its first copy, its mesh and its parent are called.
    std::vector<std::string> names;
};

/// A copy of a model in a level, in the level's units.
struct LevelNode {
    std::uint32_t model = 0;
    double x = 0;
    double z = 0;
    /// In degrees.
    double rotation = 0;
    double scale = 1;
};

/// The answer about one file: one model, or a level's models and their copies.
struct Reading {
    std::vector<ModelReading> models;
    std::vector<LevelNode> nodes;
};

inline Reading failedReading(std::string why) {
    return {{{.failure = std::move(why)}}};
}

std::string packed(Shape shape);
std::string packed(Thumbnail thumbnail);
/// Nothing if the bytes are damaged.
std::optional<Shape> shapeFrom(std::string_view bytes);
std::optional<Thumbnail> thumbnailFrom(std::string_view bytes);

/// With its length before it, so that several can follow one another.
std::string framed(Reading reading);
/// Takes the first from the front of `bytes`. Nothing until all of it is there.
std::optional<Reading> takeReading(std::string& bytes);

}  // namespace foe
