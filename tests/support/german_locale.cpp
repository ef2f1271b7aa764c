#include "support/german_locale.h"

#include <clocale>
#include <locale>

#include "support/process.h"

namespace foe::test {
namespace {

struct GermanNumbers : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

}  // namespace

GermanLocale::GermanLocale() : previous_(std::setlocale(LC_ALL, nullptr)) {
    runProgram("localedef",
               {"-i", "de_DE", "-f", "UTF-8", folder_.filePath("de_DE.UTF-8").toStdString()});
    qputenv("LOCPATH", folder_.path().toUtf8());
    std::setlocale(LC_ALL, "de_DE.UTF-8");
    std::locale::global(std::locale(std::locale::classic(), new GermanNumbers));
    QLocale::setDefault(QLocale(QLocale::German));
}

GermanLocale::~GermanLocale() {
    qunsetenv("LOCPATH");
    std::locale::global(std::locale::classic());
    std::setlocale(LC_ALL, previous_.c_str());
    QLocale::setDefault(previousForQt_);
}

bool GermanLocale::isInForce() const {
    return *std::localeconv()->decimal_point == ',';
}

}  // namespace foe::test
