#include "author/author_workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTimer>
#include <QTreeWidget>

#include "assets/names.h"
#include "assets/path.h"
#include "author/arena_preview.h"
#include "base/text.h"
#include "document/document.h"
#include "forms/asset_form.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "plot/weights_plot.h"
#include "project/editing.h"

namespace foe {
namespace {

/// The names that a formula in a field can use.
std::string formulaHelp(const Type& type, const Assets& assets) {
    std::vector<std::string> names;
    if (type.scope.dice) names.emplace_back("dice such as 2d6");
    for (const Variable variable : type.scope.variables) names.emplace_back(nameOf(variable));
    std::string help = "\n\nIt can use " + join(names, ", ") + ".";
    if (!type.scope.actor) return help;
    return help +
           (type.scope.target ? " After a. (the user) or b. (the target): "
                              : " After a. (the unit): ") +
           join(vocabularyOf(assets, assets.ruleset()).unitValues, ", ") +
           R"(, has("status"), is("tag").)";
}

QWidget* makeBrokenNotice(const Problems& problems) {
    auto* notice = new QWidget;
    QVBoxLayout* column = makeColumn(notice);
    column->addWidget(makeLabel("This file cannot be read", TextRole::Heading));
    column->addWidget(makeParagraph(qt(describe(problems)), TextRole::Error));
    column->addWidget(
        makeParagraph("Foecraft leaves it as it is. Mend it in a text editor, then open "
                      "the project again. Everything that does not use it still works."));
    column->addStretch();
    return notice;
}

}  // namespace

AuthorWorkspace::AuthorWorkspace(Document& document, QAction* duplicate)
    : document_(document),
      pages_(new QStackedWidget),
      columns_(makeRow()),
      scroller_(makeScroller(new QWidget)) {
    auto* formCard = new Card;
    formCard->body()->setContentsMargins(12, 10, 4, 4);
    formCard->body()->addWidget(scroller_);
    formCard->setMinimumWidth(555);

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addWidget(makeHeader(duplicate));
    columns_->addWidget(formCard);
    columns_->addLayout(makeSidePanels(), 1);
    column->addLayout(columns_, 1);

    pages_->addWidget(
        makeEmptyState("Nothing selected",
                       "Pick an asset on the left, or make one with the + beside the search."));
    pages_->addWidget(page);
    makeColumn(this)->addWidget(pages_);

    connect(&document, &Document::selectionChanged, this, &AuthorWorkspace::showSelection);
    connect(&document, &Document::edited, this, &AuthorWorkspace::refresh);
    connect(&document, &Document::intelligenceChanged, this, &AuthorWorkspace::refresh);
}

Card* AuthorWorkspace::makeHeader(QAction* duplicate) {
    title_ = makeLabel({}, TextRole::Title);
    title_->setObjectName("assetTitle");
    title_->setMinimumWidth(1);
    subtitle_ = makeLabel({}, TextRole::Muted);
    subtitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    customise_ = makeButton("Make my own…", "customise");
    customise_->setToolTip(tipOf("Make one that starts from this, and that you can change."));
    simulate_ = makeButton("Simulate", "simulateAsset", ButtonRole::Primary);
    connect(customise_, &QPushButton::clicked, duplicate, &QAction::trigger);
    connect(simulate_, &QPushButton::clicked, this,
            [this] { emit simulateRequested(*document_.selection()); });

    sections_ = new Picker;
    sections_->setObjectName("sections");
    sections_->setFixedWidth(150);
    connect(sections_, &Picker::activated, this, [this] {
        if (!sections_->key().empty()) goToSection(sections_->key());
        sections_->choose("");
    });

    auto* card = new Card;
    card->setFixedHeight(50);
    QHBoxLayout* row = makeRow(nullptr, 10);
    row->addWidget(title_);
    row->addWidget(subtitle_, 1);
    row->addWidget(sections_);
    row->addWidget(customise_);
    row->addWidget(simulate_);
    card->body()->addLayout(row);
    return card;
}

QLayout* AuthorWorkspace::makeSidePanels() {
    plotCard_ = new Card("Weights");
    plot_ = new WeightsPlot;
    plotCard_->body()->addWidget(plot_, 1);
    connect(plot_, &WeightsPlot::picked, this, &AuthorWorkspace::goToField);

    helpCard_ = new Card("Help");
    help_ = makeParagraph();
    help_->setObjectName("fieldHelp");
    help_->setAlignment(Qt::AlignTop);
    help_->setMinimumHeight(36);
    helpCard_->body()->addWidget(help_);

    usersCard_ = new Card("Used by");
    users_ = makeTable("userList");
    users_->setColumnCount(2);
    users_->setColumnWidth(0, 220);
    users_->setMinimumHeight(24);
    users_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    usersCard_->body()->addWidget(users_, 1);
    connect(users_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        const AssetKey key = parseKey(item->data(0, Qt::UserRole).toString().toStdString());
        QTimer::singleShot(0, this, [this, key] { document_.select(key); });
    });

