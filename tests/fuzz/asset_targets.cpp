// What designers write, and what games load and save.

#include "assets/format.h"
#include "assets/names.h"
#include "base/json.h"
#include "battle/reference.h"
#include "fuzz/game.h"
#include "io/failure.h"
#include "project/journal.h"
#include "versions/field_differences.h"

namespace foe::fuzz {
namespace {

std::uint64_t choiceFrom(std::string_view input) {
    return Hasher().addText(input).value();
}

Seeds jsonSeeds() {
    return {
        "{\"a\": [1, -2.5e3, true, null, \"\\u00e9\\n\"], // one\n /* two */ \"b\": {\"c\": [],},}",
        "{\n<<<<<<< HEAD\n\"name\": \"A\", \"rules\": [{\"id\": \"r\"}]\n||||||| base\n\"name\": "
        "\"B\"\n"
        "=======\n\"weights\": {\"kill\": [0, 1]}, \"rules\": [{\"id\": \"r\", \"bonus\": 2}]\n"
        ">>>>>>> other\n}\n"};
}

bool takeJson(std::string_view input) {
    if (const auto file = parseConflictedFile(AssetKind::Profile, input); file && file->versions) {
        const Assets& assets = projectFrom("empty").assets();
        const Conflict& both = *file->versions;
        const Value theirs = withTwinsApart(AssetKind::Profile, both.mine, both.theirs,
                                            both.base.value_or(Value::object()));
        for (const FieldDifference& one :
             differencesOf(assets, AssetKind::Profile, both.mine, theirs, both.base))
            wordsOf(assets, one, Version::Second);
        return true;
    }
    const Result<CommentedJson> read = parseCommentedJson(std::string(input));
    if (!read) return false;
    const Result<CommentedJson> again =
        parseCommentedJson(writeCommentedJson(read->value, read->comments));
    require(again && again->value == read->value, "What was written does not read back.");
    return true;
}

Seeds formulaSeeds() {
    return {"2d6 + 3", "max(1, a.atk * 4 - b.def * 2) / (distance + 1)",
            "b.has(\"burning\") && !(turn % 2 == 0) ? pow(1d4, 2) : -sqrt(abs(a.hp))",
            "clamp(floor(20d20 * intelligence), ceil(0.5), round(1e3)) >= 7 || a.level != 3"};
}

bool takeFormula(std::string_view input) {
    const Assets& assets = projectFrom("sample").assets();
    static const Vocabulary vocabulary = vocabularyOf(assets, assets.ruleset());
    const Result<Formula> formula = compileFormula(
        input, vocabulary,
        {true, true, true, {Variable::Distance, Variable::Turn, Variable::Intelligence}});
    if (!formula) return false;
    const FormulaUnit unit{.values = std::vector<double>(vocabulary.unitValues.size(), 7),
                           .statuses = {0}};
    const FormulaInputs inputs{&unit, &unit, {3, 2, 0.5}};
    Random random(1);
    require(std::isfinite(formula->roll(inputs, random)), "A roll is not finite.");
    const Distribution distribution = formula->distribution(inputs);
    double total = 0;
    for (const Distribution::Point& point : distribution.points()) total += point.chance;
    require(std::abs(total - 1) < 1e-6 && std::isfinite(distribution.mean()),
            "The chances do not add up.");
    return true;
}

/// With every field written out, so that each can be changed.
Seeds assetSeeds() {
    const Project& project = projectFrom("sample");
    Seeds seeds;
    for (const AssetKey& key : project.folder().keys()) {
        const bool isSettings = key == settingsKey();
        if (!isSettings && project.usersOf(key).empty() && key.kind != AssetKind::Encounter &&
            key.kind != AssetKind::Arena)
            continue;
        Value document = isSettings ? formatHeader(kProjectFormat) : Value::object();
        Value fields = project.effective(key);
        for (auto& [name, value] : fields.members()) document.set(name, std::move(value));
        seeds.push_back(keyText(key) + "\n" + writeJsonLine(document));
    }
    return seeds;
}

/// An encounter or an arena in which an asset takes part.
AssetKey stageOf(const Project& project, AssetKey key, Random& random) {
    for (int hops = 0; hops < 6; ++hops) {
        if (key.kind == AssetKind::Encounter || key.kind == AssetKind::Arena) return key;
        const std::vector<AssetKey> users = project.usersOf(key);
        if (users.empty()) break;
        key = users[random.next() % users.size()];
    }
    return {AssetKind::Encounter, "mirror"};
}

bool takeAsset(std::string_view input) {
    Project& project = projectFrom("sample");
    const auto [label, bytes] = splitLabel(input);
    const AssetKey key = parseKey(label);
    project.require(key);
    const AssetFile file = valueOrThrow(parseAssetFile(key.kind, bytes));
    writeAssetFile(key.kind, file);
    const Trial trial(project, {{key, file.body}});
    Random random(choiceFrom(input));
    Game game(project.packFor({key, stageOf(project, key, random)})->save());
    require(game.runtime() != nullptr,
            std::string("A pack does not load: ") + game.error()->message);
    game.playALittle(random.next());
    return true;
}

Seeds packSeeds() {
    const Project& project = projectFrom("sample");
    Seeds seeds;
    for (const char* root :
         {"encounters/ashen_court", "encounters/goblin_rush", "encounters/crypt_raid",
          "arenas/watch_post", "arenas/obstacle_course"})
        seeds.push_back(writeJsonLine(*parseJson(project.packFor({parseKey(root)})->save())));
    return seeds;
}

bool takePack(std::string_view input) {
    Game game(input);
    if (game.runtime() != nullptr) game.playALittle(choiceFrom(input));
    return game.runtime() != nullptr;
}

const Pack& savedGamesPack() {
    static const PackPtr pack = projectFrom("sample").packFor(
        {parseKey("arenas/watch_post"), parseKey("arenas/kennels"), parseKey("encounters/crypt")});
    return *pack;
}

/// Loads a state unless it is null, learns from a battle, and gives the state then.
std::optional<std::string> adaptFrom(Game& game, const char* state) {
    foe_difficulty* made = nullptr;
    game.isOk(foe_difficulty_create(game.runtime(), &made, game.error()));
    const std::unique_ptr<foe_difficulty, decltype(&foe_difficulty_destroy)> held(
        made, foe_difficulty_destroy);
    if (state != nullptr && !game.isOk(foe_difficulty_load(made, state, game.error())))
        return std::nullopt;
    const foe_measures measures{sizeof measures, 0, 0, 0, 6, 3};
    game.isOk(
        foe_difficulty_report(made, "crypt", FOE_MODE_TURN, &measures, nullptr, game.error()));
    const char* saved = nullptr;
    game.isOk(foe_difficulty_save(made, &saved, game.error()));
    return saved;
}

Game& savingGame() {
    static Game game(savedGamesPack().save());
    return game;
}

Seeds saveSeeds() {
    Game& game = savingGame();
    Project& project = projectFrom("empty");
    const Trial trial(project, {{parseKey("units/new"), Value::object({{"level", 2}})}});
    return {"world\n" + *game.runWorld({.arena = "watch_post"}, 200),
            "world\n" + *game.runWorld({.arena = "kennels"}, 30),
            "difficulty\n" + *adaptFrom(game, nullptr),
            "reference\n" + referenceOf(savedGamesPack()),
            "journal\n" + writeJsonLine(journalOf(unsavedEditsOf(project.folder())))};
}

bool takeSave(std::string_view input) {
    const auto [label, bytes] = splitLabel(input);
    const std::string text(bytes);
    if (label == "world") return savingGame().runWorld({.saved = text.c_str()}, 40).has_value();
    if (label == "difficulty") return adaptFrom(savingGame(), text.c_str()).has_value();
    if (label == "reference") return static_cast<bool>(checkReference(savedGamesPack(), text));
    Project& project = projectFrom("empty");
    const Trial trial(project, recoverFrom(text, project.folder()).changes);
    return true;
}

}  // namespace

std::vector<Target> assetTargets() {
    return {{"json", jsonSeeds, takeJson},
            {"formula", formulaSeeds, takeFormula},
            {"asset", assetSeeds, takeAsset},
            {"pack", packSeeds, takePack},
            {"save", saveSeeds, takeSave}};
}

}  // namespace foe::fuzz
