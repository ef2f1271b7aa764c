#include "debugger/game_dialogs.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>
#include <QTreeWidget>

#include "brain/labels.h"
#include "debugger/game_session.h"
#include "explain/wish.h"
#include "io/failure.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "plot/history_plot.h"
#include "trace/breakpoints.h"

namespace foe {
namespace {

using Suggestions = std::map<Breakpoint::Kind, QStringList>;

Suggestions suggestionsOf(const Pack* pack, const Step* step) {
    using Kind = Breakpoint::Kind;
    Suggestions all{{Kind::Formula, {"a.hp < a.max_hp * 0.3"}}};
    if (step != nullptr) {
        for (const Combatant& unit : step->record.situation.units) {
            all[Kind::Unit] << qt(unitName(step->record.situation, unit.id));
            for (const Wish& action : actionsOf(*step, unit.id)) {
                if (!action.id.empty()) all[Kind::Ability] << qt(action.id);
            }
        }
    }
    if (pack != nullptr) {
        for (const std::string& id : pack->ids(Domain::Action)) all[Kind::Ability] << qt(id);
        for (const Kind kind : {Kind::Rule, Kind::Phase}) {
            for (const std::string& id : partIds(*pack, kind)) all[kind] << qt(id);
        }
    }
    for (auto& [kind, texts] : all) texts.removeDuplicates();
    return all;
}

void listBreakpoints(GameSession& session, QVBoxLayout* list) {
    clearLayout(list);
    if (session.breakpoints().empty()) list->addWidget(makeLabel("None yet.", TextRole::Muted));
    for (const Breakpoint& one : session.breakpoints()) {
        QToolButton* remove = makeIconButton("remove", "Remove", "removeBreakpoint");
        QObject::connect(remove, &QToolButton::clicked, &session, [&session, one] {
            std::vector<Breakpoint> rest = session.breakpoints();
            std::erase(rest, one);
            session.setBreakpoints(std::move(rest));
        });
        QHBoxLayout* row = makeRow();
        row->addWidget(makeParagraph(qt(describe(one)), TextRole::Plain), 1);
        row->addWidget(remove);
        list->addLayout(row);
    }
}

void listUpdates(const std::vector<DifficultyUpdate>& updates, QTreeWidget* table) {
    const auto fixed = [](double number) { return QString::number(number, 'f', 2); };
    for (std::size_t i = table->topLevelItemCount(); i < updates.size(); ++i) {
        const DifficultyUpdate& one = updates[i];
        const QString change = (one.change > 0 ? "+" : "") + QString::number(one.change, 'f', 3);
        table->insertTopLevelItem(
            0, new QTreeWidgetItem({QString::number(i + 1), qt(nameFromId(one.encounter)),
                                    one.measures.won ? "won" : "lost", fixed(one.foughtAt.value),
                                    fixed(one.score), one.weight > 0 ? change : "does not count",
                                    fixed(one.intelligence)}));
    }
}

}  // namespace

void askForGame(QWidget* parent, const QString& advice,
                std::function<void(const GameAddress&)> take) {
    const QSettings settings;
    QDialog* dialog = makeDialog(parent, "Connect to a game", "connectDialog");
    auto* host = new QLineEdit(settings.value("gameHost", qt(GameAddress().host)).toString());
    auto* port = new NumberBox(1, UINT16_MAX, true);
    port->setValue(settings.value("gamePort", kDefaultPort).toInt());
    auto* token = new QLineEdit;
    token->setEchoMode(QLineEdit::Password);
    token->setPlaceholderText("Only for a game on another machine");
    auto* column = static_cast<QVBoxLayout*>(dialog->layout());
    column->addWidget(makeParagraph(advice));
    for (const auto& [label, input] :
         {std::pair<QString, QWidget*>{"Host", host}, {"Port", port}, {"Token", token}}) {
        input->setObjectName("game" + label);
        column->addLayout(makeFieldLike(label, input));
    }
    QPushButton* accept = makeButton("Connect", "connectNow", ButtonRole::Primary);
    accept->setDefault(true);
    addDialogButtons(dialog, "Cancel", accept);
    QObject::connect(
        accept, &QPushButton::clicked, dialog, [take = std::move(take), dialog, host, port, token] {
            port->interpretText();
            QSettings chosen;
            chosen.setValue("gameHost", host->text().trimmed());
            chosen.setValue("gamePort", qRound(port->value()));
            take({host->text().trimmed().toStdString(), static_cast<std::uint16_t>(port->value()),
                  token->text().toStdString()});
            dialog->accept();
        });
    dialog->resize(470, 0);
    dialog->open();
}

void editBreakpoints(GameSession& session, const Step* step, QWidget* parent) {
    QDialog* dialog = makeDialog(parent, "Breakpoints", "breakpointsDialog");
    auto* kind = new Picker("breakpointKind");
    kind->offer({{"unit", "This unit decides"},
                 {"ability", "This ability is chosen"},
                 {"rule", "This rule applies"},
                 {"phase", "This phase begins"},
                 {"formula", "This formula holds"}});
    kind->setFixedWidth(180);
    auto* text = new QComboBox;
    text->setObjectName("breakpointText");
    text->setEditable(true);
    text->setInsertPolicy(QComboBox::NoInsert);
    text->setMinimumWidth(220);
    QPushButton* add = makeButton("Add", "addBreakpoint", ButtonRole::Primary);
    add->setDefault(true);
    QLabel* fault = makeParagraph({}, TextRole::Error);
    fault->setObjectName("breakpointFault");
    QVBoxLayout* list = makeColumn(nullptr, 4);
    QHBoxLayout* row = makeRow();
    row->addWidget(kind);
    row->addWidget(text, 1);
    row->addWidget(add);
    auto* column = static_cast<QVBoxLayout*>(dialog->layout());
    column->addWidget(
        makeParagraph("The game pauses just after a decision that fits. In a formula, a is the "
                      "unit that decides and b is its target."));
    column->addLayout(row);
    column->addWidget(fault);
    column->addLayout(list);
    column->addStretch();
    addDialogButtons(dialog, "Close");

    const auto chosenKind = [kind] { return static_cast<Breakpoint::Kind>(kind->currentIndex()); };
    const auto suggest = [text, fault, chosenKind,
                          all = suggestionsOf(session.status().pack.get(), step)] {
        text->clear();
        if (all.contains(chosenKind())) text->addItems(all.at(chosenKind()));
        fault->clear();
    };
    suggest();
    QObject::connect(kind, &Picker::activated, dialog, suggest);
    QObject::connect(add, &QPushButton::clicked, dialog, [&session, text, fault, chosenKind] {
        const Breakpoint added{chosenKind(), text->currentText().trimmed().toStdString()};
        const PackPtr& pack = session.status().pack;
        fault->setText(pack ? qt(breakpointFault(*pack, added).value_or("")) : "");
        std::vector<Breakpoint> all = session.breakpoints();
        if (!fault->text().isEmpty() || added.text.empty() || std::ranges::count(all, added) > 0)
            return;
        all.push_back(added);
        session.setBreakpoints(std::move(all));
    });
    listBreakpoints(session, list);
    QObject::connect(&session, &GameSession::changed, dialog,
                     [&session, list] { listBreakpoints(session, list); });
    dialog->resize(540, 280);
    dialog->open();
}

void showDifficulty(const GameSession& session, const LogPtr& log, QWidget* parent) {
    QDialog* dialog = makeDialog(parent, "Adaptive difficulty", "difficultyDialog");
    QLabel* note = makeParagraph();
    auto* plot = new HistoryPlot;
    QTreeWidget* table = makeTable("difficultyList", {"Battle", "Encounter", "The party",
                                                      "Fought at", "Score", "Change", "Then"});
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* card = new Card;
    card->body()->addWidget(plot, 1);
    card->body()->addWidget(table, 1);
    auto* column = static_cast<QVBoxLayout*>(dialog->layout());
    column->addWidget(note);
    column->addWidget(card, 1);
    addDialogButtons(dialog, "Close");
    const auto refresh = [log, note, plot, table] {
        try {
            const std::vector<DifficultyUpdate> updates = log->difficultyHistory();
            if (!updates.empty() && std::ssize(updates) == table->topLevelItemCount()) return;
            note->setText(
                "The party's score is from 0, struggled, to 1, dominated. The enemies' "
                "intelligence follows it.");
            if (std::ranges::none_of(updates,
                                     [](const DifficultyUpdate& one) { return one.weight > 0; }))
                note->setText(updates.empty() ? "The game has not reported a battle yet."
                                              : "No battle has counted: adaptation is off in the "
                                                "project's settings, or an override is set.");
            plot->setUpdates(updates);
            listUpdates(updates, table);
        } catch (const Failure& failure) {
            note->setText(failure.what());
        }
    };
    refresh();
    QObject::connect(&session, &GameSession::logGrew, dialog, refresh);
    dialog->resize(660, 500);
    dialog->show();
}

}  // namespace foe
