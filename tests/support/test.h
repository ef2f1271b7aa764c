#pragma once

#include <cmath>
#include <functional>
#include <memory>
#include <string>

#include <QTest>

/// What every test file needs: registration, and ways to read the surroundings.
namespace foe::test {

/// Adds a Qt Test class to its executable, under the stem of its file. Use `FOE_TEST`.
bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept;

/// Runs the class named by the first argument, or all of them. The rest go to Qt Test.
int runTests(int count, char** arguments);

/// The size of a statistical test: `full` under `./dev verify`, and otherwise a tenth of it.
int scaled(int full);

/// A file of the outside data sets, or empty if it is not there.
std::string dataFile(const std::string& relative);

/// Whether missing data is a failure rather than a reason to skip.
bool dataIsRequired();

/// Empty if the text holds the part, and otherwise a message that shows both.
std::string containsFault(const std::string& text, const std::string& part);

}  // namespace foe::test

/// Registers the file's one test class.
#define FOE_TEST(Class)                                    \
    [[maybe_unused]] static const bool registered##Class = \
        foe::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

/// Leaves the test unless a file of the outside data sets is there. Not for `initTestCase`, where
/// a skip would carry over to the next class in the process.
#define FOE_NEED_DATA(relative)                                                                 \
    do {                                                                                        \
        if (!foe::test::dataFile(relative).empty()) break;                                      \
        if (foe::test::dataIsRequired()) QFAIL("Missing data file " relative);                  \
        QSKIP("Missing data file " relative "; set FOECRAFT_DATA to the folder that holds it"); \
    } while (false)

/// Checks that two numbers are within a tolerance, and shows both if not.
#define FOE_COMPARE_NEAR(actual, expected, tolerance)                \
    do {                                                             \
        const double nearActual = (actual);                          \
        const double nearExpected = (expected);                      \
        QVERIFY2(std::abs(nearActual - nearExpected) <= (tolerance), \
                 qPrintable(QString("%1 is not near %2")             \
                                .arg(nearActual, 0, 'g', 12)         \
                                .arg(nearExpected, 0, 'g', 12)));    \
    } while (false)

/// Checks that a `std::string` holds another, and shows it if not.
#define FOE_CONTAINS(text, part)                                                \
    do {                                                                        \
        const std::string containsFault = foe::test::containsFault(text, part); \
        QVERIFY2(containsFault.empty(), containsFault.c_str());                 \
    } while (false)

/// Lets `QCOMPARE` show strings.
template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}
