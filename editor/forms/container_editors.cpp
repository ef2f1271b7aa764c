#include "forms/container_editors.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include "assets/names.h"
#include "assets/path.h"
#include "assets/value_io.h"
#include "base/text.h"
#include "document/document.h"
#include "forms/field_row.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {
namespace {

constexpr int kRowGap = 4;

/// An editor made of rows.
class RowsEditor : public ValueEditor {
public:
    using ValueEditor::ValueEditor;

    ValueEditor* find(const std::string& wanted) override {
        for (FieldRow* row : rows()) {
            const std::string& own = row->editor().path();
            const bool isFirstOfPart = wanted.empty() && !path().empty();
            if (!row->isHidden() &&
                (isFirstOfPart || wanted == own || wanted.starts_with(own + ".")))
                return row->editor().find(isFirstOfPart ? own : wanted);
        }
        return this;
    }

protected:
    std::vector<FieldRow*>& rows() { return rows_; }

private:
    std::vector<FieldRow*> rows_;
};

class RecordEditor final : public RowsEditor {
public:
    RecordEditor(FormState& state, const Type& described, const std::string& at,
                 const std::vector<std::string>& keys)
        : RowsEditor(state, described, at) {
        QVBoxLayout* column = makeColumn(this, kRowGap);
        std::string group;
        for (const Field& field : described.fields) {
            const bool isWanted = keys.empty() || std::ranges::count(keys, field.key) > 0;
            // What the file sets is always shown, so that it can be reset.
            const bool isSet =
                !field.hidden && valueAt(state.stored, childPath(at, field.key)) != nullptr;
            if (!isWanted || !(isOffered(assets(), field) || isSet)) continue;
            // A list or a record brings a heading of its own.
            if (std::exchange(group, field.group) != field.group && !group.empty() &&
                field.type.kind < FieldKind::Record && (keys.empty() || keys.size() > 5)) {
                QLabel* heading =
                    makeLabel(qt(group), at.empty() ? TextRole::Heading : TextRole::Muted);
                heading->setProperty("subheading", !at.empty());
                heading->setContentsMargins(0, rows().empty() ? 0 : 10, 0, 0);
                column->addWidget(heading);
            }
            fields_.push_back(&field);
            column->addWidget(rows().emplace_back(
                new FieldRow(state, field.type, childPath(at, field.key), FieldRow::Place::Field,
                             {field.label, field.help, field.unit})));
        }
        setFocusProxy(&rows().front()->editor());
    }

    void refresh() override {
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            const Field& field = *fields_[i];
            const bool matters =
                field.dependsOn.empty() ||
                std::ranges::count(field.shownFor, value()[field.dependsOn].text()) > 0;
            const bool hasProblem =
                std::ranges::count(form().problems, rows()[i]->editor().path(), &Problem::path) > 0;
            rows()[i]->refresh();
            rows()[i]->setVisible(matters || hasProblem);
        }
    }

private:
    std::vector<const Field*> fields_;
};

class CollectionEditor final : public RowsEditor {
public:
    CollectionEditor(FormState& state, const Type& described, const std::string& at)
        : RowsEditor(state, described, at),
          entries_(makeColumn(nullptr, kRowGap)),
          none_(makeLabel("None", TextRole::Muted)) {
        QVBoxLayout* column = makeColumn(this, kRowGap);
        column->addLayout(entries_);
        column->addWidget(none_);
        if (state.editable) column->addWidget(adopt(makeAdder()), 0, Qt::AlignLeft);
    }

    void refresh() override {
        const std::vector<Choice> entries = presentEntries();
        if (!std::ranges::equal(entries, shown_, {}, &Choice::key, &Choice::key)) rebuild(entries);
        for (FieldRow* row : rows()) row->refresh();
        for (std::size_t i = 0; i < titles_.size(); ++i) {
            const Value& entry = value().items()[i];
            const std::string id =
                entry.find("id") != nullptr ? entry["id"].text() : entryNoun(type(), path());
            titles_[i]->setText(
                qt(std::to_string(i + 1) + ". " + Part{id, entry["name"].text()}.label()));
        }
        none_->setVisible(entries.empty() && !form().editable);
    }

private:
    bool hasNamedKeys() const { return type().key && type().key->kind == FieldKind::Reference; }

    /// A map's entries are in the order of the ruleset or of their names, with unknown keys last.
    std::vector<Choice> presentEntries() const {
        std::vector<Choice> entries;
        entries.reserve(value().items().size());
        for (std::size_t i = 0; i < value().items().size(); ++i)
            entries.push_back({std::to_string(i)});
        if (hasNamedKeys()) {
            entries = choicesIn(assets(), type().key->domain);
            std::erase_if(
                entries, [&](const Choice& choice) { return value().find(choice.key) == nullptr; });
        }
        for (const Value::Member& member : value().members()) {
            if (std::ranges::count(entries, member.key, &Choice::key) == 0)
                entries.push_back({member.key, member.key});
        }
        return entries;
    }

