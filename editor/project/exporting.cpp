#include "project/exporting.h"

#include "base/text.h"
#include "io/failure.h"
#include "io/files.h"

namespace foe {

std::string describe(PlannedFile::State state) {
    if (state == PlannedFile::State::Same) return "up to date";
    return state == PlannedFile::State::New ? "new" : "changed";
}

const Exporter& exporterFor(const Plugins& plugins, const std::string& target) {
    std::vector<std::string> ids;
    for (const auto& exporter : plugins.exporters) {
        if (exporter->id() == target) return *exporter;
        ids.push_back(exporter->id());
    }
    throw Failure("There is no export target " + inQuotes(target) + "." + suggestion(target, ids));
}

std::vector<PlannedFile> planExport(std::vector<ExportedFile> files,
                                    const std::filesystem::path& folder) {
    std::vector<PlannedFile> plan;
    for (ExportedFile& file : files) {
        const std::filesystem::path path = folder / pathFrom(file.path);
        const Result<std::string> old = readFile(path, file.bytes.size());
        std::error_code error;
        PlannedFile::State state = PlannedFile::State::New;
        if (exists(path, error)) {
            state =
                old && *old == file.bytes ? PlannedFile::State::Same : PlannedFile::State::Changed;
        }
        plan.push_back({std::move(file), state});
    }
    return plan;
}

void writeExport(const std::vector<PlannedFile>& plan, const std::filesystem::path& folder) {
    FileTransaction transaction;
    for (const PlannedFile& planned : plan) {
        if (planned.state == PlannedFile::State::Same) continue;
        transaction.write(folder / pathFrom(planned.file.path), planned.file.bytes);
    }
    transaction.commit();
}

}  // namespace foe
