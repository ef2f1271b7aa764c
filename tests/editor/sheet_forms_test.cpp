#include <QStringEncoder>

#include "base/random.h"
#include "io/files.h"
#include "sheets/csv.h"
#include "support/process.h"
#include "support/sheets.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

const QString kCleanSheet =
    "name,hp,atk,crit,size,tags\n"
    "Gobelin âgé,1200,12.5,0.15,0.7,\"small, green\"\n"
    "Ogre,300,30,0.07,2.5,\n";
const QString kGermanSheet =
    "name;hp;atk;crit;size;tags\n"
    "Gobelin âgé;1.200;12,5;15 %;0,7;small, green\n"
    "Ogre;300;30;0,07;2,5;\n";

QString cleanWith(const QString& before, const QString& after) {
    return QString(kCleanSheet).replace(before, after);
}

QByteArray inUtf16(const QString& text, QStringConverter::Encoding order, bool hasMark) {
    return QStringEncoder(
        order, hasMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
}

std::string unitsOf(const SheetBench& bench) {
    return bench.stored("units/gobelin_âgé") + bench.stored("units/ogre");
}

std::string cleanOutcome() {
    SheetBench bench;
    bench.import(kCleanSheet.toStdString());
    return bench.outcome();
}

std::string workbookOf(const SheetBench& bench, const char* flavour) {
    const std::string file = bench.scratch.beside("book.xlsx");
    runProgram("/usr/bin/python3",
               {FOECRAFT_SOURCE_DIR "/tests/fixtures/make_workbook.py", file, flavour});
    return contentsOf(file);
}

}  // namespace

class SheetFormsTest : public QObject {
    Q_OBJECT

private slots:
    void theCleanFileGivesItsValues() {
        SheetBench bench;
        QCOMPARE(bench.faultOf(kCleanSheet.toStdString()), "");
        QCOMPARE(
            unitsOf(bench),
            "{'name': 'Gobelin âgé', 'size': 0.7, 'tags': ['small', 'green'], 'attributes': "
            "{'atk': 12.5, 'crit': 0.15, 'hp': 1200}, 'abilities': ['basic_attack']}"
            "{'name': 'Ogre', 'size': 2.5, 'attributes': {'atk': 30, 'crit': 0.07, 'hp': 300}, "
            "'abilities': ['basic_attack']}");
    }

