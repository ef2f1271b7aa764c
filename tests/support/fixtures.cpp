#include "support/fixtures.h"

#include "assets/rule_compiler.h"
#include "assets/value_io.h"
#include "battle/battle.h"
#include "battle/staging.h"
#include "io/failure.h"
#include "project/asset_file.h"
#include "project/editing.h"
#include "support/scratch_project.h"

namespace foe::test {
namespace {

struct Collector final : BattleObserver {
    std::vector<DecisionRecord> records;

    bool wantsRecords() const override { return true; }
    void decided(const Situation& /*before*/, const Decision& /*decision*/,
                 const DecisionRecord* record) override {
        records.push_back(*record);
    }
};

}  // namespace

Value json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    std::ranges::replace(text, '`', '\'');
    return valueOrThrow(parseJson(text), text);
}

PackPtr packOf(const std::string& assets) {
    Assets all;
    all.settings.ruleset = "rules";
    all.rulesets["rules"] = {};
    all.profiles["balanced"] = {};
    Problems problems;
    readValue(assetsTable(), json("{" + assets + "}"), &all, "", problems);
    if (!problems.empty()) throw Failure(problems);
    return valueOrThrow(Pack::build(std::move(all)));
}

Situation lineUp(const Pack& pack, const std::vector<std::string>& party,
                 const std::vector<std::string>& enemies, Mode mode) {
    Encounter encounter;
    encounter.mode = mode;
    for (const std::string& unit : party) encounter.party.push_back({unit});
    for (const std::string& unit : enemies) encounter.enemies.push_back({unit});
    Situation situation = valueOrThrow(stage(pack, encounter));
    situation.actor = 1;
    return situation;
}

Intent useOf(const Pack& pack, const std::string& ability, UnitId target) {
    return {ActionKind::Ability, abilitySymbol(ability), pack.indexOf(Domain::Ability, ability),
            target};
}

Mind mindOf(const Pack& pack, const std::string& profile, double intelligence) {
    return {pack.indexOf(Domain::Profile, profile), intelligence};
}

DecisionRecord recordOf(const Pack& pack, const Situation& situation, Mind mind,
                        std::uint64_t seed) {
    if (const auto fault = situationFault(pack, situation)) throw Failure(*fault);
    DecisionRecord record;
    Brain(pack).decide(situation, mind, seed, &record);
    return record;
}

Fight sampleFight(const std::string& encounter, std::optional<Mode> mode) {
    static const PackPtr pack = Project(ScratchProject().path()).pack();
    Encounter asset = pack->assets().encounters.at(encounter);
    asset.mode = mode.value_or(asset.mode);
    return {pack, valueOrThrow(stage(*pack, asset, pack->indexOf(Domain::Encounter, encounter)))};
}

std::vector<DecisionRecord> decisionsOf(const Fight& fight, int battles) {
    Battle battle(*fight.pack, fight.callbacks);
    Collector collector;
    for (int number = 1; number <= battles; ++number)
        battle.play(fight.opening, battleSeed(1, number), collector);
    return std::move(collector.records);
}

void edit(Project& project, const std::string& asset, const std::string& path,
          const std::string& value) {
    const AssetKey key = parseKey(asset);
    project.apply({{key, withValue(project, key, path, json(value))}});
}

std::string failureOf(const std::function<void()>& job) {
    try {
        job();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return {};
}

double shareTolerance(double share, double trials) {
    constexpr double kRounding = 1e-9;
    return 4 * std::sqrt(std::max(0.0, share * (1 - share)) / trials) + kRounding;
}

}  // namespace foe::test
