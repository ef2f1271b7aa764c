#include "assets/validate.h"

#include <algorithm>

#include "assets/consistency.h"
#include "assets/document_references.h"
#include "assets/names.h"
#include "assets/path.h"
#include "base/json.h"
#include "base/text.h"

namespace foe {
namespace {

/// Checks what the tables alone can tell.
class FieldChecker {
public:
    FieldChecker(const Assets& assets, const Vocabulary& vocabulary, AssetCheck& check)
        : assets_(assets), vocabulary_(vocabulary), check_(check) {}

    void visit(const Type& type, const void* object, const std::string& path) {
        switch (type.kind) {
            case FieldKind::Flag:
            case FieldKind::Choice: break;
            case FieldKind::Integer: range(type, *static_cast<const int*>(object), path); break;
            case FieldKind::Number: range(type, *static_cast<const double*>(object), path); break;
            case FieldKind::Duration:
                range(type, static_cast<const Duration*>(object)->amount, path);
                break;
            case FieldKind::Scalar: scalar(type, *static_cast<const Scalar*>(object), path); break;
            case FieldKind::Document: document(*static_cast<const Value*>(object), path); break;
            case FieldKind::Record: record(type, object, path); break;
            case FieldKind::List:
            case FieldKind::Map:
                type.container->each(object, [&](const std::string& key, const void* element) {
                    if (type.key) visit(*type.key, &key, childPath(path, key));
                    visit(*type.element, element, childPath(path, key));
                });
                break;
            default: text(type, *static_cast<const std::string*>(object), path);
        }
    }

private:
    void error(const std::string& path, std::string message) {
        check_.problems.push_back({std::move(message), path});
    }

    void record(const Type& type, const void* object, const std::string& path) {
        for (const Field& field : type.fields) {
            // What another kind would read may stand empty, or name something that has gone.
            const bool names = field.type.kind == FieldKind::Name ||
                               field.type.kind == FieldKind::Reference ||
                               field.type.kind >= FieldKind::Record;
            if (names && !matters(type, field, object)) continue;
            visit(field.type, field.in(object), childPath(path, field.key));
        }
    }

    void document(Value value, const std::string& path) {
        forEachReference(value, [&](AssetKind kind, const std::string& id, bool isNeeded) {
            const bool isThere = findAsset(assets_, {kind, id}) != nullptr;
            if ((isThere || isNeeded) && check_.uses.insert({kind, id}).second && !isThere)
                error(path, unknownId(assets_, static_cast<Domain>(kind), id));
        });
    }

    bool range(const Type& type, double value, const std::string& path) {
        if (value >= type.min && value <= type.max) return true;
        error(path, numberText(value) + " is out of range. Use " + numberText(type.min) + " to " +
                        numberText(type.max) + ".");
        return false;
    }

    void scalar(const Type& type, const Scalar& value, const std::string& path) {
        for (const Scalar::Key& key : value.keys) {
            if (!range(type, key.value, path)) return;
            if (key.intelligence >= 0 && key.intelligence <= 1) continue;
            error(path,
                  "A key is at intelligence " + numberText(key.intelligence) + ". Use 0 to 1.");
            return;
        }
    }

    void text(const Type& type, const std::string& value, const std::string& path) {
        const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80U; };
        if (!std::ranges::all_of(value, isAscii) && !isUtf8(value)) {
            error(path, "The text is not UTF-8.");
        } else if (type.kind == FieldKind::Name) {
            auto fault = value.empty() && type.optional ? std::nullopt : idFault(value);
            if (fault && value.empty() && !type.parts.empty()) fault = "None is chosen. Pick one.";
            if (fault) error(path, *fault);
        } else if (type.kind == FieldKind::Reference) {
            reference(type, value, path);
        } else if (type.kind == FieldKind::Formula) {
            formula(type, value, path);
        }
    }

    void reference(const Type& type, const std::string& id, const std::string& path) {
        if (id.empty()) {
            if (!type.optional)
                error(path, "No " + singularOf(type.domain) + " is chosen. Pick one.");
            return;
        }
        if (const auto kind = kindOf(type.domain)) check_.uses.insert({*kind, id});
        // Without a ruleset every name would be unknown, and the one real problem would be buried.
        const bool checkable = kindOf(type.domain) || hasRuleset();
        if (checkable && !isIn(assets_, type.domain, id)) {
            error(path, unknownId(assets_, type.domain, id));
        }
    }

    void formula(const Type& type, const std::string& source, const std::string& path) {
        if (source.empty()) {
            if (!type.optional) error(path, "It is empty. Give a number or a formula.");
            return;
        }
        const Result<Formula> compiled = compileFormula(source, vocabulary_, type.scope);
        if (!compiled) {
            if (hasRuleset()) error(path, compiled.problems().front().message);
            return;
        }
        for (const Formula::Step& step : compiled->steps()) {
            if (step.operation != Operation::HasStatus) continue;
            check_.uses.insert({AssetKind::Status, vocabulary_.statuses[step.index]});
        }
    }

    bool hasRuleset() const { return assets_.rulesets.contains(assets_.settings.ruleset); }

    const Assets& assets_;
    const Vocabulary& vocabulary_;
    AssetCheck& check_;
};

}  // namespace

Validator::Validator(const Assets& assets)
    : assets_(assets), vocabulary_(vocabularyOf(assets, assets.ruleset())) {}

AssetCheck Validator::check(const AssetKey& key) const {
    AssetCheck check;
    if (const auto fault = idFault(key.id))
        check.problems.push_back({*fault + " Rename the file."});

    // A ruleset's formulas use its own names, whether or not it is the one in use.
    std::optional<Vocabulary> own;
    if (key.kind == AssetKind::Ruleset) own = vocabularyOf(assets_, assets_.rulesets.at(key.id));
    FieldChecker(assets_, own ? *own : vocabulary_, check)
        .visit(*infoOf(key.kind).type, findAsset(assets_, key), "");
    checkConsistency(assets_, key, check.problems);

    for (Problem& problem : check.problems) problem.file = fileOf(key);
    return check;
}

Problems Validator::check(const Type& type, const void* object) const {
    AssetCheck check;
    FieldChecker(assets_, vocabulary_, check).visit(type, object, "");
    return check.problems;
}

Problems Validator::checkAll() const {
    Problems all;
    for (const AssetKey& key : keysOf(assets_)) {
        std::ranges::move(check(key).problems, std::back_inserter(all));
    }
    return all;
}

std::string unknownId(const Assets& assets, Domain domain, const std::string& id) {
    const std::string hint = suggestion(id, idsIn(assets, domain));
    if (domain == Domain::Zone) {
        return "There is no zone " + inQuotes(id) + "." +
               (hint.empty() ? " Add it to the project's zones." : hint);
    }
    if (kindOf(domain))
        return "There is no " + singularOf(domain) + " " + inQuotes(id) + "." + hint;
    return "The ruleset has no " + singularOf(domain) + " " + inQuotes(id) + "." + hint;
}

}  // namespace foe
