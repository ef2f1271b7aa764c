#include <bit>

#include "base/random.h"
#include "base/text.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Problem problemIn(const std::string& text) {
    const Result<Value> parsed = parseJson(text);
    return parsed ? Problem{"It was accepted."} : parsed.problems().front();
}

}  // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void valuesKnowTheirLines() {
        const Value value = json("{\n'a': 1\n,\n'b': [\ntrue,\r\n'x']}");
        QCOMPARE(value.line(), 1);
        QCOMPARE(value["a"].line(), 2);
        QCOMPARE(value["b"].line(), 4);
        QCOMPARE(value["b"]["0"].line(), 5);
        QCOMPARE(value["b"]["1"].line(), 6);
    }

    void aSyntaxErrorGivesItsLineAndColumn() {
        const Problem problem = problemIn("[\n  1,\n  2 ]]");
        QCOMPARE(problem.line, 3);
        QCOMPARE(problem.column, 6);
        FOE_CONTAINS(problem.message, "Not valid JSON");
    }

    void aRepeatedKeyIsRefused() {
        const Problem problem = problemIn("{\"hp\": 1,\n\"hp\": 2}");
        FOE_CONTAINS(problem.message, "\"hp\" appears twice");
        QCOMPARE(problem.line, 2);
        QCOMPARE(json("{'a': {'a': 1}, 'b': {'a': 2}}")["b"]["a"].number(), 2.0);
    }

    void nestingStopsAtSixtyFour() {
        QVERIFY(parseJson(std::string(64, '[') + std::string(64, ']')));
        FOE_CONTAINS(problemIn(std::string(65, '[') + std::string(65, ']')).message, "64 levels");
        FOE_CONTAINS(problemIn(std::string(1'000'000, '[')).message, "64 levels");
    }

    void whatIsNotJsonIsToldApart() {
        FOE_CONTAINS(problemIn(" \n").message, "empty");
        FOE_CONTAINS(problemIn("\xFF\xFE{").message, "UTF-16");
        FOE_CONTAINS(problemIn(std::string("{}\0{}", 5)).message, "zero byte");
        FOE_CONTAINS(problemIn("\"\xE9\"").message, "UTF-8");
        FOE_CONTAINS(problemIn("1e999").message, "overflow");
        QVERIFY(parseJson("\xEF\xBB\xBF{}"));
    }

    void numbersAreWrittenInTheirShortestForm() {
        QCOMPARE(writeJsonLine(json("[0.10, 0.35, 3.0, -0.0, 1e3, 1e-7, 0.30000000000000004]")),
                 "[0.1, 0.35, 3, 0, 1000, 1e-07, 0.30000000000000004]");
        QCOMPARE(writeJsonLine(json("18446744073709551615")), "18446744073709551615");
        QCOMPARE(writeJsonLine(json("-9007199254740993")), "-9007199254740993");
    }

    void everyNumberReadsBackExactly() {
        Random random(1);
        for (int i = 0; i < scaled(50'000); ++i) {
            const double number = i % 2 == 0 ? std::bit_cast<double>(random.next()) : random.unit();
            if (!std::isfinite(number)) continue;
            const std::string text = writeJsonLine(number);
            QVERIFY2(json(text).number() == number, text.c_str());
        }
    }

    void membersKeepTheirOrderAndGetALineEach() {
        QCOMPARE(writeJson(json("{'z': [1, 2], 'a': [{'k': null}], 'm': {}}")),
                 "{\n  \"z\": [1, 2],\n  \"a\": [\n    {\n      \"k\": null\n    }\n  ],\n  \"m\": "
                 "{}\n}\n");
    }

    void textSurvivesAndBadBytesAreReplaced() {
        const Value text("Drache \"ü\" \\ 竜\n\t\x01");
        QVERIFY(*parseJson(writeJson(text)) == text);
        QCOMPARE(writeJsonLine("x\xFF"), "\"x\xEF\xBF\xBD\"");
    }

    void idsMustBeSafeAsFileNames() {
        for (const char* id : {"", "../up", "a b", "a.b", "-x", "NUL", "com1"})
            QVERIFY2(idFault(id), id);
        for (const char* id : {"bone_warden-2", "竜", "console"}) QVERIFY2(!idFault(id), id);
        QCOMPARE(idFromName("Bone Warden (old)"), "bone_warden_old");
    }
};

FOE_TEST(JsonTest)
#include "json_test.moc"
