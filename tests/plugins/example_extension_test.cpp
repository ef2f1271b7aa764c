#include "project/extensions.h"
#include "support/c_game.h"
#include "support/plain_profile.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

struct ExtendedGame : CGame {
    explicit ExtendedGame(const Pack& pack) : CGame(pack) {
        must(foe_load_extension(runtime, bundledExtension("example").c_str(), &error));
    }

    std::string choice() {
        setUnits();
        return decide().action;
    }
};

}  // namespace

class ExampleExtensionTest : public QObject {
    Q_OBJECT

private slots:
    void aRoyalGuardSparesTheLeaderWhileTheQueenLives() {
        ExtendedGame game(*ownPack("'policy': 'royal_guard'"));
        const std::vector<foe_outcome> both{sized(foe_outcome{.unit = 1, .damage = 25}),
                                            sized(foe_outcome{.unit = 2, .damage = 1})};
        game.options[2] =
            sized(foe_option{.action = "sweep", .target = 1, .outcomes = arrayOf(both)});
        game.units[1].vip = FOE_VIP_LEADER;
        QCOMPARE(game.choice(), "bolt");
        const std::vector<const char*> tags{"queen"};
        game.units[3].tags = arrayOf(tags);
        QCOMPARE(game.choice(), "slash");
        game.units[1].vip = FOE_VIP_ESCORTED;
        QCOMPARE(game.choice(), "bolt");
        game.units[1].vip = FOE_VIP_LEADER;
        game.units[3].hp = 0;
        QCOMPARE(game.choice(), "bolt");
    }

    void theScorerPrefersBurningTargets() {
        ExtendedGame game(
            *packOf("'statuses': {'burning': {}}, 'profiles': {'p': {'scorers': [{'id': 's', "
                    "'kind': 'custom', 'callback': 'prefer_burning', 'weight': 1}]}}"));
        QCOMPARE(game.choice(), "bolt");
        const std::vector<foe_held_status> burning{sized(foe_held_status{.id = "burning"})};
        game.units[0].statuses = arrayOf(burning);
        QCOMPARE(game.choice(), "slash");
    }

    void whatIsNoExtensionGetsAMessage() {
        CGame game(*ownPack(""));
        QCOMPARE(foe_load_extension(game.runtime, __FILE__, &game.error), FOE_BAD_DATA);
        FOE_CONTAINS(game.error.message, "cannot be loaded");
        const foe_extension fails = [](const foe_extension_api* api, foe_registry* registry,
                                       foe_error* error) {
            return api->add_callback(registry, nullptr, error);
        };
        QCOMPARE(foe_add_extension(game.runtime, fails, &game.error), FOE_BAD_DATA);
        FOE_CONTAINS(game.error.message, "failed to start");
    }
};

FOE_TEST(ExampleExtensionTest)
#include "example_extension_test.moc"
