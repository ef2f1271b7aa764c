#include "props/scan.h"

#include <set>

#include <fmt/format.h>

#include "base/json.h"
#include "base/text.h"
#include "io/failure.h"
#include "io/files.h"

namespace foe {

namespace fs = std::filesystem;

namespace {

bool isModel(const fs::path& file) {
    const std::string extension = lowerCase(textOf(file.extension()));
    return extension == ".gltf" || extension == ".glb" || extension == ".obj" ||
           extension == ".fbx";
}

// Links to folders are followed, each once, since a team's art is often linked in.
void listModels(const fs::path& folder, const std::string& prefix, std::set<fs::path>& seen,
                std::vector<FoundModel>& found, const ProgressHook& progress) {
    if (progress) progress(0);
    std::error_code error;
    if (!seen.insert(canonical(folder, error)).second) return;
    std::set<fs::directory_entry> entries;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error))
        entries.insert(*at);
    // Going on would mark all that is in it as gone.
    if (error) throw Failure("The folder cannot be read: " + error.message() + ".", textOf(folder));
    for (const fs::directory_entry& entry : entries) {
        const std::string name = textOf(entry.path().filename());
        if (name.starts_with('.') || name == "__MACOSX") continue;
        if (entry.is_directory(error)) {
            listModels(entry.path(), prefix + name + "/", seen, found, progress);
        } else if (isModel(entry.path())) {
            found.push_back({prefix + name});
        }
    }
}

/// With a question mark for each byte that keeps it from being UTF-8, or from being one line.
std::string printable(std::string text) {
    const bool isSound = isUtf8(text);
    for (char& byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        if (code < ' ' || (!isSound && code >= 0x80U)) byte = code == '\n' ? ' ' : '?';
    }
    return text;
}

/// To four digits of `whole`, so that a file is short and the same on every machine.
double rounded(double length, double whole) {
    const int decimals =
        whole > 0 ? std::clamp(3 - static_cast<int>(std::floor(std::log10(whole))), 0, 15) : 0;
    return parseNumber(fmt::format("{:.{}f}", length, decimals)).value_or(0) + 0.0;
}

void takeMeasures(Model& model, const Shape& shape, double scale) {
    const Vec3 size = shape.size();
    const double longest = std::max({size.x, size.y, size.z});
    model.size.clear();
    for (const double side : {size.x, size.y, size.z})
        model.size.push_back(rounded(side, std::max(side, longest / 100)));
    model.footprint.clear();
    for (const Box& box : footprintOf(shape, scale)) {
        model.footprint.push_back({rounded(box.left, longest), rounded(box.top, longest),
                                   rounded(box.right, longest), rounded(box.bottom, longest)});
    }
}

}  // namespace

std::vector<FoundModel> readFolder(const fs::path& folder, ModelCache& cache,
                                   const ReaderSettings& reader, const ProgressHook& progress) {
    std::error_code error;
    if (!is_directory(folder, error)) {
        throw Failure(exists(folder, error) ? "It is a file. Name the folder that holds the models."
                                            : "There is no such folder.",
                      textOf(folder));
    }
    std::set<fs::path> seen;
    std::vector<FoundModel> found;
    listModels(folder, {}, seen, found, progress);

    const std::string manner = join(reader.arguments, " ");
    std::vector<fs::path> files;
    std::vector<FoundModel*> unread;
    for (FoundModel& model : found) {
        if (progress) progress(0);
        fs::path file = folder / pathFrom(model.file);
        if (printable(model.file) != model.file) {
            model = {printable(model.file), "Its name is not plain UTF-8 text. Rename it."};
        } else if (std::optional<std::string> known = cache.shape(file, manner)) {
            model.shape = std::move(*known);
        } else {
            files.push_back(std::move(file));
            unread.push_back(&model);
        }
    }
    const auto take = [&](std::size_t index, Reading reading) {
        ModelReading& read = reading.models.front();
        if (read.failure.empty()) cache.keep(files[index], read, manner);
        // The loader names files in full, and the registry is shared between machines.
        const std::string root = textOf(folder / "");
        for (std::size_t at = 0; (at = read.failure.find(root)) != std::string::npos;)
            read.failure.erase(at, root.size());
        unread[index]->failure = printable(read.failure.substr(0, 300));
        unread[index]->shape = std::move(read.shape);
    };
    readInChildren(files, reader, take, progress);
    return found;
}

ScaleEstimate scaleOf(std::span<const FoundModel> found, const Suggester& suggester) {
    std::vector<Suggester::Sample> samples;
    for (const FoundModel& model : found) {
        if (const std::optional<Shape> shape = shapeFrom(model.shape))
            samples.push_back({model.file, shape->height(), shape->outline.box.longSide()});
    }
    return suggester.estimateScale(samples);
}

void assess(Registry& registry, std::span<const FoundModel> found, const Suggester& suggester,
            Revisit revisit, const ProgressHook& progress) {
    std::map<std::string, Model> models;
    for (Model& model : registry.models) {
        model.gone = true;
        models.emplace(model.file, std::move(model));
    }
    for (const FoundModel& one : found) {
        if (progress)
            progress(static_cast<double>(&one - found.data()) / static_cast<double>(found.size()));
        Model& model = models[one.file];
        model.file = one.file;
        model.gone = false;
        model.failure = one.failure;
        // What is known of a model that has broken stays, so that its arenas do too.
        const std::optional<Shape> shape = shapeFrom(one.shape);
        if (!shape) continue;
        takeMeasures(model, *shape, registry.scale);
        model.accepted = !model.role.empty() && !model.isManual();
        if (model.accepted && revisit == Revisit::Unassigned) continue;
        Suggestion suggestion = suggester.suggest(one.file, statureOf(*shape, registry.scale));
        if (model.accepted && !suggestion.role.empty()) model.role = suggestion.role;
        model.suggested = std::move(suggestion.role);
        model.confidence = suggestion.confidence;
        model.reason = std::move(suggestion.reason);
    }
    registry.models.clear();
    for (auto& [file, model] : models) registry.models.push_back(std::move(model));
}

}  // namespace foe
