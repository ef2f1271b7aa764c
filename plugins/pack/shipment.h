#pragma once

#include "api/exporter.h"

namespace foe {

/// Gathers an export's files. Each folder is empty, or ends in a slash.
class Shipment {
public:
    Shipment(const Pack& pack, const Kits& kits) : pack_(pack), kits_(kits) {}

    void add(std::string path, std::string bytes,
             ExportedFile::Tenure tenure = ExportedFile::Tenure::Ours);
    /// The `.foepack` and the `.foeref`.
    void addPack(const std::string& folder);
    /// A kit's files with the licences, and with Foecraft's version in place of `@VERSION@`.
    void addKit(const std::string& kit, const std::string& folder);
    /// A library for each system that this Foecraft has one for, as `linux-x86_64/libfoecraft.so`.
    void addLibraries(const std::string& library, const std::string& folder);

    const std::vector<ExportedFile>& files() const { return files_; }
    /// In the order of their paths. It adds to the next steps which systems have a library.
    Export finish(std::string nextSteps, std::string landmark = {});

private:
    const Pack& pack_;
    const Kits& kits_;
    std::vector<ExportedFile> files_;
    std::vector<std::string> systems_;
};

/// In double quotes, with a backslash before each of those and each backslash.
std::string withQuotesEscaped(std::string_view text);

}  // namespace foe