    void rebuild(const std::vector<Choice>& entries) {
        clearLayout(entries_);
        rows().clear();
        titles_.clear();
        shown_ = entries;
        for (const Choice& entry : entries) {
            auto* row = rows().emplace_back(
                new FieldRow(form(), *type().element, childPath(path(), entry.key),
                             type().key ? FieldRow::Place::MapEntry : FieldRow::Place::ListEntry,
                             {entry.label}));
            if (type().element->kind != FieldKind::Record) {
                entries_->addWidget(row);
                row->show();
                continue;
            }
            auto* frame = new QFrame;
            frame->setProperty("role", "entry");
            QVBoxLayout* inside = makeColumn(frame, kRowGap);
            if (type().element->field("id") != nullptr || path().ends_with(".tasks") ||
                path().ends_with(".transitions"))
                inside->addLayout(makeEntryHeading(titles_.size()));
            inside->addWidget(row);
            frame->layout()->setContentsMargins(8, 6, 4, 6);
            entries_->addWidget(frame);
            frame->show();
        }
    }

    void add(const std::string& key) {
        const std::string added = childPath(path(), key);
        commitOnce(added, newEntry(form().document.project(), form().key, path()));
        find(added)->setFocus();
    }

    /// What is picked becomes a new key of a map, or a new entry of a list.
    QWidget* makePickingAdder() {
        auto* picker = new Picker;
        picker->setFixedWidth(150);
        picker->showOnly({"", "Add…"});
        picker->chooseOnlyFromList();
        picker->offerLazily([this] {
            std::vector<Choice> unused =
                choicesIn(assets(), (type().key ? type().key : type().element)->domain);
            std::erase_if(unused, [&](const Choice& choice) {
                return type().key && value().find(choice.key) != nullptr;
            });
            return unused;
        });
        connect(picker, &Picker::activated, this, [this, picker] {
            const std::string picked = picker->key();
            picker->choose("");
            if (picked.empty()) return;
            type().key
                ? add(picked)
                : commitOnce(childPath(path(), std::to_string(value().items().size())), picked);
        });
        return picker;
    }

    /// Its title, and buttons that move it, since the order of such entries counts.
    QLayout* makeEntryHeading(std::size_t entry) {
        QLabel* title = titles_.emplace_back(makeLabel({}, TextRole::Heading));
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* heading = makeRow(nullptr, 2);
        heading->addWidget(title, 1);
        for (const std::size_t to : {entry - 1, entry + 1}) {
            if (to >= shown_.size() || !form().editable) continue;
            const char* way = to < entry ? "up" : "down";
            QToolButton* move =
                makeIconButton(way, QString("Move it ") + way,
                               qt(way + (" " + childPath(path(), std::to_string(entry)))));
            heading->addWidget(move);
            connect(move, &QToolButton::clicked, this, [this, entry, to] {
                commitOnce(path(),
                           withEntryMoved(ownList(form().document.project(), form().key, path()),
                                          entry, to));
            });
        }
        return heading;
    }

    QWidget* makeAdder() {
        QWidget* adder = nullptr;
        if (hasNamedKeys() || (!type().key && type().element->kind == FieldKind::Reference)) {
            adder = makePickingAdder();
        } else if (!type().key) {
            QPushButton* button =
                makeButton(qt("Add " + entryNoun(type(), path())), "", ButtonRole::Link);
            connect(button, &QPushButton::clicked, this,
                    [this] { add(std::to_string(value().items().size())); });
            adder = button;
        } else {
            auto* line = new QLineEdit;
            line->setPlaceholderText("Type one, then Enter");
            connect(line, &QLineEdit::returnPressed, this, [this, line] {
                const std::string typed = line->text().trimmed().toStdString();
                const std::string key = idFault(typed) ? idFromName(typed) : typed;
                line->clear();
                if (!key.empty() && value().find(key) == nullptr) add(key);
            });
            adder = line;
        }
        if (type().key) adder->setFixedWidth(150);
        adder->setObjectName(qt("add " + path()));
        return adder;
    }

    QVBoxLayout* entries_;
    QLabel* none_;
    /// For each entry, if their order counts.
    std::vector<QLabel*> titles_;

    std::vector<Choice> shown_;
};

}  // namespace

ValueEditor* makeRecordEditor(FormState& form, const Type& type, const std::string& path,
                              const std::vector<std::string>& keys) {
    return new RecordEditor(form, type, path, keys);
}

ValueEditor* makeCollectionEditor(FormState& form, const Type& type, const std::string& path) {
    return new CollectionEditor(form, type, path);
}

}  // namespace foe
