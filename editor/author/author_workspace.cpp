#include "author/author_workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "author/conflict_page.h"
#include "author/fields_page.h"
#include "document/document.h"
#include "log/narration.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "states/archetype_page.h"
#include "states/tree_page.h"

namespace foe {
namespace {

QWidget* makeBrokenNotice(const Problems& problems) {
    auto* notice = new Card("This file cannot be read");
    notice->body()->addWidget(makeParagraph(qt(describe(problems)), TextRole::Error));
    notice->body()->addWidget(
        makeParagraph("Foecraft leaves it as it is. Mend it in a text editor, and it is loaded as "
                      "you save it. Everything that does not use it still works."));
    notice->body()->addStretch();
    return notice;
}

bool hasOwnTool(const AssetKey& key) {
    return key.kind == AssetKind::Arena || key.kind == AssetKind::Registry;
}

/// "based on Sniper · role Tank · used by 2 assets"
std::string factsOf(const Project& project, const AssetKey& key) {
    const Assets& assets = project.assets();
    const bool isProfile = key.kind == AssetKind::Profile;
    std::vector<std::string> facts;
    if (isReadyMade(assets, key))
        facts.push_back(isProfile ? "ready style, read-only"
                        : key.kind == AssetKind::StateTree
                            ? "ready tree, read-only"
                            : infoOf(key.kind).singular + " of a boss style, read-only");
    if (isProfile && assets.profiles.contains(key.id)) {
        const Profile& profile = assets.profiles.at(key.id);
        const Type& roles = infoOf(key.kind).type->field("role")->type.field("kind")->type;
        if (!profile.base.empty())
            facts.push_back("based on " + displayName(assets, {key.kind, profile.base}));
        if (profile.role.kind != Role::None)
            facts.push_back("role " +
                            roles.choices[static_cast<std::size_t>(profile.role.kind)].label);
    }
    if (facts.empty()) facts.push_back(infoOf(key.kind).singular);
    if (const std::size_t users = project.usersOf(key).size(); users > 0)
        facts.push_back("used by " + counted(users, "asset"));
    return join(facts, "  ·  ");
}

}  // namespace

AuthorWorkspace::AuthorWorkspace(Document& document, QAction* duplicate)
    : document_(document), body_(makeColumn()) {
    QVBoxLayout* column = makeColumn(this);
    header_ = makeHeader(duplicate);
    column->addWidget(header_);
    column->addLayout(body_, 1);
    connect(&document, &Document::selectionChanged, this, &AuthorWorkspace::refresh);
    connect(&document, &Document::edited, this, &AuthorWorkspace::refresh);
    connect(&document, &Document::opened, this, [this] {
        memory_ = {};
        live_.reset();
    });
    refresh();
}

Card* AuthorWorkspace::makeHeader(QAction* duplicate) {
    title_ = makeLabel({}, TextRole::Title);
    title_->setObjectName("assetTitle");
    title_->setMinimumWidth(1);
    subtitle_ = makeLabel({}, TextRole::Muted);
    subtitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    customise_ = makeButton("Make my own…", "customise");
    customise_->setToolTip(tipOf("Make one that starts from this, and that you can change."));
    tool_ = makeButton(QString(), "openInTool");
    connect(tool_, &QPushButton::clicked, this,
            [this] { emit toolRequested(*document_.selection()); });
    simulate_ = makeButton("Simulate", "simulateAsset", ButtonRole::Primary);
    sandbox_ = makeButton("Try in the sandbox", "tryInSandbox", ButtonRole::Primary);
    connect(sandbox_, &QPushButton::clicked, this,
            [this] { emit sandboxRequested(*document_.selection()); });
    connect(customise_, &QPushButton::clicked, duplicate, &QAction::trigger);
    connect(simulate_, &QPushButton::clicked, this,
            [this] { emit simulateRequested(*document_.selection()); });

    sections_ = new Picker("sections");
    sections_->setFixedWidth(130);
    connect(sections_, &Picker::activated, this, [this] {
        if (!sections_->key().empty()) fields_->goToSection(sections_->key());
        sections_->choose("");
    });

    auto* card = new Card;
    card->setFixedHeight(46);
    card->body()->setContentsMargins(12, 6, 12, 6);
    QHBoxLayout* row = makeRow(nullptr, 10);
    row->addWidget(title_);
    row->addWidget(subtitle_, 1);
    row->addWidget(sections_);
    QHBoxLayout* switches = makeRow(nullptr, 4);
    views_ = {makeToggle("Design", "viewDesign"), makeToggle("Overview", "viewOverview"),
              makeToggle("All fields", "viewFields")};
    for (std::size_t i = 0; i < views_.size(); ++i) {
        switches->addWidget(views_[i]);
        connect(views_[i], &QPushButton::clicked, this, [this, i] {
            view_ = static_cast<View>(i);
            refresh();
        });
    }
    row->addLayout(switches);
    row->addWidget(customise_);
    row->addWidget(tool_);
    row->addWidget(simulate_);
    row->addWidget(sandbox_);
    card->body()->addLayout(row);
    return card;
}

AuthorWorkspace::Subject AuthorWorkspace::subject() const {
    const std::optional<AssetKey>& key = document_.selection();
    // Those can be large, and are edited in other workspaces, which must not wait for a form here.
    if (!key || (hasOwnTool(*key) && !isVisible())) return {};
    const Project& project = document_.project();
    const bool hasConflict = project.folder().conflict(*key) != nullptr;
    const bool isReadable = project.folder().body(*key) != nullptr && !hasConflict;
    return {key,
            key->kind == AssetKind::Profile ? view_ : View::Fields,
            isReadable,
            document_.isEditable(*key),
            key == settingsKey() || project.assets().settings.modes.anyOnMap(),
            isReadable ? Problems() : project.problemsOf(*key),
            hasConflict ? project.folder().savedHash(*key) : std::nullopt};
}

QWidget* AuthorWorkspace::makePage(const Subject& shown) {
    fields_ = nullptr;
    tree_ = nullptr;
    archetype_ = nullptr;
    if (!shown.key)
        return makeEmptyState(
            "Nothing selected",
            "Pick an asset on the left, or make one with the + beside the search.");
    if (shown.conflict) return new ConflictPage(document_);
    if (!shown.isReadable) return makeBrokenNotice(shown.damage);
    if (shown.key->kind == AssetKind::StateTree) {
        tree_ = new TreePage(document_);
        if (live_) tree_->showLive(*live_);
        return tree_;
    }
    if (shown.key->kind == AssetKind::Archetype) return archetype_ = new ArchetypePage(document_);
    if (shown.view == View::Design) return makeDesignPage(document_, memory_);
    if (shown.view == View::Overview) return makeOverviewPage(document_);
    return fields_ = new FieldsPage(document_);
}

void AuthorWorkspace::refresh() {
    const Subject now = subject();
    if (now != shown_) {
        shown_ = now;
        clearLayout(body_);
        QWidget* page = makePage(now);
        body_->addWidget(page);
        page->show();
    }
    header_->setVisible(now.key.has_value());
    if (now.key) refreshHeader(now);
}

void AuthorWorkspace::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AuthorWorkspace::refreshHeader(const Subject& shown) {
    const AssetKey& key = *shown.key;
    const Project& project = document_.project();
    constexpr int kWidestTitle = 340;
    title_->ensurePolished();
    title_->setText(title_->fontMetrics().elidedText(qt(displayName(project.assets(), key)),
                                                     Qt::ElideRight, kWidestTitle));
    subtitle_->setText(qt(factsOf(project, key)));
    std::vector<Choice> sections{{"", "Go to…"}};
    for (const Field& field : infoOf(key.kind).type->fields) {
        if (field.type.kind >= FieldKind::Record && !field.hidden)
            sections.push_back({field.key, field.label});
    }
    sections_->offer(sections);
    sections_->setVisible(fields_ != nullptr && sections.size() > 4);
    for (std::size_t i = 0; i < views_.size(); ++i) {
        views_[i]->setChecked(static_cast<View>(i) == shown.view);
        views_[i]->setVisible(shown.isReadable && key.kind == AssetKind::Profile);
    }
    customise_->setVisible(isReadyMade(project.assets(), key));
    tool_->setVisible(shown.isReadable && hasOwnTool(key));
    tool_->setText(key.kind == AssetKind::Arena ? "Paint it in Arenas"
                                                : "Review it in Combat roles");
    sandbox_->setVisible(tree_ != nullptr || archetype_ != nullptr);
    constexpr std::array kFighting{AssetKind::Profile, AssetKind::Unit, AssetKind::Arena,
                                   AssetKind::Encounter};
    simulate_->setVisible(shown.isReadable && std::ranges::count(kFighting, key.kind) > 0);
}

void AuthorWorkspace::goToField(const std::string& path) {
    if (shown_->key && shown_->key->kind == AssetKind::Profile) view_ = View::Fields;
    refresh();
    if (fields_ != nullptr) fields_->goToField(path);
    if (tree_ != nullptr) tree_->goToField(path);
    if (archetype_ != nullptr) archetype_->goToField(path);
}

void AuthorWorkspace::showLive(const Instant& instant) {
    live_ = instant;
    if (tree_ != nullptr) tree_->showLive(instant);
}

}  // namespace foe
