#include "assets/scopes.h"
#include "formula/compiler.h"
#include "io/failure.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

Formula compiled(const std::string& source, const FormulaScope& scope = scopes::amount()) {
    return valueOrThrow(
        compileFormula(source, {{"atk", "def", "d6", "größe"}, {"burning", "wet"}}, scope));
}

std::string errorIn(const std::string& source, const FormulaScope& scope = scopes::amount()) {
    return failureOf([&] { compiled(source, scope); });
}

double resultOf(const std::string& source) {
    const std::array tags{symbolOf("undead")};
    const FormulaUnit actor{{10, 3, 7, 2}, {1}, {}};
    const FormulaUnit target{{6, 4, 0, 0}, {0}, tags};
    FormulaInputs inputs{&actor, &target};
    inputs[Variable::Distance] = 5;
    inputs[Variable::Turn] = 2;
    inputs[Variable::Intelligence] = 0.5;
    inputs[Variable::Power] = 8;
    return compiled(source).evaluate(inputs);
}

void expectResults(const std::map<std::string, double>& cases) {
    for (const auto& [source, expected] : cases) {
        QVERIFY2(resultOf(source) == expected,
                 (source + " gives " + std::to_string(resultOf(source))).c_str());
    }
}

/// Compares a formula of a d4, a d6 and a d8 with the same arithmetic on all 192 throws.
void expectEnumeration(const std::string& source, int (*result)(int, int, int)) {
    std::map<double, int> counts;
    for (int i = 0; i < 192; ++i) ++counts[result(i % 4 + 1, i / 4 % 6 + 1, i / 24 + 1)];
    const Distribution distribution = compiled(source).distribution({});
    QCOMPARE(distribution.points().size(), counts.size());
    for (const auto& [value, chance] : distribution.points())
        FOE_COMPARE_NEAR(chance, counts[value] / 192.0, 1e-12);
}

}  // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void operatorsBindAsInC() {
        expectResults({{"2 + 3 * 4", 14},
                       {"(2 + 3) * 4", 20},
                       {"10 - 4 - 3", 3},
                       {"24 / 4 / 2", 3},
                       {"2 * 7 % 4", 2},
                       {"-2 * -3", 6},
                       {"!0 + 1", 2},
                       {"1 + 1 < 3", 1},
                       {"0 == 1 < 0", 1},
                       {"1 || 0 && 0", 1},
                       {"0 && 0 == 0", 0},
                       {"0 || 1 ? 5 : 6", 5},
                       {"1 ? 2 : 0 ? 3 : 4", 2},
                       {"2 <= 2", 1},
                       {"2 < 2", 0},
                       {"2 >= 2", 1},
                       {"2 > 2", 0},
                       {"2 != 2", 0},
                       {".5 + 1e2", 100.5}});
    }

    void everyFunctionWorks() {
        expectResults({{"min(4, 2, 3)", 2},
                       {"max(1, 2, 7)", 7},
                       {"clamp(9, 1, 5)", 5},
                       {"clamp(-9, 1, 5)", 1},
                       {"clamp(3, 1, 5)", 3},
                       {"floor(-1.5)", -2},
                       {"ceil(1.2)", 2},
                       {"round(2.5)", 3},
                       {"round(2.4)", 2},
                       {"abs(-3)", 3},
                       {"sqrt(49)", 7},
                       {"pow(2, 10)", 1024},
                       {"pow(2, -2)", 0.25}});
    }

    void namesReadTheUnitsAndVariables() {
        expectResults({{"a.atk * 4 - b.def * 2", 32},
                       {"a.d6", 7},
                       {"a.größe", 2},
                       {"b.has(\"burning\")", 1},
                       {"a.has('burning')", 0},
                       {"a.has('wet')", 1},
                       {"b.is('undead')", 1},
                       {"a.is('undead')", 0},
                       {"distance", 5},
                       {"turn", 2},
                       {"intelligence", 0.5},
                       {"power", 8}});
    }

    void aResultIsAlwaysFinite() {
        expectResults({{"1 / 0", 0},
                       {"1 % 0", 0},
                       {"sqrt(-4)", 0},
                       {"pow(-8, 0.5)", 0},
                       {"pow(10, 999)", 1e15},
                       {"pow(0.1, -999)", 1e15},
                       {"-1e15 * 1e15", -1e15}});
    }

    void anErrorGivesItsColumnAndTheNearestName() {
        FOE_CONTAINS(errorIn("2 * a.atck"),
                     "column 7: unknown attribute \"atck\". Did you mean \"atk\"?");
        FOE_CONTAINS(errorIn("a.größe + flor(1)"),
                     "column 11: unknown name \"flor\". Did you mean \"floor\"?");
        FOE_CONTAINS(errorIn("b.has('burnign')"), "Did you mean \"burning\"?");
        FOE_CONTAINS(errorIn("atk"), "Did you mean \"a.atk\"?");
        FOE_CONTAINS(errorIn("(1 + 2"), "column 7: expected \")\", but it ends here");
        FOE_CONTAINS(errorIn("1 2"), "column 3: expected an operator");
        FOE_CONTAINS(errorIn("b.has('wet)"), "a quote is not closed");
        FOE_CONTAINS(errorIn("clamp(1, 2)"), "clamp takes 3 values, not 2");
        FOE_CONTAINS(errorIn("min(1)"), "min takes 2 or more values");
    }

    void anErrorQuotesAWholeCharacter() {
        const std::string message = errorIn("2 × 3");
        FOE_CONTAINS(message, "column 3");
        FOE_CONTAINS(message, "\"×\"");
    }

    void aFieldAllowsOnlyWhatItCanSupply() {
        FOE_CONTAINS(errorIn("1d6", scopes::chance()), "dice cannot be used");
        FOE_CONTAINS(errorIn("b.def", scopes::unitRoll()), "no target");
        FOE_CONTAINS(errorIn("a.def", scopes::attribute()), "no unit");
        FOE_CONTAINS(errorIn("power", scopes::chance()), "cannot be used in this field");
    }

    void limitsAreNamed() {
        QCOMPARE(errorIn("500d6 + 500d6"), "");
        FOE_CONTAINS(errorIn("500d6 + 501d6"), "1000 dice");
        FOE_CONTAINS(errorIn("1d0"), "1 to 1000000 sides");
        FOE_CONTAINS(errorIn("1e16"), "a number is limited");
        QCOMPARE(errorIn(std::string(64, '(') + "1" + std::string(64, ')')), "");
        FOE_CONTAINS(errorIn(std::string(65, '(') + "1" + std::string(65, ')')), "64 levels");
        FOE_CONTAINS(errorIn(std::string(4000, '-') + "1"), "64 levels");
        FOE_CONTAINS(errorIn(std::string(4097, '1')), "4096 bytes");
    }

    void smallDistributionsAreExact() {
        expectEnumeration("1d4 + d6 + 1D8 + 3", [](int x, int y, int z) { return x + y + z + 3; });
        expectEnumeration("max(0, d4 * d6 - d8)",
                          [](int x, int y, int z) { return std::max(0, x * y - z); });
        expectEnumeration("d4 > 1 ? d6 : -d8", [](int x, int y, int z) { return x > 1 ? y : -z; });
        expectEnumeration("floor((d6 + d8) / d4)", [](int x, int y, int z) { return (y + z) / x; });
    }

    void aDistributionAnswersAboutCapsAndThresholds() {
        const Distribution twoDice = compiled("2d6").distribution({});
        QCOMPARE(twoDice.mean(), 7.0);
        QCOMPARE(twoDice.chanceOfAtLeast(10), 6.0 / 36);
        QCOMPARE(twoDice.chanceOfAtLeast(2), 1.0);
        QCOMPARE(twoDice.chanceOfAtLeast(13), 0.0);
        QCOMPARE(twoDice.meanUpTo(10), 7 - (2 * 1 + 1 * 2) / 36.0);
        QCOMPARE(compiled("1d6 + 1").distribution({.diceMultiple = 2}).mean(), 8.0);
    }

    void largeDistributionsKeepTheirMeanAndQuantiles() {
        const Distribution even = compiled("1d100000").distribution({});
        FOE_COMPARE_NEAR(even.mean(), 50'000.5, 1e-6);
        FOE_COMPARE_NEAR(even.chanceOfAtLeast(90'001), 0.1, 1.0 / 256);
        const Distribution bell = compiled("1000d100").distribution({});
        QVERIFY(bell.points().size() <= Distribution::kMostExact);
        FOE_COMPARE_NEAR(bell.mean(), 50'500, 1e-3);
        const double deviation = std::sqrt(1000 * (100 * 100 - 1) / 12.0);
        FOE_COMPARE_NEAR(bell.chanceOfAtLeast(50'500 + deviation), 0.1587, 0.01);
    }

    void rollsFollowTheDistribution() {
        const Formula formula = compiled("d20 > 15 ? 2d6 : max(d4, d4)");
        const int rolls = scaled(400'000);
        Random random(1);
        std::map<double, double> shares;
        for (int i = 0; i < rolls; ++i) shares[formula.roll({}, random)] += 1.0 / rolls;
        const Distribution distribution = formula.distribution({});
        QCOMPARE(shares.size(), distribution.points().size());
        for (const auto& [value, chance] : distribution.points())
            FOE_COMPARE_NEAR(shares[value], chance, shareTolerance(chance, rolls));
    }
};

FOE_TEST(FormulaTest)
#include "formula_test.moc"