    void aFileAsPeopleSaveItGivesTheSameAssets_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QString& text) {
            QTest::newRow(name) << text.toUtf8();
        };
        const QString tabs = QString(kGermanSheet).replace(';', '\t');
        add("semicolons", cleanWith(",", ";"));
        add("decimal commas", kGermanSheet);
        add("tabs", tabs);
        add("a line that names the separator", "sep=;\n" + kGermanSheet);
        add("quoted decimal commas", cleanWith("12.5,0.15,0.7", "\"12,5\",\"0,15\",\"0,7\""));
        QTest::newRow("a byte-order mark") << "\xEF\xBB\xBF" + kCleanSheet.toUtf8();
        QTest::newRow("UTF-16 LE") << inUtf16(tabs, QStringConverter::Utf16LE, true);
        QTest::newRow("UTF-16 BE") << inUtf16(kCleanSheet, QStringConverter::Utf16BE, true);
        QTest::newRow("UTF-16 with no mark")
            << inUtf16(kCleanSheet, QStringConverter::Utf16LE, false);
        QTest::newRow("Windows-1252") << kGermanSheet.toLatin1();
        add("accents as macOS splits them", kCleanSheet.normalized(QString::NormalizationForm_D));
        add("CRLF", cleanWith("\n", "\r\n"));
        add("CR", cleanWith("\n", "\r"));
        add("no last line ending", kCleanSheet.trimmed());
        add("case and spaces",
            cleanWith("name,hp,atk,crit,size", " NAME ,Max HP,\u00a0Attack,Crit , Size (m)"));
        add("a title", "Our cast\nBy the combat team, March\n\n" + kCleanSheet);
        add("a padded title", "Our cast,,,,,\n,,,,,\n" + kCleanSheet);
        add("empty rows", "\n" + cleanWith("\n", "\n\n,,,,,\n  \n"));
        add("an empty first column", "," + cleanWith("\n", "\n,"));
        add("a separator after each row", cleanWith("\n", ",\n"));
        add("a heading and a sum",
            cleanWith("Ogre", "Big ones,,,,,\nOgre") + "Total,1500,42.5,,,\n");
        add("the header again", cleanWith("Ogre", "name,hp,atk,crit,size,tags\nOgre"));
        add("thousands", cleanWith("1200", "\"1,200\""));
        add("thousands with a space", cleanWith("1200", "1\u202f200"));
        add("percentages", cleanWith("0.15", "15%").replace("0.07", "7%"));
        add("percentages by the header",
            cleanWith("0.15", "15").replace("0.07", "7").replace("crit", "crit (%)"));
        add("dice after a number", cleanWith("300", "300 (40d10 + 80)"));
        add("NA", cleanWith(",\n", ",NA\n"));
    }

    void aFileAsPeopleSaveItGivesTheSameAssets() {
        QFETCH(QByteArray, bytes);
        static const std::string clean = cleanOutcome();
        SheetBench bench;
        QCOMPARE(bench.faultOf(bytes.toStdString()), "");
        QCOMPARE(bench.outcome(), clean);
    }

    void whatIsUnclearIsRefusedWholeWithItsPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const QString& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        add("name;hp\nRat;9\nOgre;1,200\n",
            "Row 3, column \"hp\": \"1,200\" is ambiguous: 1200 if");
        add("name\thp\nRat\t9\nOgre\t1.200\n",
            "Row 3, column \"hp\": \"1.200\" is ambiguous: 1.2 if");
        add("name,hp,tags\nRat,9,\nOgre,1,200,\n",
            "Row 3, column \"hp\": The row has 4 cells, and the header 3");
        add("Title\n\nname,hp,size\nRat,9,big\n",
            "Row 4, column \"size\": \"big\" is not a number");
        add("name,description,hp\nRat,\"Two\nlines\",9\nOgre,,lots\n",
            "Row 3, column \"hp\": \"lots\" is not a number");
        add("name,level\nRat,1.5\n", "Row 2, column \"level\": \"1.5\" is not a whole number");
        add("name,hp\nRat,9\nOgre,0\n", "Row 3, column \"hp\": HP is 0");
        add("name,hp,gold\nRat,9,1\nOgre,9,#REF!\nImp,9,2\n",
            "Row 3, column \"gold\": It holds the spreadsheet's error");
        add("name,hp\nRat,9\nRAT,8\n", "Row 3, column \"name\": Row 2 is \"rat\" too");
        add("name,hp\nRat,9\n,8\n", "Row 3, column \"name\": It is empty");
        add("name,hp,HP\nRat,9,8\n",
            "Row 1, column \"HP\": It gives Attributes › HP, and so does column B");
        add("name,profile\nRat,agressive\n",
            "Row 2, column \"profile\": There is no profile \"agressive\". Did you mean "
            "\"aggressive\"?");
        add("name,abilities\nA,Jab\nB,Jab\nC,Jab\n",
            "Row 2, column \"abilities\": There is no ability \"Jab\". Add it or import it first");
        add("name,hp\nRat,9\n\"Ogre,8\nImp,7\n",
            "Row 3, column A: a quote opens here and is never closed");
        add("hp,atk\n1,2\n", "Row 1, the header, has no column for ids or names");
        add("name,hp\n", "There are no rows under the header");
        add("\n\n", "It is empty");
    }

    void whatIsUnclearIsRefusedWholeWithItsPlace() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        SheetBench bench;
        const std::string fault = bench.faultOf(text.toStdString());
        FOE_CONTAINS(fault, message.toStdString());
        QVERIFY(fault.starts_with("units.csv:") && !bench.project.folder().isModified());
    }

    void aDecimalMarkThatIsGivenIsRemembered() {
        SheetBench bench;
        bench.import("name;hp\nOgre;1,200\n", {.decimal = sheets::DecimalMark::Comma});
        QCOMPARE(bench.stored("units/ogre", "attributes.hp"), "1.2");
        bench.import("name;hp\nOgre;1.300\n");
        QCOMPARE(bench.stored("units/ogre", "attributes.hp"), "1300");
    }

    void namesInAnyScriptWork() {
        SheetBench bench;
        QCOMPARE(bench.faultOf("Имя,HP,Сила\nГоблин,9,3\n鬼・赤,12,4\n", {}, "敵.csv"), "");
        QCOMPARE(bench.faultOf("Имя,HP,СИЛА\nГОБЛИН,9,5\n鬼・赤,12,4\n", {}, "敵.csv"), "");
        QCOMPARE(bench.stored("units/Гоблин", "attributes"), "{'hp': 9, 'сила': 5}");
        QCOMPARE(bench.project.assets().units.at("鬼・赤").name, "鬼・赤");
        QCOMPARE(bench.faultOf("name,hp\n\xC3\xED\xEE\xEC,7\n", {.encoding = "Windows-1251"}), "");
        QCOMPARE(bench.stored("units/Гном", "attributes.hp"), "7");
        QCOMPARE(bench.faultOf("id,name\nfee,\x93\x80 5\x94\n", {}, "fees.csv"), "");
        QCOMPARE(bench.stored("units/fee", "name"), "'“€ 5”'");
    }

    void aWorkbookGivesTheSameAssets() {
        SheetBench bench;
        QCOMPARE(bench.faultOf(workbookOf(bench, "plain"), {}, "book.xlsx"), "");
        QCOMPARE(bench.outcome(), cleanOutcome());
    }

    void aWorkbooksTabsAreChosenAndItsFaultsNamed() {
        SheetBench bench;
        FOE_CONTAINS(bench.faultOf(workbookOf(bench, "date")),
                     "Row 7, column \"Size\": The spreadsheet has taken it for a date");
        FOE_CONTAINS(bench.faultOf(workbookOf(bench, "formula")),
                     "Row 7, column \"HP\": Its formula has no saved result");
        bench.import(workbookOf(bench, "merged"));
        QCOMPARE(bench.stored("units/ogre", "size"), "0.7");
        const std::string book = workbookOf(bench, "tabs");
        FOE_CONTAINS(bench.faultOf(book.substr(0, book.size() / 2)), "The workbook is damaged");
        FOE_CONTAINS(bench.faultOf(book, {.tab = "Cats"}),
                     "It has no tab \"Cats\". Did you mean \"Cast\"?");
        QVERIFY(sheets::planSheetImport(bench.project, "book.xlsx", book, {}).layout.isTabGuessed);
        bench.import(book, {.tab = "abilities"}, "book.xlsx");
        QCOMPARE(bench.stored("abilities/jab"),
                 "{'name': 'Jab', 'melee': true, 'effects': [{'kind': 'damage', 'power': 0.3}]}");
    }

    void anyCellsSurviveBeingWrittenAndRead() {
        Random random(12);
        constexpr std::array kPieces{"a", ",", ";", "\t", "\"", "\n", " ", "é"};
        for (int trial = 0; trial < 300; ++trial) {
            sheets::TextRows rows(3, std::vector<std::string>(3));
            for (auto& row : rows) {
                for (std::string& cell : row) {
                    for (int pieces = random.die(6); pieces > 0; --pieces)
                        cell += kPieces[random.die(8) - 1];
                    cell.insert(0, random.chance(0.5) ? "\"" : "x").append("x");
                }
            }
            const sheets::Grid grid =
                sheets::readCsv(sheets::writeCsv(rows, ",;\t"[trial % 3]), ",;\t"[trial % 3]);
            QCOMPARE(grid.rows.size(), 3U);
            for (std::size_t at = 0; at < 9; ++at)
                QCOMPARE(grid.rows[at / 3].at(at % 3).text, rows[at / 3][at % 3]);
        }
    }
};

FOE_TEST(SheetFormsTest)
#include "sheet_forms_test.moc"
