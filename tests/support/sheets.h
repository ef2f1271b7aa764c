#pragma once

#include "assets/path.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "io/failure.h"
#include "project/editing.h"
#include "sheets/sheet_import.h"
#include "support/scratch_project.h"

namespace foe::test {

/// A project to import sheets into.
struct SheetBench {
    explicit SheetBench(const std::string& templateId = "empty")
        : scratch(templateId), project(scratch.path()) {}

    /// Carries it out, unless it has problems or open conflicts.
    sheets::SheetPlan import(std::string_view bytes, const sheets::SheetOptions& options = {},
                             const std::string& file = "units.csv") {
        sheets::SheetPlan plan = planSheetImport(project, file, bytes, options);
        if (plan.undecided() == 0) project.apply(plan.import.changes);
        return plan;
    }

    /// Why a sheet is refused; empty if it is imported.
    std::string faultOf(std::string_view bytes, const sheets::SheetOptions& options = {},
                        const std::string& file = "units.csv") {
        try {
            return describe(import(bytes, options, file).problems);
        } catch (const Failure& failure) {
            return failure.what();
        }
    }

    /// What an asset's file would hold at a path, as JSON with single quotes.
    std::string stored(const std::string& asset, const std::string& path = {}) const {
        const AssetKey key = parseKey(asset);
        std::optional<Value> body = project.folder().copyOf(key);
        if (!body) return "absent";
        putInOrder(*infoOf(key.kind).type, *body);
        std::string text =
            valueAt(*body, path) != nullptr ? writeJsonLine(*valueAt(*body, path)) : "unset";
        std::ranges::replace(text, '"', '\'');
        return text;
    }

    void set(const std::string& asset, const std::string& path, const Value& value) {
        project.apply({{parseKey(asset), withValue(project, parseKey(asset), path, value)}});
    }

    /// Every asset that an import has made or changed, but for the record of it.
    std::string outcome() const {
        std::string all;
        for (const AssetKey& key : project.folder().modified()) {
            if (key.kind != AssetKind::Sheet)
                all += keyText(key) + " " + stored(keyText(key)) + "\n";
        }
        return all;
    }

    ScratchProject scratch;
    Project project;
};

}  // namespace foe::test
