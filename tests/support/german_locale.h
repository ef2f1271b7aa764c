#pragma once

#include <string>

#include <QLocale>
#include <QTemporaryDir>

namespace foe::test {

/// While it lasts, the C library, the streams and Qt all write 1.234,5. It builds the locale, which
/// need not be installed.
class GermanLocale {
public:
    GermanLocale();
    GermanLocale(const GermanLocale&) = delete;
    GermanLocale& operator=(const GermanLocale&) = delete;
    ~GermanLocale();

    /// False if the locale could not be built or set.
    bool isInForce() const;

private:
    QTemporaryDir folder_;
    std::string previous_;
    QLocale previousForQt_;
};

}  // namespace foe::test
