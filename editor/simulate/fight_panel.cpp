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
#include "simulate/roster_editor.h"

namespace foe {
namespace {

constexpr int kProgressSteps = 1000;

std::vector<Choice> withDefault(const char* label, std::vector<Choice> choices) {
    choices.insert(choices.begin(), {"", label});
    return choices;
}

QWidget* labelled(QWidget* row, const char* label, Picker* picker) {
    picker->setFixedWidth(180);
    QHBoxLayout* layout = makeRow(row);
    layout->addWidget(makeLabel(label, TextRole::Muted), 1);
    layout->addWidget(picker);
    return row;
}

const Type& modeType() {
    return infoOf(AssetKind::Encounter).type->field("mode")->type;
}

}  // namespace

FightPanel::FightPanel(Document& document)
    : Card("Fight"),
      document_(document),
      encounter_(new Picker("encounter")),
      mode_(new Picker("mode")),
      arena_(new Picker("arena")),
      arenaRow_(new QWidget),
      restore_(makeButton("Its sides are changed. Restore them", "restoreSides", ButtonRole::Link)),
      partyEditor_(new RosterEditor("partyRoster")),
      enemyEditor_(new RosterEditor("enemyRoster")),
      enemyProfile_(new Picker("enemyProfile")),
      partyProfile_(new Picker("partyProfile")),
      partyIntelligence_(new NumberBox(0, 1, false)),
      battles_(new NumberBox(1, 1e9, true)),
      seed_(new NumberBox(0, 1e15, true)),
      run_(makeButton("Run", "run", ButtonRole::Primary)),
      progress_(new QProgressBar) {
    setFixedWidth(260);

    battles_->setObjectName("battles");
    battles_->setSingleStep(1000);
    battles_->setValue(2000);
    seed_->setObjectName("seed");
    seed_->setValue(1);
    seed_->setToolTip(tipOf(
        "Runs with one seed share their dice, so a difference between them comes from your edit."));
    partyIntelligence_->setObjectName("partyIntelligence");
    progress_->setRange(0, kProgressSteps);
    progress_->setTextVisible(false);

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page, 3);
    column->setContentsMargins(0, 0, 6, 0);
    for (const auto& [label, input] : {std::pair<const char*, QWidget*>{"Encounter", encounter_},
                                       {"Enemies", enemyEditor_},
                                       {"Enemy style", enemyProfile_},
                                       {"Party", partyEditor_},
                                       {"Party style", partyProfile_}}) {
        column->addWidget(makeLabel(label, TextRole::Muted));
        column->addWidget(input);
        if (input == encounter_) {
            column->addWidget(restore_);
            column->addWidget(labelled(new QWidget, "Mode", mode_));
            column->addWidget(labelled(arenaRow_, "Arena", arena_));
        }
        column->addSpacing(5);
    }
    for (const auto& [label, input] : {std::pair{"Party intelligence", partyIntelligence_},
                                       {"Battles", battles_},
                                       {"Seed", seed_}}) {
        QHBoxLayout* row = makeRow();
        row->addWidget(makeLabel(label, TextRole::Muted), 1);
        row->addWidget(input);
        column->addLayout(row);
    }
    column->addStretch();
    body()->setContentsMargins(12, 10, 6, 10);
    body()->addWidget(makeScroller(page), 1);
    QVBoxLayout* foot = makeColumn(nullptr, 6);
    foot->setContentsMargins(0, 0, 6, 0);
    foot->addWidget(progress_);
    foot->addWidget(run_);
    body()->addLayout(foot);
    setProgress(std::nullopt);

    connect(&document, &Document::opened, this, &FightPanel::reset);
    connect(&document, &Document::edited, this, [this] {
        if (isVisible()) refresh();
    });
    connect(restore_, &QPushButton::clicked, this, [this] { chooseEncounter(encounter_->key()); });
    connect(encounter_, &Picker::activated, this, [this] { chooseEncounter(encounter_->key()); });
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
    connect(run_, &QPushButton::clicked, this,
            [this] { emit running_ ? cancelRequested() : runRequested(); });
}

FightRequest FightPanel::request() const {
    const bool exists = document_.project().assets().encounters.contains(encounter_->key());
    const auto mode = fromValue<Mode>(modeType(), mode_->key());
    const bool hasArena =
        isOnMap(mode) && document_.project().assets().arenas.contains(arena_->key());
    return {.encounter = exists ? encounter_->key() : std::string(),
            .party = party_,
            .enemies = enemies_,
            .mode = modeIsChosen_ ? std::optional(mode) : std::nullopt,
            .arena = hasArena ? arena_->key() : std::string(),
            .enemyProfile = enemyProfile_->key(),
            .partyProfile = partyProfile_->key(),
            .intelligence = document_.intelligence(),
            .partyIntelligence = partyIntelligence_->value()};
}

BatchSettings FightPanel::settings() const {
    return {static_cast<std::uint64_t>(battles_->value()),
            static_cast<std::uint64_t>(seed_->value())};
}

void FightPanel::reset() {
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
    arena_->choose("");
    partyIntelligence_->setValue(
        encounterFor(document_.project(), {.encounter = id}).partyIntelligence);
    refresh();
}

void FightPanel::feature(const AssetKey& key) {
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
    } else if (playersOf(assets, encounterFor(document_.project(), request()).enemies, key.id)
                   .empty()) {
        enemyProfile_->choose(key.id);
    }
    refresh();
}

void FightPanel::refresh() {
    if (!document_.isOpen()) return;
    const Assets& assets = document_.project().assets();
    encounter_->offer(
        withDefault("Party against test enemies", choicesIn(assets, Domain::Encounter)));
    const std::vector<Choice> profiles =
        withDefault("Each unit's own", choicesIn(assets, Domain::Profile));
    enemyProfile_->offer(profiles);
    partyProfile_->offer(profiles);
    const Encounter encounter = encounterFor(document_.project(), request());
    const Choice& mode = modeType().choices[static_cast<std::size_t>(encounter.mode)];
    std::vector<Choice> modes = modesOffered(assets);
    if (std::ranges::count(modes, mode.key, &Choice::key) == 0) modes.push_back(mode);
    mode_->offer(modes);
    mode_->choose(mode.key);
    mode_->parentWidget()->setVisible(modes.size() > 1);
    const std::string usual =
        encounterFor(document_.project(), {.encounter = request().encounter}).arena;
    arena_->offer(withDefault(usual.empty() ? "An open field" : "The encounter's own",
                              choicesIn(assets, Domain::Arena)));
    arenaRow_->setVisible(isOnMap(encounter.mode));
    restore_->setVisible(party_ || enemies_);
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