    QVBoxLayout* column = makeColumn();
    column->addWidget(plotCard_, 4);
    arena_ = new ArenaPreview;
    column->addWidget(arena_, 4);
    column->addWidget(helpCard_);
    column->addWidget(usersCard_, 1);
    return column;
}

void AuthorWorkspace::showSelection() {
    const std::optional<AssetKey>& key = document_.selection();
    QWidget* old = scroller_->takeWidget();
    old->hide();
    old->deleteLater();
    form_ = nullptr;

    QWidget* page = nullptr;
    if (!key) {
        page = new QWidget;
    } else if (document_.project().folder().body(*key) == nullptr) {
        page = makeBrokenNotice(document_.project().problemsOf(*key));
    } else {
        page = form_ = new AssetForm(document_, *key);
        connect(form_, &AssetForm::fieldFocused, this, &AuthorWorkspace::explainField);
    }
    page->setProperty("role", "page");
    scroller_->setWidget(page);
    pages_->setCurrentIndex(key ? 1 : 0);
    if (!key) return;
    offerSections(*infoOf(key->kind).type);
    explainField({});
    refresh();
}

void AuthorWorkspace::offerSections(const Type& type) {
    std::vector<Choice> sections{{"", "Go to…"}};
    for (const Field& field : type.fields) {
        if (field.type.kind >= FieldKind::Record) sections.push_back({field.key, field.label});
    }
    sections_->offer(sections);
    sections_->setVisible(form_ != nullptr && sections.size() > 4);
}

void AuthorWorkspace::goToSection(const std::string& key) {
    const QWidget* row = form_->focusField(key)->parentWidget();
    scroller_->verticalScrollBar()->setValue(row->mapTo(form_, QPoint()).y());
}

void AuthorWorkspace::refresh() {
    if (!document_.selection()) return;
    const AssetKey& key = *document_.selection();
    const Project& project = document_.project();
    const bool isProfile = key.kind == AssetKind::Profile && form_ != nullptr;
    const bool isReady = isReadyMade(project.assets(), key);

    std::vector<std::string> facts{!isReady ? infoOf(key.kind).singular
                                   : isProfile
                                       ? "ready style, read-only"
                                       : infoOf(key.kind).singular + " of a boss style, read-only"};
    if (isProfile) {
        const Profile& profile = project.assets().profiles.at(key.id);
        const auto base = project.assets().profiles.find(profile.base);
        const bool hasBase = base != project.assets().profiles.end();
        if (hasBase)
            facts.push_back("based on " + displayName(project.assets(), {key.kind, profile.base}));
        plot_->setIntelligence(document_.intelligence());
        plot_->setProfile(profile, hasBase ? std::optional(base->second) : std::nullopt);
        plotCard_->setHeading("Weights", QString("with their values at intelligence %1")
                                             .arg(document_.intelligence(), 0, 'f', 2));
    }
    facts.push_back(fileOf(key));
    title_->setText(qt(displayName(project.assets(), key)));
    subtitle_->setText(qt(join(facts, "  ·  ")));
    arena_->showAsset(project, key);
    plotCard_->setVisible(isProfile);
    columns_->setStretch(0, isProfile || !arena_->isHidden() ? 1 : 2);
    customise_->setVisible(isReady);
    simulate_->setVisible(form_ != nullptr &&
                          (isProfile || key.kind == AssetKind::Unit ||
                           key.kind == AssetKind::Arena || key.kind == AssetKind::Encounter));
    refreshUsers(project.usersOf(key));
}

void AuthorWorkspace::refreshUsers(const std::vector<AssetKey>& users) {
    users_->clear();
    for (const AssetKey& user : users) {
        auto* item = new QTreeWidgetItem(
            users_,
            {qt(displayName(document_.project().assets(), user)), qt(infoOf(user.kind).singular)});
        item->setData(0, Qt::UserRole, qt(keyText(user)));
    }
    usersCard_->setHeading("Used by", users.empty() ? "no other asset" : "");
}

void AuthorWorkspace::explainField(const std::string& path) {
    if (!document_.selection()) return;
    const KindInfo& info = infoOf(document_.selection()->kind);
    plot_->highlight(path);
    const Field* field = fieldAt(*info.type, path);
    if (field == nullptr) {
        helpCard_->setHeading(qt(nameFromId(info.singular)));
        help_->setText(qt(info.row->help) +
                       " Click a field to see what it does. A grey label means "
                       "that the value is inherited or the default.");
        return;
    }
    const Type& type = **typeAt(*info.type, path);
    helpCard_->setHeading(qt(field->label), qt(path));
    help_->setText(qt(field->help + (type.kind == FieldKind::Formula
                                         ? formulaHelp(type, document_.project().assets())
                                         : "")));
}

void AuthorWorkspace::goToField(const std::string& path) {
    if (form_ == nullptr) return;
    QWidget* editor = form_->focusField(path);
    // A form that has only just been made has no geometry until the event loop lays it out.
    QTimer::singleShot(0, editor,
                       [this, editor] { scroller_->ensureWidgetVisible(editor, 0, 80); });
}

}  // namespace foe
