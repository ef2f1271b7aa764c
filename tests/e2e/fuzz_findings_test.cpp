#include "fuzz/targets.h"
#include "io/failure.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    // A seed that is refused would leave the fuzzer at the parser's door.
    void everySeedIsTakenInFull() {
        for (const fuzz::Target& target : fuzz::targets()) {
            const fuzz::Seeds seeds = target.seeds();
            QVERIFY(!seeds.empty());
            for (std::size_t i = 0; i < seeds.size(); i += 1 + seeds.size() / 12) {
                const std::string name = std::string(target.name) + " " + std::to_string(i + 1);
                try {
                    QVERIFY2(target.take(seeds[i]), name.c_str());
                } catch (const Failure& failure) {
                    QFAIL((name + ": " + failure.what()).c_str());
                }
            }
        }
    }

    // Each file is named TARGET.WHAT.taken or TARGET.WHAT.refused.
    void whatTheFuzzerFoundIsTakenOrRefused() {
        int count = 0;
        for (const auto& entry :
             std::filesystem::directory_iterator(FOECRAFT_SOURCE_DIR "/tests/fuzz/found")) {
            const std::string name = entry.path().filename();
            const fuzz::Target& target = fuzz::targetCalled(name.substr(0, name.find('.')));
            QVERIFY2(feed(target, contentsOf(entry.path())) == name.ends_with(".taken"),
                     name.c_str());
            ++count;
        }
        QVERIFY(count > 0);
    }
};

FOE_TEST(FuzzFindingsTest)
#include "fuzz_findings_test.moc"
