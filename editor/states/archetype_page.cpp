#include "states/archetype_page.h"

#include <fmt/format.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "assets/names.h"
#include "assets/path.h"
#include "document/document.h"
#include "forms/asset_form.h"
#include "log/narration.h"
#include "look/widgets.h"

namespace foe {
namespace {

bool isModule(const Field& field) {
    return field.type.kind == FieldKind::Record && field.type.field("use") != nullptr;
}

/// Of a module that is on.
std::string summaryOf(const Assets& assets, const Archetype& type, const std::string& module) {
    if (module == "sensing")
        return fmt::format("Sees {:g} m in a cone of {:g}°, and {}", type.sensing.sightRange,
                           type.sensing.sightWidth, type.sensing.hearing > 0 ? "hears" : "is deaf");
    if (module == "threat") return "Turns on whoever hits it most";
    if (module == "targeting")
        return fmt::format("{}; loses a target in {:g} s",
                           counted(type.targeting.interests.size(), "interest"),
                           type.targeting.loseAfter);
    if (module == "reactions") return "Dodges and blocks";
    if (module == "states")
        return type.states.tree.empty()
                   ? "No tree is chosen"
                   : "Runs the tree " + displayName(assets, Domain::StateTree, type.states.tree);
    if (module == "group")
        return fmt::format("Shares tokens; its alarm reaches {:g} m", type.group.alarmRadius);
    return type.positioning.leash > 0
               ? fmt::format("Moves, on a leash of {:g} m", type.positioning.leash)
               : "Moves, with no leash";
}

}  // namespace

ArchetypePage::ArchetypePage(Document& document)
    : document_(document),
      key_(*document.selection()),
      formCard_(new Card("Body")),
      help_(makeParagraph()),
      openTree_(makeButton("Open its tree", "openTree", ButtonRole::Link)) {
    auto* list = new QWidget;
    QVBoxLayout* column = makeColumn(list, 4);
    column->addWidget(makeRowFor(nullptr));
    for (const Field& field : infoOf(key_.kind).type->fields) {
        if (isModule(field)) column->addWidget(makeRowFor(&field));
    }
    column->addStretch();
    auto* modules = new Card("Modules", "it takes only what it needs");
    modules->setFixedWidth(360);
    modules->body()->addWidget(makeScroller(list), 1);

    auto* page = new QWidget;
    formColumn_ = makeColumn(page);
    help_->setObjectName("fieldHelp");
    formCard_->header()->addWidget(openTree_);
    formCard_->body()->addWidget(makeScroller(page), 1);
    formCard_->body()->addWidget(help_);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(modules);
    row->addWidget(formCard_, 1);

    connect(openTree_, &QPushButton::clicked, this, [this] {
        document_.select(AssetKey{AssetKind::StateTree,
                                  document_.project().assets().archetypes.at(key_.id).states.tree});
    });
    connect(&document, &Document::edited, this, &ArchetypePage::refresh);
    choose(nullptr);
    refresh();
}

QWidget* ArchetypePage::makeRowFor(const Field* field) {
    const QString key = field != nullptr ? qt(field->key) : "body";
    Row& row = rows_.emplace_back(Row{field, new QCheckBox,
                                      makeToggle(field != nullptr ? qt(field->label) : "Body", ""),
                                      makeParagraph()});
    row.button->setObjectName("module " + key);
    row.button->setFixedWidth(125);
    row.isOn->setObjectName("switch " + key);
    row.isOn->setAccessibleName(row.button->text() + " is on");
    row.isOn->setEnabled(field != nullptr && document_.isEditable(key_));
    QSizePolicy policy = row.isOn->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    row.isOn->setSizePolicy(policy);
    if (field == nullptr) row.isOn->hide();
    auto* frame = new QFrame;
    frame->setProperty("role", "entry");
    frame->setMinimumHeight(48);
    QHBoxLayout* line = makeRow(frame);
    line->setContentsMargins(8, 4, 6, 4);
    line->addWidget(row.isOn);
    line->addWidget(row.button);
    line->addWidget(row.summary, 1);
    connect(row.button, &QPushButton::clicked, this, [this, field] { choose(field); });
    connect(row.isOn, &QCheckBox::clicked, this, [this, field](bool isOn) {
        document_.setOnce(key_, childPath(field->key, "use"), isOn ? Value() : Value("off"));
        choose(field);
    });
    return frame;
}

void ArchetypePage::choose(const Field* field) {
    const Type& type = *infoOf(key_.kind).type;
    FormPart part{field != nullptr ? field->key : ""};
    for (const Field& one : type.fields) {
        if (field == nullptr && !isModule(one)) part.keys.push_back(one.key);
    }
    for (const Row& row : rows_) row.button->setChecked(row.field == field);
    formCard_->setHeading(field != nullptr ? qt(field->label) : "Body");
    help_->setText(qt(field != nullptr ? field->help + " " + field->type.field("use")->help
                                       : infoOf(key_.kind).row->help));
    clearLayout(formColumn_);
    formColumn_->addWidget(form_ = new AssetForm(document_, key_, part));
    form_->show();
    connect(form_, &AssetForm::fieldFocused, this, [this, &type](const std::string& path) {
        if (const Field* focused = fieldAt(type, path))
            help_->setText(qt(focused->label + ": " + focused->help));
    });
}

void ArchetypePage::refresh() {
    const Project& project = document_.project();
    if (document_.selection() != key_ || project.folder().body(key_) == nullptr) return;
    const Archetype& type = project.assets().archetypes.at(key_.id);
    const Value fields = project.effective(key_);
    openTree_->setVisible(type.states.use == Supply::On &&
                          project.assets().stateTrees.contains(type.states.tree));
    rows_.front().summary->setText(
        type.unit.empty() ? "A plain body"
                          : qt(displayName(project.assets(), Domain::Unit, type.unit)));
    for (const Row& row : std::span(rows_).subspan(1)) {
        const std::string& use = fields[row.field->key]["use"].text();
        const bool hasProblem = std::ranges::any_of(
            project.problemsOf(key_),
            [&](const Problem& one) { return one.path.starts_with(row.field->key + "."); });
        row.isOn->setChecked(use != "off");
        row.summary->setText(use == "off" ? "Off"
                             : use == "game"
                                 ? "The game's own"
                                 : qt(summaryOf(project.assets(), type, row.field->key)));
        setRole(row.summary, hasProblem     ? TextRole::Warning
                             : use == "off" ? TextRole::Muted
                                            : TextRole::Plain);
    }
}

void ArchetypePage::goToField(const std::string& path) {
    const Field* field =
        path.empty() ? nullptr : infoOf(key_.kind).type->field(splitPath(path).front());
    choose(field != nullptr && isModule(*field) ? field : nullptr);
    scrollTo(form_->focusField(path));
}

}  // namespace foe
