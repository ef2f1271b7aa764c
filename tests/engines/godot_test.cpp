#include "engines/shipped.h"

using namespace foe::test;

class GodotTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Shipped> game_;

    std::vector<std::string> commandFor(const std::string& errand) const {
        return {programNamed("godot4"),
                "--headless",
                "--path",
                game_->pathOf(""),
                "--script",
                "tour.gd",
                "--",
                errand};
    }
    /// A script's error does not end Godot, nor show in its exit status.
    static qsizetype errorsIn(const Finished& run) {
        return QString::fromStdString(run.out + run.error).count("ERROR");
    }

private slots:
    void init() {
        FOE_NEED_PROGRAM("godot4");
        if (game_) return;
        game_ = std::make_unique<Shipped>("godot");
        game_->add("tour.gd");
        const Finished import = game_->run(
            {programNamed("godot4"), "--headless", "--path", game_->pathOf(""), "--import"});
        QVERIFY2(import.status == 0 && errorsIn(import) == 0, import.error.c_str());
    }

    void theAddonAgreesWithTheStudioAndOffersNodesAndCallbacks() {
        const Finished tour = game_->run(commandFor("tour"));
        game_->checkTour(tour);
        // That of the bad id.
        QVERIFY2(errorsIn(tour) == 1, tour.error.c_str());
    }

    void theGuideMakesAFirstDecision() {
        game_->addExample("godot.md", "gdscript", "first.gd");
        FOE_CONTAINS(game_->run(commandFor("guide")).out, "stab on unit 2");
    }

    void anEncounterEndsOnceUserPathsWorkAndAWrongAnswerIsReported() {
        const Finished run = game_->run(commandFor("habits"));
        QCOMPARE(saidIn(run), "0 choices\nended\ntraced: true\n");
        QCOMPARE(errorsIn(run), 1);
        FOE_CONTAINS(run.error, "The answer of last_word is 99");
    }

    void theDemoIsPlayedToItsEndByItsButtons() {
        const Finished demo = game_->run(commandFor("demo"));
        QVERIFY2(saidIn(demo) == "played to the end\n" && errorsIn(demo) == 0,
                 (demo.out + demo.error).c_str());
    }

    void theDemosActionEncounterIsPlayedByItsKeys() {
        const Finished demo = game_->run(commandFor("action_demo"));
        // Half a second at 4 m a turn of 3 s, twice over.
        QVERIFY2(saidIn(demo) == "ran 1.3 m\ndodged and attacked\n" && errorsIn(demo) == 0,
                 (demo.out + demo.error).c_str());
    }

    void theDemoShowsTheFight_data() {
        QTest::addColumn<QString>("errand");
        QTest::addColumn<QString>("file");
        QTest::newRow("turns") << "picture" << "demo.png";
        QTest::newRow("action") << "action_picture" << "action.png";
    }

    void theDemoShowsTheFight() {
        QFETCH(const QString, errand);
        QFETCH(const QString, file);
        FOE_NEED_PROGRAM("xvfb-run");
        const Finished shown =
            game_->run({"xvfb-run", "-a", programNamed("godot4"), "--path", game_->pathOf(""),
                        "--rendering-driver", "opengl3", "--audio-driver", "Dummy", "--script",
                        "tour.gd", "--", errand.toStdString()});
        QVERIFY2(showsBothSides(game_->pathOf(file.toStdString())), shown.error.c_str());
    }

    void theStudioConnectsAndReloadsAProfile() { game_->checkHotReload(commandFor("live")); }
};

FOE_TEST(GodotTest)
#include "godot_test.moc"
