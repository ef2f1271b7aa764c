#include "states/tree_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include "assets/path.h"
#include "document/document.h"
#include "forms/asset_form.h"
#include "io/failure.h"
#include "look/widgets.h"
#include "project/tree_edits.h"
#include "states/tree_diagram.h"

namespace foe {
namespace {

/// The state that a field of a tree belongs to; `kNoIndex` if none.
Index stateOfField(const std::string& path) {
    const std::vector<std::string> keys = splitPath(path);
    const double position =
        keys.size() > 1 && keys[0] == "states" ? parseNumber(keys[1]).value_or(-1) : -1;
    return position >= 0 && position < kNoIndex ? static_cast<Index>(position) : kNoIndex;
}

std::vector<std::string> keysBut(const Type& record, std::initializer_list<std::string_view> left) {
    std::vector<std::string> keys;
    for (const Field& field : record.fields) {
        if (std::ranges::count(left, field.key) == 0) keys.push_back(field.key);
    }
    return keys;
}

}  // namespace

TreePage::TreePage(Document& document)
    : document_(document), key_(*document.selection()), diagram_(new TreeDiagram(false)) {
    QHBoxLayout* row = makeRow(this);
    row->addWidget(makeDiagramCard(), 1);
    row->addWidget(makeFormCard());
    connect(diagram_, &TreeDiagram::chosen, this, &TreePage::choose);
    connect(&document, &Document::edited, this, &TreePage::refresh);
    showForm();
    refresh();
}

const StateTree& TreePage::tree() const {
    return document_.project().assets().stateTrees.at(key_.id);
}

Card* TreePage::makeDiagramCard() {
    auto* card = new Card("States");
    QPushButton* addAtTop = makeButton("Add a state", "addState");
    addWithin_ = makeButton("Add one within", "addStateWithin");
    addWithin_->setToolTip(
        tipOf("Within the chosen state. That one's tasks and transitions then apply to it too."));
    stateButtons_ = {
        makeIconButton("up", "Move it earlier. The first state whose checks hold is entered",
                       "stateEarlier"),
        makeIconButton("down", "Move it later", "stateLater"),
        makeIconButton("remove", "Remove it, with the states within it and the transitions to them",
                       "removeState")};
    for (QWidget* button : std::initializer_list<QWidget*>{addAtTop, addWithin_, stateButtons_[0],
                                                           stateButtons_[1], stateButtons_[2]}) {
        card->header()->addWidget(button);
        if (!document_.isEditable(key_)) button->hide();
    }
    advice_ = makeParagraph(
        "It has no states yet. Add one, and give it tasks. Add a second, and a transition that "
        "leads from one to the other.");
    card->body()->addWidget(advice_);
    card->body()->addWidget(makeScroller(diagram_), 1);

    connect(addAtTop, &QPushButton::clicked, this, [this] { add(kNoIndex); });
    connect(addWithin_, &QPushButton::clicked, this, [this] { add(chosen_); });
    for (const bool isEarlier : {true, false}) {
        connect(stateButtons_[isEarlier ? 0 : 1], &QToolButton::clicked, this, [this, isEarlier] {
            edit("Move a state",
                 [&](StateTree& one) { return moveState(one, chosen_, isEarlier); });
        });
    }
    connect(stateButtons_[2], &QToolButton::clicked, this, [this] {
        edit("Remove a state", [this](StateTree& one) {
            removeState(one, chosen_);
            return kNoIndex;
        });
    });
    auto* removal = new QAction(diagram_);
    removal->setShortcut(QKeySequence::Delete);
    removal->setShortcutContext(Qt::WidgetShortcut);
    diagram_->addAction(removal);
    connect(removal, &QAction::triggered, stateButtons_[2], &QToolButton::click);
    return card;
}

Card* TreePage::makeFormCard() {
    formCard_ = new Card("The tree");
    formCard_->setFixedWidth(500);
    QPushButton* whole = makeButton("The tree and its evaluators", "wholeTree", ButtonRole::Link);
    formCard_->header()->addWidget(whole);
    connect(whole, &QPushButton::clicked, this, [this] { choose(kNoIndex); });
    connect(diagram_, &TreeDiagram::chosen, whole,
            [whole](Index state) { whole->setVisible(state != kNoIndex); });
    whole->hide();

    names_ = new QWidget;
    QHBoxLayout* row = makeRow(names_, 6);
    for (const auto& [input, label, name] :
         {std::tuple{&name_, "Name", "stateName"}, {&id_, "Id", "stateId"}}) {
        *input = new QLineEdit;
        (*input)->setObjectName(name);
        (*input)->setAccessibleName(label);
        (*input)->setEnabled(document_.isEditable(key_));
        document_.watchInput(*input);
        row->addWidget(makeLabel(label, TextRole::Muted));
        row->addWidget(*input);
    }
    id_->setToolTip(
        tipOf("What the game and saved games call it. Its transitions follow a change."));
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (!name_->isModified() || chosen_ == kNoIndex) return;
        name_->setModified(false);
        edit("Name a state", [this](StateTree& one) {
            nameState(one, chosen_, name_->text().trimmed().toStdString());
            return chosen_;
        });
    });
    connect(id_, &QLineEdit::editingFinished, this, [this] {
        if (!id_->isModified() || chosen_ == kNoIndex) return;
        id_->setModified(false);
        edit("Change a state's id", [this](StateTree& one) {
            setStateId(one, chosen_, id_->text().trimmed().toStdString());
            return chosen_;
        });
    });

    trouble_ = makeParagraph({}, TextRole::Warning);
    trouble_->setObjectName("stateTrouble");
    help_ = makeParagraph();
    help_->setObjectName("fieldHelp");
    auto* page = new QWidget;
    formColumn_ = makeColumn(page);
    scroller_ = makeScroller(page);
    formCard_->body()->addWidget(names_);
    formCard_->body()->addWidget(trouble_);
    formCard_->body()->addWidget(scroller_, 1);
    formCard_->body()->addWidget(help_);
    return formCard_;
}

