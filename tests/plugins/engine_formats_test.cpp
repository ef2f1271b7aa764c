#include <set>

#include <QRegularExpression>

#include "base/json.h"
#include "io/failure.h"
#include "project/exporting.h"
#include "support/fixtures.h"
#include "support/test.h"
#include "unity/unity_exporter.h"
#include "unreal/unreal_exporter.h"

using namespace foe;
using namespace foe::test;

namespace {

using FilesByPath = std::map<std::string, std::string>;

FilesByPath filesFrom(const Exporter& exporter, const PackPtr& pack = sampleFight("mirror").pack) {
    FilesByPath files;
    for (const ExportedFile& file : exporter.make(*pack, kitsIn()).files)
        files[file.path] = file.bytes;
    return files;
}

/// The groups of each match.
std::vector<QStringList> matchesOf(const char* pattern, const std::string& text) {
    std::vector<QStringList> all;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const auto& match : expression.globalMatch(QString::fromStdString(text)))
        all.push_back(match.capturedTexts());
    return all;
}

/// Unreal's import in small: empty if a value has the shape of a type that the header declares.
std::string misfitOf(const Value& value, const std::string& type, const std::string& header) {
    if (type == "bool") return value == Value(true) || value == Value(false) ? "" : type;
    if (type == "double" || type == "int32") return value.isNumber() ? "" : type;
    if (type == "FString") return value.isText() ? "" : type;
    if (type == "FName") return value.isText() ? "" : type;
    std::string misfits;
    if (type.ends_with('>')) {
        const std::size_t start =
            type.starts_with("TMap") ? type.find(' ') + 1 : type.find('<') + 1;
        const std::string inner = type.substr(start, type.size() - start - 1);
        if (type.starts_with("TMap") ? !value.isObject() : !value.isList()) return type;
        for (const Value& item : value.items()) misfits += misfitOf(item, inner, header);
        for (const auto& member : value.members()) misfits += misfitOf(member.value, inner, header);
        return misfits;
    }
    const auto found = matchesOf(("API " + type + "\\b[^}]*").c_str(), header);
    if (found.size() != 1) return type + " is not declared once. ";
    const auto properties = matchesOf("^\\t(\\w.*?) (\\w+)( = \\w+)?;$", found[0][0].toStdString());
    if (properties.size() + (type.ends_with("Row") ? 1 : 0) != value.members().size())
        return type + " has other fields. ";
    for (const QStringList& property : properties)
        misfits += misfitOf(value[property[2].toStdString()], property[1].toStdString(), header);
    return misfits;
}

}  // namespace

class EngineFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void allThatUnityImportsHasAMetaWithAGuidOfItsOwnThatNeverChanges() {
        const std::string package = "Packages/com.foecraft.runtime";
        const FilesByPath files = filesFrom(UnityExporter());
        std::set<QString> guids;
        for (const auto& [path, bytes] : files) {
            if (path.ends_with(".meta")) {
                const auto found =
                    matchesOf("\\AfileFormatVersion: 2\nguid: ([0-9a-f]{32})\n", bytes);
                QVERIFY2(found.size() == 1 && guids.insert(found[0][1]).second, path.c_str());
                continue;
            }
            for (std::string at = path; at != package && at != "Assets"; at.resize(at.rfind('/'))) {
                QVERIFY2(files.contains(at + ".meta") != at.ends_with('~'), at.c_str());
            }
        }
        // Scenes refer to scripts by these.
        FOE_CONTAINS(files.at(package + "/Runtime/FoecraftEncounter.cs.meta"),
                     "b632ca812f472c1c85dc82b44208d307");
    }

    void theUnityPackageIsLaidOutAsItsManifestSays() {
        const std::string package = "Packages/com.foecraft.runtime/";
        const FilesByPath files = filesFrom(UnityExporter());
        const auto read = [&](const char* file) {
            return valueOrThrow(parseJson(files.at(package + file)));
        };
        const Value manifest = read("package.json");
        QCOMPARE("Packages/" + manifest["name"].text() + "/", package);
        QCOMPARE(matchesOf("^\\d+\\.\\d+\\.\\d+$", manifest["version"].text()).size(), 1U);
        QVERIFY(
            files.contains(package + manifest["samples"]["0"]["path"].text() + "/FirstFight.cs"));
        const Value editor = read("Editor/Foecraft.Editor.asmdef");
        QCOMPARE(editor["references"]["0"].text(),
                 read("Runtime/Foecraft.Runtime.asmdef")["name"].text());
        // Unity would take that assembly for the native foecraft.dll.
        QVERIFY(lowerCase(editor["references"]["0"].text()) != "foecraft");
        QCOMPARE(editor["includePlatforms"]["0"].text(), "Editor");
        const auto library = std::ranges::find_if(
            files, [](const auto& file) { return file.first.ends_with(".so.meta"); });
        QVERIFY(library != files.end() && library->first.starts_with(package + "Runtime/Plugins/"));
        FOE_CONTAINS(library->second, "Standalone: Linux64");
    }

    void everyRowOfEveryDataTableFitsItsStruct() {
        const FilesByPath files = filesFrom(UnrealExporter());
        const std::string& header =
            files.at("Plugins/Foecraft/Source/Foecraft/Public/FoecraftRows.h");
        for (const auto& [table, row] :
             std::map<std::string, std::string>{{"Profiles", "Profile"},
                                                {"Units", "Unit"},
                                                {"Abilities", "Ability"},
                                                {"Statuses", "Status"},
                                                {"Items", "Item"},
                                                {"Roles", "Role"},
                                                {"Encounters", "Encounter"}}) {
            const Value rows =
                valueOrThrow(parseJson(files.at("Foecraft/emberfall/" + table + ".json")));
            QVERIFY(!rows.items().empty());
            std::set<std::string> names{"none", ""};
            for (const Value& one : rows.items()) {
                QVERIFY(names.insert(lowerCase(one["Name"].text())).second);
                QCOMPARE(misfitOf(one, "FFoecraft" + row + "Row", header), "");
            }
        }
    }

    void curvesAreSampledEmptyTablesLeftOutAndNoRowIsCalledNone() {
        const FilesByPath files =
            filesFrom(UnrealExporter(), packOf("'project': {'name': 'x'}, 'profiles': {'none': "
                                               "{'weights': {'damage': [0.2, 1.5]}}}"));
        QVERIFY(!files.contains("Foecraft/x/Units.json"));
        FOE_CONTAINS(files.at("Foecraft/x/Profiles.json"), "\"Name\": \"none_\"");
        const Value curves = valueOrThrow(parseJson(files.at("Foecraft/x/Curves.json")));
        QVERIFY(std::ranges::count(
                    curves.items(),
                    json("{'Name': 'profiles.none.weights.damage', '0': 0.2, '1': 1.5}")) == 1);
    }

    void tagsAreOneSectionOfWellFormedLines() {
        const std::string tags =
            filesFrom(UnrealExporter()).at("Config/Tags/Foecraft_emberfall.ini");
        QVERIFY(tags.starts_with("[/Script/GameplayTags.GameplayTagsList]\n"));
        QCOMPARE(std::ssize(matchesOf(
                     "^GameplayTagList=\\(Tag=\"[\\w.-]+\",DevComment=\"[^\"]*\"\\)$", tags)),
                 std::ranges::count(tags, '\n') - 1);
        FOE_CONTAINS(tags, "Foecraft.Status.burning");
        const PackPtr odd = packOf("'project': {'name': 'x'}, 'units': {'u': {'name': 'a\\nb'}}");
        FOE_CONTAINS(filesFrom(UnrealExporter(), odd).at("Config/Tags/Foecraft_x.ini"), "a b");
    }

    void theUnrealPluginHasItsModulesAndCallsOnlyWhatTheRuntimeDeclares() {
        const std::string source = "Plugins/Foecraft/Source/";
        const FilesByPath files = filesFrom(UnrealExporter());
        const Value plugin = valueOrThrow(parseJson(files.at("Plugins/Foecraft/Foecraft.uplugin")));
        QCOMPARE(plugin["FileVersion"].number(), 3);
        for (const Value& module : plugin["Modules"].items())
            QVERIFY(files.contains(source + module["Name"].text() + "/" + module["Name"].text() +
                                   ".Build.cs"));
        std::string api;
        std::string glue;
        std::set<std::string> names;
        for (const auto& [path, bytes] : files) {
            const std::string name = path.substr(path.rfind('/') + 1);
            if (path.starts_with(source + "FoecraftRuntime/Public/")) api += bytes;
            if (path.starts_with(source + "Foecraft/")) glue += bytes;
            QVERIFY2(!name.ends_with(".cpp") || names.insert(name).second, path.c_str());
            if (bytes.find("GENERATED_BODY") != std::string::npos)
                QCOMPARE(matchesOf("^#include \"(.+)\"", bytes).back()[1].toStdString(),
                         name.substr(0, name.size() - 1) + "generated.h");
        }
        for (const QStringList& used : matchesOf("\\b(foe|FOE)_\\w+", glue))
            FOE_CONTAINS(api, used[0].toStdString());
        for (const QStringList& node : matchesOf("\\bfoe_node_\\w+\\(", api))
            FOE_CONTAINS(glue, node[0].toStdString());
    }
};

FOE_TEST(EngineFormatsTest)
#include "engine_formats_test.moc"
