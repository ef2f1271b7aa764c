#include "engines/shipped.h"

#include <fstream>

#include <fmt/format.h>

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTableView>
#include <QTreeWidget>

#include "base/json.h"
#include "battle/reference.h"
#include "bundled_plugins.h"
#include "look/number_box.h"
#include "project/exporting.h"
#include "support/refereed_game.h"
#include "support/studio_driver.h"

namespace foe::test {
namespace {

constexpr const char* kCodedProfile = R"({
  "format_version": 1, "policy": "last_word", "knobs": {"decision_quality": 1},
  "scorers": [{"id": "s", "kind": "custom", "callback": "likes_two", "weight": 1}],
  "rules": [{"id": "r", "conditions": [{"kind": "custom", "callback": "is_afraid"}],
             "effect": "force", "action": "guard"}]})";

constexpr const char* kTour = R"({0}
fight {1}
tree {1}
client follows, and picks nothing
Side 0 is claimed by "tree".
out of battle: nothing
keeps range
position 1.5 2 -3
has status, and condition holds
game is to stab 1
scorer 2
policy wait
condition guard
action {2}
knight does 3 things
parts: threat 20, 1 telegraph of 0.3 s, 1 bark
world: move_to, then idle
bad id: explained
)";

}  // namespace

std::string programNamed(const char* name) {
    const QString given = qEnvironmentVariable(qPrintable("FOECRAFT_" + QString(name).toUpper()));
    return QStandardPaths::findExecutable(given.isEmpty() ? name : given).toStdString();
}

bool isRequired(const char* name) {
    return qEnvironmentVariable("FOECRAFT_REQUIRE_ENGINES").split(' ').contains(name);
}

Shipped::Shipped(const std::string& target) {
    scratch_.write("profiles/coded.json", kCodedProfile);
    for (const std::string unit : {"knight", "rogue", "mage", "cleric"}) {
        Value asset = valueOrThrow(parseJson(scratch_.read("units/" + unit + ".json")));
        asset.set("profile", "raider");
        scratch_.write("units/" + unit + ".json", writeJson(asset));
    }
    exportTo(target);
}

void Shipped::exportTo(const std::string& target) const {
    const Plugins plugins = bundledPlugins();
    writeExport(planExport(Project(scratch_.path()), exporterFor(plugins, target), folder_));
}

std::string Shipped::add(const std::string& file, const std::string& as) const {
    std::string path = pathOf(as.empty() ? file : as);
    copy_file(FOECRAFT_SOURCE_DIR "/tests/engines/games/" + file, path,
              std::filesystem::copy_options::overwrite_existing);
    return path;
}

std::string Shipped::addExample(const std::string& guide, const std::string& language,
                                const std::string& as, const std::string& ending) const {
    const std::string page = contentsOf(FOECRAFT_SOURCE_DIR "/docs/" + guide);
    const std::size_t start = page.find('\n', page.find("```" + language));
    std::ofstream(pathOf(as)) << page.substr(start, page.find("```", start) - start) << ending;
    return pathOf(as);
}

std::vector<std::string> Shipped::confined(std::vector<std::string> command) const {
    const std::string home = scratch_.beside("home").string();
    std::filesystem::create_directory(home);
    command.insert(command.begin(), {"HOME=" + home, "XDG_DATA_HOME=" + home,
                                     "XDG_CONFIG_HOME=" + home, "XDG_CACHE_HOME=" + home});
    return command;
}

Finished Shipped::run(std::vector<std::string> command) const {
    return runProgram("env", confined(std::move(command)));
}

std::string Shipped::referenceLine() const {
    const Value reference = valueOrThrow(parseJson(referenceOf(*Project(scratch_.path()).pack())));
    std::size_t count = 0;
    for (const Value& trial : reference["trials"].items())
        count += trial["decisions"].items().size();
    return fmt::format("reference {}", count);
}

void Shipped::checkTour(const Finished& tour) const {
    const foe_turn end = RefereedGame(*Project(scratch_.path()).pack(), "crypt_raid", 7).runOn();
    const foe_turn rush = RefereedGame(*Project(scratch_.path()).pack(), "goblin_rush", 7).runOn();
    QVERIFY2(tour.status == 0 &&
                 saidIn(tour) == fmt::format(kTour, referenceLine(), end.hash % 0x80000000,
                                             rush.hash % 0x80000000),
             (tour.out + tour.error).c_str());
}

void Shipped::checkHotReload(std::vector<std::string> command) const {
    QStringList words;
    for (const std::string& word : confined(std::move(command))) words << word.c_str();
    QProcess game;
    const auto stop = qScopeGuard([&] {
        game.kill();
        game.waitForFinished();
    });
    game.start("env", words);
    QString line;
    while (!line.startsWith("> port") &&
           (game.canReadLine() || game.waitForReadyRead(Studio::kPatience)))
        line = game.readLine().trimmed();
    QVERIFY2(line.startsWith("> port"), game.readAllStandardError());

    const Studio studio(scratch_.path());
    studio.switchTo("Debug");
    studio.click("connectToGame");
    studio.type(studio.find<NumberBox>("gamePort"), line.section(' ', -1));
    studio.click("connectNow");
    const auto damageWeight = [&] {
        const QTreeWidgetItem* term = rowNamed(studio.find<QTreeWidget>("termList"), "Damage");
        return term != nullptr ? term->text(2) : QString();
    };
    QTRY_VERIFY_WITH_TIMEOUT(!damageWeight().isEmpty(), Studio::kPatience);
    QVERIFY(studio.text("debugTitle").startsWith("Live") && damageWeight() != "7.00");
    studio.select("profiles/raider");
    studio.type(studio.field<NumberBox>("weights.damage"), "7");
    studio.press(Qt::Key_S);
    QTRY_COMPARE_WITH_TIMEOUT(studio.text("notice"), "The game has taken Raider.",
                              Studio::kPatience);
    studio.switchTo("Debug");
    QTRY_COMPARE_WITH_TIMEOUT(damageWeight(), "7.00", Studio::kPatience);
}

std::string saidIn(const Finished& finished) {
    std::string said;
    for (const QString& line : QString::fromStdString(finished.out).split('\n')) {
        if (line.startsWith("> ")) said += line.mid(2).trimmed().toStdString() + '\n';
    }
    return said;
}

bool showsBothSides(const std::string& picture) {
    const QImage image(picture.c_str());
    return std::ranges::all_of(std::array{QColor(0x56b4e9), QColor(0xe69f00)}, [&](QColor side) {
        int count = 0;
        for (int at = 0; at < image.width() * image.height(); ++at) {
            const QColor seen = image.pixelColor(at % image.width(), at / image.width());
            if (std::abs(seen.red() - side.red()) + std::abs(seen.blue() - side.blue()) < 6)
                ++count;
        }
        return count > 300;
    });
}

}  // namespace foe::test
