#include "assets/scalar.h"
#include "assets/table.h"
#include "assets/value_io.h"
#include "base/portable_math.h"
#include "base/random.h"
#include "support/fixtures.h"
#include "support/property.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Scalar scalarOf(const std::string& text) {
    Scalar scalar = Scalar::constant(-99);
    Problems problems;
    readValue(table::scalar(-10, 10), json(text), &scalar, "", problems);
    return scalar;
}

Scalar curveOf(const std::string& shape, const std::string& keys) {
    return scalarOf("{'curve': '" + shape + "', 'keys': " + keys + "}");
}

}  // namespace

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void expAndLogAgreeWithTheLibrary() {
        Random random(1);
        for (int i = 0; i < scaled(200'000); ++i) {
            const double x = (random.unit() - 0.5) * (i % 2 == 0 ? 1400 : 2);
            const double power = std::exp(x);
            FOE_COMPARE_NEAR(portable::exp(x) / power, 1, 1e-15);
            FOE_COMPARE_NEAR(portable::log(power), std::log(power), std::abs(x) * 1e-15);
        }
    }

    void powAgreesWithTheLibrary() {
        Random random(2);
        for (int i = 0; i < scaled(200'000); ++i) {
            const double base = 0.01 + random.unit() * 100;
            const double exponent = (random.unit() - 0.5) * 40;
            const double whole = std::round(exponent);
            FOE_COMPARE_NEAR(portable::pow(base, exponent) / std::pow(base, exponent), 1, 1e-13);
            FOE_COMPARE_NEAR(portable::pow(-base, whole) / std::pow(-base, whole), 1, 1e-14);
        }
    }

    void edgesGiveNumbersAndNeverNan() {
        QVERIFY(portable::exp(0) == 1 && portable::log(1) == 0 && portable::pow(3, 4) == 81);
        QVERIFY(portable::exp(-1e9) == 0 && std::isfinite(portable::exp(1e9)));
        QVERIFY(portable::pow(0, 0) == 1 && portable::pow(0, -1) == 0 &&
                portable::pow(-8, 0.5) == 0);
        QCOMPARE(portable::pow(-1, 2001), -1.0);
    }

    void theGeneratorIsSplitMix64() {
        // The first outputs of the reference implementation.
        Random random(0);
        QCOMPARE(hashText(random.next()), "e220a8397b1dcdaf");
        QCOMPARE(hashText(random.next()), "6e789e6aa1b965f4");
    }

    void eachShapeOfScalarHasItsValue() {
        QCOMPARE(scalarOf("2").at(0.7), 2.0);
        QCOMPARE(scalarOf("[-1, 3]").at(0.25), 0.0);
        const std::string keys = "[[0.2, 1], [0.6, 3]]";
        QCOMPARE(curveOf("steps", keys).at(0.59), 1.0);
        QCOMPARE(curveOf("steps", keys).at(0.6), 3.0);
        QCOMPARE(curveOf("lines", keys).at(0.3), 1.5);
        QCOMPARE(curveOf("smooth", keys).at(0.3), 1 + 2 * (3.0 / 16 - 2.0 / 64));
        QCOMPARE(curveOf("lines", keys).at(0), 1.0);
        QCOMPARE(curveOf("smooth", keys).at(1), 3.0);
    }

    void awkwardKeysStillGiveAValue() {
        for (const char* shape : {"steps", "lines", "smooth"}) {
            for (const double x : {0.0, 0.5, 1.0})
                QCOMPARE(curveOf(shape, "[[0.5, 4]]").at(x), 4.0);
            const Scalar jump = curveOf(shape, "[[0, 1], [0.5, 1], [0.5, 2], [1, 2]]");
            QCOMPARE(jump.at(0.499), 1.0);
            QCOMPARE(jump.at(0.5), 2.0);
            QVERIFY(curveOf(shape, "[[0.8, 2], [0.3, 1]]") ==
                    curveOf(shape, "[[0.3, 1], [0.8, 2]]"));
            QVERIFY(curveOf(shape, "[]") == Scalar::constant(-99));
        }
    }

    void aKeyOutOfRangeIsAnError() {
        FOE_CONTAINS(failureOf([] {
                         packOf(
                             "'profiles': {'p': {'weights': {'kill': {'curve': 'lines', 'keys': "
                             "[[1.5, 0]]}}}}");
                     }),
                     "weights.kill: A key is at intelligence 1.5");
    }

    void aKeyIsStoredAsTyped() {
        FOE_CONTAINS(writeJsonLine(toValue(curveOf("smooth", "[[0.35, 0.35]]"))), "[[0.35, 0.35]]");
    }

    void aCurveNeverOvershootsOrTurnsBackBetweenKeys() {
        QVERIFY(alwaysHolds([] {
            Scalar curve{*rc::gen::element(Scalar::Shape::Steps, Scalar::Shape::Lines,
                                           Scalar::Shape::Smooth),
                         {}};
            for (int count = *rc::gen::inRange(2, 9); count > 0; --count) {
                curve.keys.push_back(
                    {*rc::gen::inRange(0, 21) / 20.0, *rc::gen::inRange(-999, 999) / 7.0});
            }
            std::ranges::stable_sort(curve.keys, {}, &Scalar::Key::intelligence);
            for (std::size_t i = 1; i < curve.keys.size(); ++i) {
                const Scalar::Key from = curve.keys[i - 1];
                const Scalar::Key to = curve.keys[i];
                if (from.intelligence == to.intelligence) continue;
                double previous = from.value;
                for (int step = 0; step < 40; ++step) {
                    const double value =
                        curve.at(std::lerp(from.intelligence, to.intelligence, step / 40.0));
                    RC_ASSERT(value >= std::min(previous, to.value));
                    RC_ASSERT(value <= std::max(previous, to.value));
                    previous = value;
                }
            }
        }));
    }
};

FOE_TEST(NumbersTest)
#include "numbers_test.moc"
