#include <QStringEncoder>

#include "project/renaming.h"
#include "support/sheets.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

const std::string kImpFile = "units/imp.json";

void writeImp(SheetBench& bench, const std::string& bytes) {
    bench.scratch.write(kImpFile, bytes);
    bench.project = Project(bench.scratch.path());
}

}  // namespace

class HandEditedTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormGivesTheSameAsset_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "{\n\"name\": \"Imp // é, ]\",\n\"tags\": [\"a\", \"b\"]\n}";
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(clean).replace(before, after);
        };
        QTest::newRow("a byte-order mark") << "\xEF\xBB\xBF" + clean;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(clean)));
        QTest::newRow("line comments") << "// It's \"small\".\n" + with("\n", " // a, }\n");
        QTest::newRow("line comments and CR") << with("\n", " // a\r");
        QTest::newRow("block comments") << with(": ", " /* two\nlines */ : ") + "/**/";
        QTest::newRow("trailing commas") << with("\"b\"]", "\"b\",], // last");
    }

    void eachFormGivesTheSameAsset() {
        QFETCH(QByteArray, bytes);
        SheetBench bench;
        writeImp(bench, bytes.toStdString());
        QCOMPARE(describe(bench.project.problems()), "");
        QCOMPARE(bench.stored("units/imp"), "{'name': 'Imp // é, ]', 'tags': ['a', 'b']}");
    }

    void whatIsUnclearIsNamedWithItsLine() {
        SheetBench bench;
        for (const auto& [text, message] :
             {std::pair{"{ /* a\nb */ \"size\": 1,\n\"size\": 2}",
                        "imp.json:3:6: The key \"size\" appears twice"},
              {"{\n// a\n\"abilites\": []}",
               "imp.json:3: abilites: There is no field \"abilites\". Did you mean \"abilities\"?"},
              {"{\n/* a\n}", "imp.json:2: A comment opens here and is never closed"},
              {"{\n\"tags\": [,]}", "imp.json:2:10: Not valid JSON"},
              {"{\n\"size\": 1,,}", "imp.json:2:11: Not valid JSON"}}) {
            writeImp(bench, text);
            FOE_CONTAINS(describe(bench.project.problems()), message);
        }
    }

    void commentsOutliveEditsAndARename() {
        SheetBench bench;
        writeImp(bench,
                 "// Nerfed twice.\n{\n  \"attributes\": {\n    /* Keep it\n       low. */\n    "
                 "\"hp\": 9, // was 12\n"
                 "    \"def\": 1, // soon gone\n  },\n  \"size\": 2\n}\n// The end.\n");
        bench.set("units/imp", "attributes.hp", 7);
        bench.set("units/imp", "attributes.def", {});
        bench.project.apply(renamed(bench.project, parseKey("units/imp"), "sprite"));
        bench.project.save();
        QCOMPARE(bench.scratch.read("units/sprite.json"),
                 "// Nerfed twice.\n{\n  \"format_version\": 1,\n  \"aliases\": [\"imp\"],\n  "
                 "\"size\": 2,\n"
                 "  \"attributes\": { // soon gone\n    /* Keep it\n       low. */\n    \"hp\": 7 "
                 "// was 12\n  }\n}\n// The end.\n");
    }
};

FOE_TEST(HandEditedTest)
#include "hand_edited_test.moc"
