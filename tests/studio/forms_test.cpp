#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTreeWidget>

#include "assets/path.h"
#include "author/author_workspace.h"
#include "base/json.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "plot/weights_plot.h"
#include "support/fixtures.h"
#include "support/german_locale.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

void listPaths(const Type& type, const Value& value, const std::string& path,
               std::vector<std::string>& paths) {
    const auto visit = [&](const Type& inner, const std::string& key) {
        paths.push_back(childPath(path, key));
        listPaths(inner, value[key], childPath(path, key), paths);
    };
    for (const Field& field : type.fields) {
        if (!field.hidden) visit(field.type, field.key);
    }
    // Rows of tiles are edited as one text.
    if (!type.element || path == "tiles" || path == "heights") return;
    for (std::size_t i = 0; i < value.items().size(); ++i) visit(*type.element, std::to_string(i));
    for (const Value::Member& member : value.members()) visit(*type.element, member.key);
}

}  // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void showsEveryFieldOfEveryAssetAndChangesNothingByLooking() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        for (const AssetKey& key : studio.project().folder().keys()) {
            // Their pages show one state or module at a time, which is slow, so one of each will
            // do.
            const bool isPaged =
                key.kind == AssetKind::StateTree || key.kind == AssetKind::Archetype;
            if (isPaged && key.id != "errand" && key.id != "sentry") continue;
            studio.select(qt(keyText(key)));
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            std::vector<std::string> paths;
            listPaths(*infoOf(key.kind).type, studio.project().effective(key), "", paths);
            for (const std::string& path : paths) {
                // The diagram stands for the list of states, and has its own inputs for their
                // names.
                static const QRegularExpression inDiagram("^states([.][0-9]+[.](id|name))?$");
                if (key.kind == AssetKind::StateTree && inDiagram.match(qt(path)).hasMatch())
                    continue;
                auto* editor = studio.window().findChild<QWidget*>(qt(path));
                if (editor == nullptr && isPaged) {
                    studio.window().findChild<AuthorWorkspace*>()->goToField(path);
                    editor = studio.window().findChild<QWidget*>(qt(path));
                }
                QVERIFY2(editor != nullptr, (keyText(key) + " " + path).c_str());
                editor->setFocus();
            }
        }
        QVERIFY(!studio.project().folder().isModified());
    }

    void editsEachKindOfFieldAndUndoesEachInOneStep() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        const char* key = "abilities/firebolt";
        studio.select(key);
        studio.type(studio.field<QLineEdit>("name"), "Flame & <b>fury");
        studio.type(studio.field<QPlainTextEdit>("description"), "Hot.");
        studio.pick(studio.field<Picker>("area"), "A row");
        QTest::keyClick(&studio.field<QCheckBox>("melee"), Qt::Key_Space);
        studio.type(studio.field<NumberBox>("costs.mp"), "12,5");
        studio.type(studio.field<NumberBox>("hits"), "12");
        studio.pick(studio.field<Picker>("cooldown"), "seconds");
        studio.type(studio.field<NumberBox>("cooldown"), "4.5");
        studio.type(studio.field<QLineEdit>("effects.0.amount"), "2d6 + 3");
        studio.pick(studio.field<Picker>("effects.1.status"), "Chilled");

        QCOMPARE(studio.text("assetTitle"), "Flame & <b>fury");
        const Value expected = json(
            "{'name': 'Flame & <b>fury', 'description': 'Hot.', 'tags': ['magical'], "
            "'area': 'row', 'melee': true, 'hits': 12, 'cooldown': '4.5s', 'costs': {'mp': 12.5}, "
            "'effects': [{'kind': 'damage', 'power': 1.2, 'amount': '2d6 + 3', 'element': 'fire'}, "
            "{'kind': 'status', 'status': 'chilled', 'chance': 0.3}]}");
        QVERIFY2(*studio.project().folder().body(parseKey(key)) == expected,
                 studio.stored(key, "").c_str());

        constexpr int kEdits = 10;
        for (int i = 0; i < kEdits; ++i) {
            QVERIFY(studio.project().folder().isModified());
            studio.press(Qt::Key_Z);
        }
        QVERIFY(!studio.project().folder().isModified());
        QCOMPARE(studio.field<QLineEdit>("name").text(), "Firebolt");
        QCOMPARE(studio.field<NumberBox>("costs.mp").value(), 8);
    }

    void addsAndRemovesEntriesOfListsAndMaps() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.select("units/wolf");
        studio.pick(studio.find("add abilities"), "Smite");
        studio.click("remove abilities.0");
        studio.pick(studio.find("add items"), "Potion");
        studio.click("remove weaknesses.fire");
        QCOMPARE(studio.stored("units/wolf", "abilities"), R"(["smite"])");
        QCOMPARE(studio.stored("units/wolf", "items"), R"({"potion": 1})");
        QCOMPARE(studio.stored("units/wolf", "weaknesses"), R"({"frost": 0.5})");

        studio.select("profiles/raider");
        auto& tag = studio.find<QLineEdit>("add weights.tags");
        studio.type(tag, "physical");
        QTest::keyClick(&tag, Qt::Key_Return);
        studio.type(studio.field<NumberBox>("weights.tags.physical", "value0"), "-0.2");
        QCOMPARE(studio.stored("profiles/raider", "weights.tags"), R"({"physical": -0.2})");
    }

    void shapesAScalarAndResetsItToItsBase() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        const auto healing = [&] { return studio.stored("profiles/raider", "weights.healing"); };
        studio.select("profiles/raider");
        QVERIFY(studio.lookFor("reset weights.healing") == nullptr);
        studio.pick(studio.field<Picker>("weights.healing"), "Range");
        studio.type(studio.field<NumberBox>("weights.healing", "value1"), "1.3");
        QCOMPARE(healing(), "[0.3, 1.3]");

        studio.pick(studio.field<Picker>("weights.healing"), "Lines");
        studio.click("addKey", &studio.find("weights.healing"));
        auto& place = studio.field<NumberBox>("weights.healing", "intelligence1");
        studio.type(place, "0.35");
        QTest::keyClick(&place, Qt::Key_Return);
        studio.click("removeKey0", &studio.find("weights.healing"));
        QCOMPARE(healing(), R"({"curve": "lines", "keys": [[0.35, 0.8], [1, 1.3]]})");

        studio.click("reset weights.healing");
        QCOMPARE(healing(), "unset");
        QCOMPARE(studio.field<NumberBox>("weights.healing", "value0").value(), 0.3);
    }

    void anEditThatIsTypedBackLeavesNoUndoStep() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.select("units/knight");
        studio.type(studio.field<QLineEdit>("attributes.hp"), "120");
        studio.type(studio.field<QLineEdit>("attributes.atk"), "99");
        studio.type(studio.field<QLineEdit>("attributes.atk"), "28");
        studio.press(Qt::Key_Z);
        QVERIFY(!studio.project().folder().isModified());
    }

    void showsAProblemAsOneTypesAndGoesToItsField() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.select("abilities/spark");
        studio.type(studio.field<QLineEdit>("effects.0.amount"), "2 * a.magg");
        FOE_CONTAINS(studio.text("problem effects.0.amount").toStdString(),
                     "column 7: unknown attribute \"magg\". Did you mean \"mag\"?");

        studio.select("units/ogre");
        auto& problems = studio.find<QTreeWidget>("problemList");
        QCOMPARE(rowNamed(problems, "Spark (ability)")->text(1), "Effect 1 › Amount");
        studio.clickRow(problems, rowNamed(problems, "Spark (ability)"));
        QCOMPARE(studio.text("assetTitle"), "Spark");
        QVERIFY(studio.field<QLineEdit>("effects.0.amount").hasFocus());
        studio.type(studio.field<QLineEdit>("effects.0.amount"), "2 * a.mag");
        QVERIFY(studio.lookFor("problem effects.0.amount") == nullptr);
    }

    void aGermanLocaleChangesNoByteThatIsSavedOrExported() {
        const auto daysWork = [] {
            const ScratchProject scratch;
            const Studio studio(scratch.path());
            studio.select("profiles/raider");
            studio.type(studio.field<NumberBox>("weights.damage", "value0"), "1.25");
            studio.design("raider");
            studio.type(studio.find<NumberBox>("keyValue"), "0,35");
            studio.press(Qt::Key_S);
            studio.press(Qt::Key_E);
            require(
                QTest::qWaitFor([&] { return exists(scratch.path() / "export/emberfall.foepack"); },
                                Studio::kPatience),
                "Nothing is exported");
            return scratch.snapshot();
        };
        const auto expected = daysWork();
        FOE_CONTAINS(expected.at("profiles/raider.json"), "\"damage\": 1.25,\n");
        FOE_CONTAINS(expected.at("export/emberfall.foepack"), "[[0, 0.35], ");
        const GermanLocale german;
        QVERIFY(german.isInForce());
        QVERIFY(daysWork() == expected);
    }

    void theFocusStaysWithAKeyThatPassesItsNeighbours() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.select("profiles/raider");
        studio.type(studio.field<NumberBox>("weights.kill", "intelligence0"), "0.9");
        studio.press(Qt::Key_Tab, Qt::NoModifier);
        studio.press(Qt::Key_2, Qt::NoModifier);
        QCOMPARE(studio.stored("profiles/raider", "weights.kill.keys"),
                 "[[0.4, 0.3], [0.7, 1.1], [0.9, 2], [1, 1.3]]");
        QCOMPARE(studio.field<NumberBox>("weights.kill", "intelligence0").value(), 0.4);
    }

    void plotsAnyScalarThatHasTheFocus() {
        const ScratchProject scratch;
        Studio studio(scratch.path());
        studio.select("profiles/raider");
        const auto& plot = studio.find<WeightsPlot>("weightsPlot");
        QVERIFY(!plot.plotted("knobs.decision_quality", 0.25));
        studio.type(studio.field<NumberBox>("knobs.decision_quality", "value1"), "0.8");
        QCOMPARE(plot.plotted("knobs.decision_quality", 0.25), 0.2);
    }
};

FOE_TEST(FormsTest)
#include "forms_test.moc"
