#pragma once

#include "assets/format.h"
#include "balance/study.h"

/// A study as JSON, with its packs and all its results: what a shard is, and what a run is kept as.
namespace foe {

inline constexpr FileFormat kStudyFormat{"foecraft.run", "run", 1, 1};

Value toDocument(const Study& study);

/// Its fights have no callbacks and no game. Throws `Failure`, which names `file`.
Study studyFrom(const Value& document, const std::string& file);

/// A shard's document, and the file that it came from.
struct ShardFile {
    std::string file;
    Value document;
};

/// The study that playing them all in one go would have given. They may come in any order. Throws
/// `Failure` unless they are every shard of one study, once each.
Study mergeShards(std::span<const ShardFile> shards);

}  // namespace foe