void TreePage::refresh() {
    const Project& project = document_.project();
    if (document_.selection() != key_ || project.folder().body(key_) == nullptr) return;
    if (chosen_ != kNoIndex && chosen_ >= tree().states.size()) return choose(kNoIndex);
    diagram_->setTree(project.assets(), tree());
    diagram_->setChosen(chosen_);
    advice_->setVisible(tree().states.empty());
    std::map<Index, Severity> troubles;
    QStringList messages;
    const std::string own = "states." + std::to_string(chosen_);
    for (const Problem& problem : project.problemsOf(key_)) {
        Severity& worst =
            troubles.try_emplace(stateOfField(problem.path), problem.severity).first->second;
        if (problem.severity == Severity::Error) worst = Severity::Error;
        if (problem.path == own || problem.path == own + ".id") messages << qt(problem.message);
    }
    diagram_->setTroubles(std::move(troubles));
    trouble_->setText(messages.join('\n'));
    trouble_->setVisible(!messages.isEmpty());

    const TreeState* state = chosen_ != kNoIndex ? &tree().states[chosen_] : nullptr;
    const bool isEditable = state != nullptr && document_.isEditable(key_);
    addWithin_->setEnabled(isEditable && state->kind != StateKind::Action);
    for (QToolButton* button : stateButtons_) button->setEnabled(isEditable);
    formCard_->setHeading(state != nullptr ? "State" : "The tree");
    names_->setVisible(state != nullptr);
    if (state == nullptr) return;
    if (!name_->isModified()) name_->setText(qt(state->label()));
    if (!id_->isModified()) id_->setText(qt(state->id));
}

void TreePage::choose(Index state) {
    if (std::exchange(chosen_, state) == state) return;
    emit diagram_->chosen(state);
    name_->setModified(false);
    id_->setModified(false);
    showForm();
    refresh();
}

void TreePage::showForm() {
    const Type& type = *infoOf(key_.kind).type;
    clearLayout(formColumn_);
    form_ = new AssetForm(
        document_, key_,
        chosen_ == kNoIndex
            ? FormPart{"", keysBut(type, {"states"}), true}
            : FormPart{"states." + std::to_string(chosen_),
                       keysBut(*type.field("states")->type.element, {"id", "name"}), true});
    formColumn_->addWidget(form_);
    form_->show();
    help_->setText(chosen_ == kNoIndex ? "Click a state to see its fields."
                                       : "Click a field to see what it does.");
    connect(form_, &AssetForm::fieldFocused, this, [this, &type](const std::string& path) {
        if (const Field* field = fieldAt(type, path))
            help_->setText(qt(field->label + ": " + field->help));
    });
}

void TreePage::add(Index parent) {
    edit("Add a state", [&](StateTree& one) { return addState(one, parent); });
    name_->setFocus();
    name_->selectAll();
}

void TreePage::edit(const QString& title, const std::function<Index(StateTree&)>& change) {
    if (document_.selection() != key_ || !document_.isEditable(key_)) return;
    try {
        Index next = chosen_;
        Value body = withTreeEdited(document_.project(), key_.id,
                                    [&](StateTree& one) { next = change(one); });
        if (body != *document_.project().folder().body(key_))
            document_.change(title, {{key_, std::move(body)}});
        choose(next);
    } catch (const Failure& failure) {
        showFailure(this, "The tree was not changed.", failure.problems());
    }
    refresh();
}

void TreePage::goToField(const std::string& path) {
    const Index state = stateOfField(path);
    choose(state < tree().states.size() ? state : kNoIndex);
    scrollTo(form_->focusField(path));
}

void TreePage::showLive(const Instant& instant) {
    if (document_.selection() != key_ || !document_.project().assets().stateTrees.contains(key_.id))
        return;
    std::map<Index, QString> active;
    for (const Figure& figure : instant.glimpse.figures) {
        const Likeness* agent = figure.hp > 0 ? instant.likenessOf(figure.id) : nullptr;
        if (agent == nullptr || agent->state >= instant.pack->trees().states.size()) continue;
        const CompiledState& state = instant.pack->trees().states[agent->state];
        const auto own = std::ranges::find(tree().states, state.spec->id, &TreeState::id);
        if (instant.pack->ids(Domain::StateTree)[state.tree] != key_.id ||
            own == tree().states.end())
            continue;
        QString& names = active[static_cast<Index>(own - tree().states.begin())];
        names += (names.isEmpty() ? "" : ", ") + qt(figure.name);
    }
    diagram_->setActive(std::move(active));
}

}  // namespace foe
