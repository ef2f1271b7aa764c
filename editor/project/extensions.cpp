#include "project/extensions.h"

#include <fmt/format.h>

#include "capi/extensions.h"
#include "io/files.h"

namespace foe {
namespace {

std::filesystem::path fileIn(const std::filesystem::path& folder, const std::string& name) {
    return folder / "extensions" / pathFrom(name + kLibraryEnding);
}

}  // namespace

std::filesystem::path bundledExtension(const std::string& name) {
    return fileIn(programFolder(), name);
}

Extensions::Extensions(const std::filesystem::path& project, std::vector<std::string> wanted,
                       bool consents)
    : names(std::move(wanted)), hasConsent(consents) {
    Callbacks all;
    for (std::size_t i = 0; i < names.size(); ++i) {
        // Validation reports such a name, and it must lead to no file outside the folder.
        if (idFault(names[i])) continue;
        std::error_code error;
        const bool isOwn = exists(fileIn(project, names[i]), error);
        if (isOwn) ownFiles.push_back(fileIn(project, names[i]));
        if (isOwn && !hasConsent) continue;
        const std::filesystem::path file = isOwn ? ownFiles.back() : bundledExtension(names[i]);
        const Result<Callbacks> loaded =
            !programFolder().empty() && exists(file, error)
                ? loadExtension(textOf(file))
                : Problem{fmt::format("The project has no file {}.", textOf(fileIn({}, names[i])))};
        if (loaded) {
            addCallbacks(all, *loaded);
            callbacks = std::make_shared<const Callbacks>(all);
        } else {
            problems.push_back({.message = loaded.problems().front().message,
                                .path = fmt::format("extensions.{}", i),
                                .severity = Severity::Warning});
        }
    }
}

std::string callbackWarning(const Pack& pack, const Extensions& extensions) {
    std::vector<std::string> names;
    for (const CallbackName& missing : missingCallbacks(pack, extensions.callbacks.get()))
        names.push_back(describe(missing));
    if (names.empty()) return {};
    return "This is computed without " + join(names, " and ") +
           (extensions.needsConsent() ? ": the project's extensions are off."
                                      : ", which no extension here registers.");
}

}  // namespace foe
