#include <set>

#include <QRegularExpression>

#include "bestiary.h"
#include "support/fixtures.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

/// The real bestiary, checked against its own file.
class SrdBestiaryTest : public QObject {
    Q_OBJECT

    std::vector<const Ability*> abilitiesOf(const Value& monster) const {
        std::vector<const Ability*> abilities;
        for (const std::string& id : srd_->unit(monster["index"].text()).abilities) {
            abilities.push_back(&srd_->ability(id));
        }
        return abilities;
    }

    const Ability* named(const Value& monster, const std::string& name) const {
        const std::vector<const Ability*> abilities = abilitiesOf(monster);
        const auto found = std::ranges::find(abilities, name, &Ability::name);
        return found == abilities.end() ? nullptr : *found;
    }

    static bool deals(const Ability& ability, const Value& entry) {
        return std::ranges::any_of(ability.effects, [&](const Effect& effect) {
            return effect.amount == entry["damage_dice"].text() &&
                   effect.element.ends_with(entry["damage_type"]["index"].text());
        });
    }

    std::unique_ptr<Bestiary> srd_;
    std::vector<Value> monsters_;

private slots:
    // Not initTestCase: a skip there makes Qt Test pass over the executable's next class too.
    void init() {
        FOE_NEED_DATA("srd/5e-SRD-Monsters.json");
        if (srd_) return;
        const std::string file = dataFile("srd/5e-SRD-Monsters.json");
        monsters_ = parseJson(contentsOf(file))->items();
        srd_ = std::make_unique<Bestiary>();
        srd_->importFile(file);
    }

    void everyMonsterImportsWithoutAWarning() {
        const Project reopened(srd_->scratch.path());
        QCOMPARE(test::ownCount(reopened.assets().units), 334U);
        QCOMPARE(describe(reopened.problems()), std::string());
        for (const Value& monster : monsters_) {
            const Unit& unit = reopened.assets().units.at(monster["index"].text());
            QCOMPARE(unit.attributes.at("hp"), monster["hit_points"].digits());
            QCOMPARE(unit.attributes.at("ac"), monster["armor_class"]["0"]["value"].digits());
        }
    }

    void everyMonsterFights() {
        std::set<std::string> idle;
        for (const Value& monster : monsters_) {
            const std::string& id = monster["index"].text();
            const Tally tally = srd_->duel("commoner", id, 20);
            QCOMPARE(tally.battles, 20U);
            if (tally.sides[kEnemySide].damageDealt == 0) idle.insert(id);
        }
        // The rug has an action, but all that it does is grapple.
        const std::set<std::string> expected{"frog", "rug-of-smothering", "sea-horse", "shrieker",
                                             "vampire-mist"};
        QCOMPARE(idle, expected);
    }

    void everyAttackHasItsBonusAndDice() {
        int attacks = 0;
        std::vector<std::string> absent;
        for (const Value& monster : monsters_) {
            for (const Value& action : monster["actions"].items()) {
                if (action["attack_bonus"].isNull() || action["damage"].items().empty()) continue;
                ++attacks;
                const std::string label = monster["index"].text() + " " + action["name"].text();
                const Ability* ability = named(monster, action["name"].text());
                QVERIFY2(ability != nullptr && ability->canMiss, label.c_str());
                QCOMPARE(ability->accuracy, action["attack_bonus"].number());
                for (const Value& entry : action["damage"].items()) {
                    const std::vector<Value>& options = entry["from"]["options"].items();
                    if (!deals(*ability, options.empty() ? entry : options[0]))
                        absent.push_back(label);
                    for (const Value& option : options) {
                        QVERIFY2(
                            std::ranges::any_of(abilitiesOf(monster),
                                                [&](const Ability* one) {
                                                    return one->name.starts_with(ability->name) &&
                                                           deals(*one, option);
                                                }),
                            label.c_str());
                    }
                }
            }
        }
        QCOMPARE(attacks, 527);
        // Its acid is dealt by a disease, minutes later.
        QCOMPARE(absent, std::vector<std::string>{"aboleth Tentacle"});
        QVERIFY(srd_->skipped("aboleth", "1d12", "conditional"));
    }

    void nothingIsDroppedSilently() {
        const QRegularExpression rider("saving throw|grappled|hit point maximum");
        for (const Value& monster : monsters_) {
            const std::string& id = monster["index"].text();
            for (const char* key : {"special_abilities", "legendary_actions", "reactions"}) {
                for (const Value& entry : monster[key].items()) {
                    QVERIFY2(srd_->skipped(id, entry["name"].text()), id.c_str());
                }
            }
            QVERIFY(srd_->skipped(id, "speed") && srd_->skipped(id, "senses"));
            QCOMPARE(srd_->skipped(id, "armor_class"), monster["armor_class"].items().size() > 1);
            for (const Value& immunity : monster["condition_immunities"].items()) {
                const std::string& name = immunity["index"].text();
                QVERIFY(std::ranges::count(srd_->unit(id).immunities, name) == 1 ||
                        srd_->skipped(id, "condition_immunities: " + name));
            }
            for (const Value& action : monster["actions"].items()) {
                const std::string& name = action["name"].text();
                const Ability* ability = named(monster, name);
                if (ability == nullptr) {
                    QVERIFY2(srd_->skipped(id, name), id.c_str());
                    continue;
                }
                for (const auto& match : rider.globalMatch(action["desc"].text().c_str())) {
                    const std::string words = match.captured().toStdString();
                    const bool saves = words == "saving throw" && !ability->saveChance.empty();
                    QVERIFY2(saves || srd_->skipped(id, words), (id + name).c_str());
                }
            }
        }
    }

    void duelsMatchTheirExactChances() {
        FOE_NEED_DATA("srd/duels.csv");
        const QStringList rows =
            QString::fromStdString(contentsOf(dataFile("srd/duels.csv"))).trimmed().split('\n');
        QCOMPARE(rows.size(), 13);
        const int battles = scaled(20000);
        for (const QString& row : rows.mid(1)) {
            const QStringList cells = row.trimmed().split(',');
            const double chance = cells[2].toDouble();
            const Tally tally = srd_->duel(cells[0].toStdString(), cells[1].toStdString(), battles);
            FOE_COMPARE_NEAR(static_cast<double>(tally.enemyWins) / battles, chance,
                             4 * std::sqrt(chance * (1 - chance) / battles));
        }
    }

    void importingAgainChangesNothing() {
        const auto before = srd_->scratch.snapshot();
        srd_->importFile(dataFile("srd/5e-SRD-Monsters.json"));
        QVERIFY(srd_->plan.changes.empty());
        QVERIFY(srd_->scratch.snapshot() == before);
    }
};

FOE_TEST(SrdBestiaryTest)
#include "srd_bestiary_test.moc"
