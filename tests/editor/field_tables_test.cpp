#include "assets/names.h"
#include "assets/path.h"
#include "io/failure.h"
#include "project/asset_file.h"
#include "project/editing.h"
#include "project/schemas.h"
#include "project/templates.h"
#include "support/fixtures.h"
#include "support/process.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

void forEachRow(const Type& type, const std::function<void(const Type&, const Field&)>& visit) {
    if (type.element) forEachRow(*type.element, visit);
    for (const Field& field : type.fields) {
        visit(type, field);
        forEachRow(field.type, visit);
    }
}

/// The path and type of everything that holds one value, with one entry in each list and map.
void collectLeaves(const Assets& assets, const Type& type, const std::string& path,
                   std::vector<std::pair<std::string, const Type*>>& leaves) {
    if (type.kind == FieldKind::Record) {
        for (const Field& field : type.fields)
            collectLeaves(assets, field.type, childPath(path, field.key), leaves);
    } else if (type.element) {
        const bool byId = type.key && type.key->kind == FieldKind::Reference;
        collectLeaves(assets, *type.element,
                      childPath(path, byId ? idsIn(assets, type.key->domain).back() : "0"), leaves);
    } else {
        leaves.emplace_back(path, &type);
    }
}

/// A value that fits the type and is no default. `serial` tells it from its neighbours' values.
Value unusual(const Type& type, const Value& usual, int serial) {
    const double fraction = type.min + serial / 128.0;
    switch (type.kind) {
        case FieldKind::Flag: return !usual.flag();
        case FieldKind::Integer: return type.max - serial % 4;
        case FieldKind::Number: return fraction;
        case FieldKind::Choice: return type.choices.back().key;
        case FieldKind::Formula: return "2 * " + std::to_string(serial);
        case FieldKind::Scalar:
            return json("{'curve': 'smooth', 'keys': [[0.35, " + writeJsonLine(fraction) + "]]}");
        case FieldKind::Document: return Value::object({{"turn", serial}});
        case FieldKind::Duration: return std::to_string(serial) + ".5s";
        case FieldKind::Text:
        case FieldKind::Paragraph: return "Größe \"" + std::to_string(serial) + "\"";
        default: return "id_" + std::to_string(serial);
    }
}

/// Judges some documents with an outside validator, and gives the path of each complaint.
Finished judge(const std::string& schema, const std::vector<std::filesystem::path>& files) {
    std::vector<std::string> words{"--error-format", "{error.json_path}\n"};
    for (const std::filesystem::path& file : files)
        words.insert(words.end(), {"-i", file.string()});
    words.push_back(FOECRAFT_SOURCE_DIR "/resources/schemas/" + schema + ".schema.json");
    return runProgram("/usr/bin/jsonschema", words);
}

}  // namespace

class FieldTablesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowHasAKeyOfItsOwnALabelAndHelp() {
        int rows = 0;
        forEachRow(assetsTable(), [&](const Type& record, const Field& field) {
            ++rows;
            QVERIFY2(!field.label.empty() && field.help.ends_with('.'), field.key.c_str());
            QVERIFY2(record.field(field.key) == &field, field.key.c_str());
            for (const std::string& key : field.shownFor) {
                const Field* sibling = record.field(field.dependsOn);
                QVERIFY2(
                    sibling && std::ranges::count(sibling->type.choices, key, &Choice::key) == 1,
                    field.key.c_str());
            }
        });
        QVERIFY(rows > 100);
    }

    void everyFieldOfEveryKindSurvivesSavingAndReopening() {
        for (const KindInfo& info : assetKinds()) {
            const ScratchProject scratch;
            Project project(scratch.path());
            const AssetKey key =
                info.kind == AssetKind::Settings ? settingsKey() : AssetKey{info.kind, "new"};
            std::vector<std::pair<std::string, const Type*>> leaves;
            collectLeaves(project.assets(), *info.type, "", leaves);
            project.apply({{key, Value::object()}});

            std::map<std::string, Value> edits;
            for (const auto& [path, type] : leaves) {
                const Value before = project.effective(key);
                const Value* usual = valueAt(before, path);
                const Value value = unusual(*type, usual != nullptr ? *usual : Value(),
                                            static_cast<int>(edits.size()) + 1);
                project.apply({{key, withValue(project, key, path, value)}});
                edits[path] = value;
            }
            project.save();

            const Project reopened(scratch.path());
            for (const auto& [path, value] : edits) {
                QCOMPARE(path + writeJsonLine(valueOf(reopened, key, path)),
                         path + writeJsonLine(value));
            }
        }
    }

    void theCommittedSchemasAreThoseGenerated() {
        QCOMPARE(assetSchemas().size(), assetKinds().size());
        for (const ExportedFile& file : assetSchemas()) {
            QVERIFY2(
                contentsOf(FOECRAFT_SOURCE_DIR "/resources/schemas/" + file.path) == file.bytes,
                "Run: foecraft schemas --out resources/schemas");
        }
    }

    void schemasAcceptTheTemplatesAndRefuseAWrongType() {
        std::map<AssetKind, std::vector<std::filesystem::path>> files;
        const ScratchProject scratch("empty");
        for (const ProjectTemplate& one : projectTemplates()) {
            const std::filesystem::path folder = scratch.beside(std::string(one.id));
            createProject(folder, one.id);
            for (const AssetKey& key : ProjectFolder(folder).keys())
                files[key.kind].push_back(folder / fileOf(key));
        }
        for (const KindInfo& info : assetKinds()) {
            // No field of any kind takes a list of one list.
            AssetFile wrong;
            std::set<std::string> expected;
            for (const Field& field : info.type->fields) {
                wrong.body.set(field.key, json("[[]]"));
                expected.insert("$." + field.key);
            }
            scratch.write("wrong.json", writeAssetFile(info.kind, wrong));
            files[info.kind].push_back(scratch.path() / "wrong.json");

            // One complaint for each field of the wrong file leaves none for the templates.
            const Finished verdict = judge(idFromName(info.singular), files[info.kind]);
            const QStringList lines =
                QString::fromStdString(verdict.error).remove("[0]").split('\n').filter("$");
            std::set<std::string> found;
            for (const QString& line : lines) found.insert(line.toStdString());
            QVERIFY2(found == expected && lines.size() == std::ssize(expected),
                     verdict.error.c_str());
        }
    }

    void templatesHaveNoProblemsAndAreInCanonicalForm() {
        for (const ProjectTemplate& one : projectTemplates()) {
            const ScratchProject scratch{std::string(one.id)};
            const Project project(scratch.path());
            QCOMPARE(describe(project.problems()), "");
            QVERIFY(project.assets().profiles.contains("balanced"));
            for (const AssetKey& key : project.folder().keys()) {
                const std::string bytes = scratch.read(fileOf(key));
                QCOMPARE(writeAssetFile(key.kind, valueOrThrow(parseAssetFile(key.kind, bytes))),
                         bytes);
            }
        }
    }
};

FOE_TEST(FieldTablesTest)
#include "field_tables_test.moc"
