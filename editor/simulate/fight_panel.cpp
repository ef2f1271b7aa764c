#include "simulate/fight_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

#include "assets/value_io.h"
#include "document/document.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "project/editing.h"
#include "simulate/referee_picker.h"
#include "simulate/roster_editor.h"

namespace foe {
namespace {

constexpr int kProgressSteps = 1000;

std::vector<Choice> withDefault(const char* label, std::vector<Choice> choices) {
    choices.insert(choices.begin(), {"", label});
    return choices;
}

/// An input's parent is its row, which hides it with its label.
QWidget* labelled(const char* label, QWidget* input) {
    auto* row = new QWidget;
    input->setFixedWidth(qobject_cast<QAbstractSpinBox*>(input) != nullptr ? 80 : 158);
    QHBoxLayout* layout = makeRow(row, 4);
    layout->addWidget(makeLabel(label, TextRole::Muted), 1);
    layout->addWidget(input);
    return row;
}

QWidget* headed(const char* label, QWidget* input) {
    auto* block = new QWidget;
    QVBoxLayout* layout = makeColumn(block, 3);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(makeLabel(label, TextRole::Heading));
    layout->addWidget(input);
    return block;
}

const Type& modeType() {
    return infoOf(AssetKind::Encounter).type->field("mode")->type;
}

}  // namespace

FightPanel::FightPanel(Document& document)
    : Card("Fight"),
      document_(document),
      referee_(new RefereePicker(document)),
      encounter_(new Picker("encounter")),
      mode_(new Picker("mode")),
      arena_(new Picker("arena")),
      area_(new Picker("combatArea")),
      restore_(makeButton("Its sides are changed. Restore them", "restoreSides", ButtonRole::Link)),
      partyEditor_(new RosterEditor("partyRoster")),
      enemyEditor_(new RosterEditor("enemyRoster")),
      enemyProfile_(new Picker("enemyProfile")),
      partyProfile_(new Picker("partyProfile")),
      rival_(new Picker("rival")),
      precision_(new Picker("precision")),
      partyIntelligence_(new NumberBox(0, 1, false)),
      battles_(new NumberBox(1, 1e9, true)),
      seed_(new NumberBox(0, 1e15, true)),
      run_(makeButton("Run", "run", ButtonRole::Primary)),
      report_(makeButton("Report…", "report")),
      progress_(new QProgressBar) {
    setFixedWidth(284);
    body()->setContentsMargins(12, 10, 6, 10);
    body()->addWidget(makeScroller(makeForm()), 1);
    body()->addLayout(makeButtons());
    setProgress(std::nullopt);

    connect(referee_, &RefereePicker::refereeChanged, this, [this] {
        refresh();
        encounter_->setCurrentIndex(0);
        chooseEncounter(encounter_->key());
    });
    connect(&document, &Document::opened, this, &FightPanel::reset);
    connect(&document, &Document::edited, this, [this] {
        if (isVisible()) refresh();
    });
    connect(restore_, &QPushButton::clicked, this, [this] { chooseEncounter(encounter_->key()); });
    connect(encounter_, &Picker::activated, this, [this] { chooseEncounter(encounter_->key()); });
    connect(arena_, &Picker::activated, this, &FightPanel::refresh);
    connect(mode_, &Picker::activated, this, [this] {
        modeIsChosen_ = true;
        refresh();
    });
    for (const auto& [editor, side] :
         {std::pair{partyEditor_, &party_}, {enemyEditor_, &enemies_}}) {
        connect(editor, &RosterEditor::changed, this,
                [this, edited = side](const std::vector<std::string>& units) {
                    *edited = units;
                    refresh();
                });
    }
}

QWidget* FightPanel::makeForm() {
    precision_->offer({{"0.05", "± 5 points"},
                       {"0.03", "± 3 points"},
                       {"0.02", "± 2 points"},
                       {"0.01", "± 1 point"},
                       {"0.005", "± 0.5 points"},
                       {"0", "Play every battle"}});
    precision_->choose("0.02");
    precision_->setToolTip(tipOf("Each point stops once its win rate is known this well."));
    rival_->setToolTip(tipOf("Another style, or an earlier run, on the same dice."));
    battles_->setObjectName("battles");
    battles_->setSingleStep(1000);
    battles_->setValue(50'000);
    seed_->setObjectName("seed");
    seed_->setValue(1);
    seed_->setToolTip(tipOf(
        "Runs with one seed share their dice, so a difference between them comes from your edit."));
    partyIntelligence_->setObjectName("partyIntelligence");

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, 4);
    column->setContentsMargins(0, 0, 6, 0);
    for (QWidget* row :
         {labelled("Referee", referee_), labelled("Encounter", encounter_),
          static_cast<QWidget*>(restore_), labelled("Mode", mode_), labelled("Arena", arena_),
          labelled("Combat area", area_), headed("Enemies", enemyEditor_),
          labelled("Enemy style", enemyProfile_), labelled("Compare with", rival_),
          headed("Party", partyEditor_), labelled("Party style", partyProfile_),
          labelled("Party intelligence", partyIntelligence_),
          headed("Battles", labelled("Precision", precision_)),
          labelled("At most, at each point", battles_), labelled("Seed", seed_)})
        column->addWidget(row);
    column->addStretch();
    return page;
}

QLayout* FightPanel::makeButtons() {
    progress_->setRange(0, kProgressSteps);
    progress_->setTextVisible(false);
    QPushButton* tune = makeButton("Tune…", "tune");
    tune->setToolTip(
        tipOf("Draw the win rate that you want, and have weights found that give it."));
    report_->setToolTip(tipOf("Save this run as one web page with charts, and as CSV."));
    QPushButton* rehearse =
        makeButton("Rehearse adaptive difficulty…", "openRehearsal", ButtonRole::Link);
    connect(run_, &QPushButton::clicked, this,
            [this] { emit running_ ? cancelRequested() : runRequested(); });
    connect(tune, &QPushButton::clicked, this, &FightPanel::tuneRequested);
    connect(report_, &QPushButton::clicked, this, &FightPanel::reportRequested);
    connect(rehearse, &QPushButton::clicked, this, &FightPanel::rehearsalRequested);
    QHBoxLayout* row = makeRow(nullptr, 6);
    for (QPushButton* button : {run_, tune, report_}) row->addWidget(button, 1);
    QVBoxLayout* foot = makeColumn(nullptr, 6);
    foot->setContentsMargins(0, 0, 6, 0);
    foot->addWidget(progress_);
    foot->addLayout(row);
    foot->addWidget(rehearse);
    return foot;
}

RunRequest FightPanel::request() const {
    // A profile's id has no slash.
    const bool isRun = rival_->key().starts_with("run/");
    return {fight(),
            isRun ? "" : rival_->key(),
            isRun ? qt(rival_->key()).mid(4).toULongLong() : 0,
            static_cast<std::uint64_t>(battles_->value()),
            parseNumber(precision_->key()).value_or(0),
            static_cast<std::uint64_t>(seed_->value())};
}

FightRequest FightPanel::fight() const {
    if (referee_->game())
        return {.encounter = encounter_->key(),
                .enemyProfile = enemyProfile_->key(),
                .partyProfile = partyProfile_->key(),
                .intelligence = document_.intelligence(),
                .partyIntelligence = partyIntelligence_->value(),
                .game = referee_->game()};
    const bool exists = document_.project().assets().encounters.contains(encounter_->key());
    const auto mode = fromValue<Mode>(modeType(), mode_->key());
    const bool hasArena =
        isOnMap(mode) && document_.project().assets().arenas.contains(arena_->key());
    return {.encounter = exists ? encounter_->key() : std::string(),
            .party = party_,
            .enemies = enemies_,
            .mode = modeIsChosen_ ? std::optional(mode) : std::nullopt,
            .arena = hasArena ? arena_->key() : std::string(),
            .area = isOnMap(mode) ? area_->key() : std::string(),
            .enemyProfile = enemyProfile_->key(),
            .partyProfile = partyProfile_->key(),
            .intelligence = document_.intelligence(),
            .partyIntelligence = partyIntelligence_->value()};
}

void FightPanel::setHasResults(bool hasResults) {
    report_->setEnabled(hasResults);
}

void FightPanel::setKeptRuns(std::vector<KeptRun> runs) {
    kept_ = std::move(runs);
    offerRivals();
}

void FightPanel::chooseStyle(const std::string& profile) {
    refresh();
    enemyProfile_->choose(profile);
}

void FightPanel::reset() {
    kept_.clear();
    referee_->useOwn();
    rival_->choose("");
    refresh();
    enemyProfile_->choose("");
    partyProfile_->choose("");
    chooseEncounter({});
}

void FightPanel::chooseEncounter(const std::string& id) {
    encounter_->choose(id);
    party_.reset();
    enemies_.reset();
    modeIsChosen_ = false;
    if (rival_->key().starts_with("run/")) rival_->choose("");
    arena_->choose("");
    area_->choose("");
    partyIntelligence_->setValue(
        encounterFor(document_.project(), {referee_->game() ? "" : id}).partyIntelligence);
    refresh();
}

void FightPanel::feature(const AssetKey& key, const std::string& area) {
    if (key.kind != AssetKind::Profile) referee_->useOwn();
    refresh();
    const Assets& assets = document_.project().assets();
    enemyProfile_->choose("");
    if (key.kind == AssetKind::Encounter) {
        chooseEncounter(key.id);
        document_.setIntelligence(
            intelligenceFor(document_.project(), {.encounter = key.id}).value);
    } else if (key.kind == AssetKind::Arena) {
        arena_->choose(key.id);
        if (!isOnMap(fromValue<Mode>(modeType(), mode_->key())) && !mode_->choose("grid"))
            mode_->choose("free");
        modeIsChosen_ = true;
    } else if (key.kind == AssetKind::Unit) {
        enemies_ = {key.id};
    } else if (referee_->game() ||
               playersOf(assets, encounterFor(document_.project(), fight()).enemies, key.id)
                   .empty()) {
        enemyProfile_->choose(key.id);
    }
    refresh();
    if (key.kind == AssetKind::Arena) area_->choose(area);
}

void FightPanel::refresh() {
    if (!document_.isOpen()) return;
    const Assets& assets = document_.project().assets();
    const std::vector<Choice> profiles =
        withDefault("Each unit's own", choicesIn(assets, Domain::Profile));
    enemyProfile_->offer(profiles);
    partyProfile_->offer(profiles);
    offerRivals();
    for (QWidget* ours : std::array<QWidget*, 5>{mode_, arena_, area_, partyEditor_, enemyEditor_})
        ours->parentWidget()->setVisible(!referee_->game());
    restore_->setVisible(party_ || enemies_);
    if (!referee_->game()) return refreshSetting();
    std::vector<Choice> theirs;
    for (const std::string& id : referee_->encounters())
        theirs.push_back({id, displayName(assets, {AssetKind::Encounter, id})});
    encounter_->offer(theirs);
}

void FightPanel::offerRivals() {
    constexpr std::size_t kLatest = 12;
    std::vector<Choice> rivals{{"", "Nothing"}};
    for (const KeptRun& run : kept_) {
        const std::string key = "run/" + std::to_string(run.number);
        if (rivals.size() <= kLatest || key == rival_->key())
            rivals.push_back({key, "Run " + std::to_string(run.number) + ": " + run.title +
                                       (run.note.empty() ? "" : " · " + run.note)});
    }
    std::ranges::copy(choicesIn(document_.project().assets(), Domain::Profile),
                      std::back_inserter(rivals));
    rival_->offer(rivals);
}

void FightPanel::refreshSetting() {
    const Assets& assets = document_.project().assets();
    encounter_->offer(withDefault("The test enemies", choicesIn(assets, Domain::Encounter)));
    const Encounter encounter = encounterFor(document_.project(), fight());
    const Choice& mode = modeType().choices[static_cast<std::size_t>(encounter.mode)];
    std::vector<Choice> modes = modesOffered(assets);
    if (std::ranges::count(modes, mode.key, &Choice::key) == 0) modes.push_back(mode);
    mode_->offer(modes);
    mode_->choose(mode.key);
    mode_->parentWidget()->setVisible(modes.size() > 1);
    const std::string usual =
        encounterFor(document_.project(), {.encounter = fight().encounter}).arena;
    arena_->offer(withDefault(usual.empty() ? "An open field" : "The usual",
                              choicesIn(assets, Domain::Arena)));
    arena_->parentWidget()->setVisible(isOnMap(encounter.mode));
    std::vector<Choice> areas;
    if (const auto arena = assets.arenas.find(encounter.arena); arena != assets.arenas.end()) {
        for (const CombatArea& area : arena->second.areas) areas.push_back({area.id, area.label()});
    }
    area_->parentWidget()->setVisible(isOnMap(encounter.mode) && !areas.empty());
    area_->offer(withDefault("The usual starts", std::move(areas)));
    partyEditor_->setRoster(assets, encounter.party);
    enemyEditor_->setRoster(assets, encounter.enemies);
}

void FightPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FightPanel::setProgress(std::optional<double> share) {
    running_ = share.has_value();
    run_->setText(running_ ? "Cancel" : "Run");
    progress_->setValue(static_cast<int>(share.value_or(0) * kProgressSteps));
    progress_->setVisible(running_);
}

}  // namespace foe
