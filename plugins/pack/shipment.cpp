#include "pack/shipment.h"

#include "battle/reference.h"
#include "foecraft/version.h"

namespace foe {

void Shipment::add(std::string path, std::string bytes, ExportedFile::Tenure tenure) {
    files_.push_back({std::move(path), std::move(bytes), tenure});
}

void Shipment::addPack(const std::string& folder) {
    add(folder + stemOf(pack_) + ".foepack", pack_.save());
    add(folder + stemOf(pack_) + ".foeref", referenceOf(pack_));
}

void Shipment::addKit(const std::string& kit, const std::string& folder) {
    constexpr std::string_view kMark = "@VERSION@";
    for (const std::string& name : {kit, std::string("licences")}) {
        for (ExportedFile& file : kits_(name)) {
            if (const std::size_t at = file.bytes.find(kMark); at != std::string::npos)
                file.bytes.replace(at, kMark.size(), kVersion);
            add(folder + file.path, std::move(file.bytes));
        }
    }
}

void Shipment::addLibraries(const std::string& library, const std::string& folder) {
    for (ExportedFile& file : kits_("libraries/" + library)) {
        systems_.push_back(file.path.substr(0, file.path.find('/')));
        add(folder + file.path, std::move(file.bytes), ExportedFile::Tenure::Lasting);
    }
}

Export Shipment::finish(std::string nextSteps, std::string landmark) {
    std::ranges::sort(files_, {}, &ExportedFile::path);
    if (!systems_.empty()) nextSteps += " It has the runtime for " + join(systems_, " and ") + ".";
    return {std::move(files_), std::move(nextSteps), std::move(landmark)};
}

std::string withQuotesEscaped(std::string_view text) {
    std::string quoted = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\') quoted += '\\';
        quoted += character;
    }
    return quoted + '"';
}

}  // namespace foe
