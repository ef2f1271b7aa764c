#include "curves/win_rate_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "balance/findings.h"
#include "document/document.h"
#include "io/failure.h"
#include "log/narration.h"
#include "look/picker.h"
#include "plot/win_rate_plot.h"
#include "project/preview_fight.h"

namespace foe {
namespace {

/// With fewer battles than this, a curve is too rough to compare with or to find fault in.
constexpr std::uint64_t kEnoughBattles = 500;

std::vector<Rate> ratesOf(const LiveCurve* curve) {
    std::vector<Rate> rates;
    if (curve == nullptr) return rates;
    for (const Tally& point : curve->points)
        rates.push_back(rateOf(point.enemyWins, point.battles));
    return rates;
}

}  // namespace

WinRateCard::WinRateCard(Document& document, Against against,
                         const std::optional<std::string>& encounter)
    : ProfileCard(document, "Enemy win rate"),
      against_(against),
      fight_(new Picker("previewFight")),
      figure_(makeLabel({}, TextRole::Figure)),
      detail_(makeParagraph()),
      plot_(new WinRatePlot),
      finding_(makeParagraph({}, TextRole::Warning)),
      note_(makeParagraph()),
      settings_(makeButton("Open the project's settings", "openSettings", ButtonRole::Link)) {
    setObjectName("winRateCard");
    const std::string first =
        encounter && (encounter->empty() || assets().encounters.contains(*encounter))
            ? *encounter
            : usualEncounterFor(assets(), key().id);
    fight_->offerLazily([this] {
        std::vector<Choice> fights = choicesIn(assets(), Domain::Encounter);
        fights.insert(fights.begin(), {"", "Test enemies"});
        return fights;
    });
    fight_->showOnly({first, first.empty() ? "Test enemies"
                                           : displayName(assets(), {AssetKind::Encounter, first})});
    fight_->setFixedWidth(160);
    fight_->setToolTip("The fight that is simulated");
    header()->addWidget(fight_);
    QHBoxLayout* row = makeRow();
    row->addWidget(figure_);
    row->addWidget(detail_, 1);
    body()->addLayout(row);
    body()->addWidget(plot_, 1);
    for (const auto& [label, name] : {std::pair{figure_, "previewRate"},
                                      {detail_, "previewChange"},
                                      {finding_, "previewFinding"},
                                      {note_, "previewNote"}})
        label->setObjectName(name);
    for (QLabel* label : {finding_, note_}) {
        label->setProperty("small", true);
        body()->addWidget(label);
    }
    body()->addWidget(settings_);
    settings_->hide();
    finding_->hide();

    connect(settings_, &QPushButton::clicked, this, &WinRateCard::settingsWanted);
    connect(plot_, &WinRatePlot::intelligencePicked, &document, &Document::setIntelligence);
    connect(fight_, &Picker::activated, this, [this] {
        curve_.reset();
        other_.reset();
        followIntelligence();
        emit encounterChosen(fight_->key());
        start();
    });
    WinRateCard::followIntelligence();
}

void WinRateCard::refresh() {
    if (!isVisible()) {
        state_ = State::Stale;
    } else if (state_ == State::Starting) {
        isOvertaken_ = true;
    } else {
        start();
    }
}

void WinRateCard::showEvent(QShowEvent* /*event*/) {
    if (state_ == State::Stale && isCurrent()) start();
}

void WinRateCard::hideEvent(QHideEvent* /*event*/) {
    job_.abandon();
    if (state_ != State::Done) state_ = State::Stale;
}

void WinRateCard::start() {
    isOvertaken_ = false;
    const bool isNewStep = std::exchange(gesture_, document().gesture()) != document().gesture();
    if (against_ == Against::LastEdit && isNewStep && curve_ && curve_->battles() >= kEnoughBattles)
        other_ = curve_;
    const Project& project = document().project();
    if (!assets().encounters.contains(fight_->key())) fight_->showOnly({"", "Test enemies"});
    std::vector<Fight> fights;
    try {
        FightRequest request = previewRequest(project, key().id, fight_->key());
        const Encounter encounter = encounterFor(project, request);
        if (fight_->key().empty() && (encounter.party.empty() || encounter.enemies.empty())) {
            fail(QString("To see this style fight, choose a starting party and test enemies in the "
                         "project's settings") +
                     (assets().encounters.empty() ? "." : ", or pick an encounter above.") +
                     (against_ == Against::Base ? " You can create the style first." : ""),
                 true);
            return;
        }
        cast_ = qt(castText(project, request, key().id));
        fights.push_back(prepareFight(project, request));
        if (const std::string lack = callbackWarning(*fights.front().pack, project.extensions());
            !lack.empty())
            cast_ += " " + qt(lack);
        if (against_ == Against::Base) {
            (request.bossProfile.empty() ? request.enemyProfile : request.bossProfile) =
                profile().base;
            fights.push_back(prepareFight(project, request));
        }
    } catch (const Failure& failure) {
        fail("It cannot be simulated. " + qt(describe({failure.problems().front()})), false);
        return;
    }
    state_ = State::Starting;
    showNotes();
    job_.start(
        [this, fights](const std::stop_token& stop, const Job::Deliver& deliver) {
            sharpenCurves(
                fights,
                [&](std::span<const LiveCurve> curves, bool isDone) {
                    deliver([this, copies = std::vector(curves.begin(), curves.end()), isDone] {
                        take(copies, isDone);
                    });
                },
                stop);
        },
        [this](const Problems& problems) { fail(qt(describe(problems)), false); });
}

void WinRateCard::take(std::span<const LiveCurve> curves, bool isDone) {
    if (!isCurrent()) return;
    curve_ = curves.front();
    if (curves.size() > 1) other_ = curves.back();
    state_ = isDone ? State::Done : State::Sharpening;
    followIntelligence();
    showNotes();
    if (isOvertaken_) start();
}

void WinRateCard::fail(const QString& why, bool lacksASide) {
    job_.abandon();
    state_ = State::Done;
    curve_.reset();
    followIntelligence();
    finding_->hide();
    note_->setText(why);
    setRole(note_, lacksASide ? TextRole::Plain : TextRole::Error);
    settings_->setVisible(lacksASide && against_ == Against::LastEdit);
}

QString WinRateCard::comparison() const {
    if (!other_ || curve_->battles() < kEnoughBattles) return {};
    const std::optional<int> lead = clearLead(curve_->rateAt(document().intelligence()),
                                              other_->rateAt(document().intelligence()));
    const bool isBase = against_ == Against::Base;
    if (!lead) return isBase ? ", much as its base" : ", no clear change";
    const QString points = qt(counted(static_cast<std::uint64_t>(std::abs(*lead)), "point"));
    if (isBase) return ", " + points + (*lead > 0 ? " above its base" : " below its base");
    return (*lead > 0 ? ", up " : ", down ") + points;
}

void WinRateCard::followIntelligence() {
    const double intelligence = document().intelligence();
    const QString dashed = against_ == Against::Base
                               ? qt(displayName(assets(), {AssetKind::Profile, profile().base}))
                               : "before the edit";
    plot_->setIntelligence(intelligence);
    plot_->setRates(ratesOf(curve()), ratesOf(other()), dashed);
    const Rate rate = curve_ ? curve_->rateAt(intelligence) : Rate();
    figure_->setText(curve_ ? QString("%1%").arg(qRound(rate.value * 100)) : "–");
    detail_->setText(curve_ ? QString("± %1 at %2")
                                      .arg(std::max(1, qRound((rate.high - rate.low) * 50)))
                                      .arg(intelligence, 0, 'f', 2) +
                                  comparison()
                            : "");
    emit updated();
}

void WinRateCard::showNotes() {
    settings_->hide();
    setRole(note_, TextRole::Muted);
    const QString battles = curve_ && state_ != State::Starting
                                ? qt(counted(curve_->battles(), "battle"))
                                : "Simulating";
    note_->setText(cast_ + "\n" + battles + (state_ == State::Done ? "." : "…"));
    // A finding stays until there are battles enough to judge again, so that the card does not
    // jump.
    if (!curve_ || curve_->battles() < kEnoughBattles) return;
    Tally all;
    for (const Tally& point : curve_->points) all.add(point);
    QStringList messages;
    for (const Finding& finding : findingsOf(curve_->fight, all)) messages << qt(finding.message());
    finding_->setText(messages.value(0) + (messages.size() > 1
                                               ? QString(" And %1 more.").arg(messages.size() - 1)
                                               : ""));
    finding_->setToolTip(tipOf(messages.join(' ')));
    finding_->setVisible(!messages.isEmpty());
}

}  // namespace foe
