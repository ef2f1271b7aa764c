#include "forms/plain_editors.h"

#include <cmath>

#include <QBoxLayout>
#include <QCheckBox>
#include <QPlainTextEdit>

#include "assets/names.h"
#include "assets/path.h"
#include "assets/value_io.h"
#include "base/text.h"
#include "document/document.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {
namespace {

class FlagEditor final : public ValueEditor {
public:
    FlagEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at), box_(adopt(new QCheckBox)) {
        makeRow(this)->addWidget(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { commitOnce(path(), on); });
    }

    void refresh() override { box_->setChecked(value().flag()); }

private:
    QCheckBox* box_;
};

class NumberEditor final : public ValueEditor {
public:
    NumberEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at),
          box_(adopt(
              new NumberBox(described.min, described.max, described.kind == FieldKind::Integer))) {
        box_->allowAnyNumber();
        if (described.isShare) box_->setPercent(true);
        makeRow(this)->addWidget(box_);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(box_, &NumberBox::valueChanged, this, [this](double number) {
            if (number != value().number()) commit(number);
        });
    }

    void refresh() override { box_->display(value().number()); }

private:
    NumberBox* box_;
};

class ParagraphEditor final : public ValueEditor {
public:
    ParagraphEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at), box_(adopt(new QPlainTextEdit)) {
        box_->setTabChangesFocus(true);
        box_->document()->setDocumentMargin(1);
        box_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        makeRow(this)->addWidget(box_);
        connect(box_, &QPlainTextEdit::textChanged, this,
                [this] { commit(box_->toPlainText().toStdString()); });
    }

    void refresh() override {
        constexpr std::size_t kLongText = 240;
        box_->setFixedHeight(
            fontMetrics().lineSpacing() * (value().text().size() > kLongText ? 8 : 2) + 14);
        const QSignalBlocker blocker(box_);
        if (box_->toPlainText() != qt(value().text())) box_->setPlainText(qt(value().text()));
    }

private:
    QPlainTextEdit* box_;
};

/// A list of texts, a line each, in letters of one width: the rows of an arena.
class LinesEditor final : public ValueEditor {
public:
    LinesEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at), box_(adopt(new QPlainTextEdit)) {
        box_->setTabChangesFocus(true);
        box_->setLineWrapMode(QPlainTextEdit::NoWrap);
        box_->setProperty("role", "lines");
        makeRow(this)->addWidget(box_);
        connect(box_, &QPlainTextEdit::textChanged, this, [this] {
            if (typed() != value()) commit(typed());
        });
    }

    void refresh() override {
        constexpr std::size_t kMostShown = 16;
        const QSignalBlocker blocker(box_);
        QStringList lines;
        for (const Value& line : value().items()) lines << qt(line.text());
        if (typed() != value()) box_->setPlainText(lines.join('\n'));
        box_->ensurePolished();
        const auto shown =
            static_cast<int>(std::clamp<std::size_t>(value().items().size(), 1, kMostShown));
        box_->setFixedHeight((box_->fontMetrics().lineSpacing() + 1) * (shown + 1) + 10);
    }

private:
    Value typed() const {
        Value lines = Value::list();
        for (const QString& line : box_->toPlainText().split('\n', Qt::SkipEmptyParts))
            lines.items().emplace_back(line.toStdString());
        return lines;
    }

    QPlainTextEdit* box_;
};

/// A choice, a reference, or a part of the same asset.
class PickEditor final : public ValueEditor {
public:
    PickEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at), picker_(adopt(new Picker)) {
        makeRow(this)->addWidget(picker_);
        connect(picker_, &Picker::activated, this, [this] {
            if (picker_->key() != value().text()) commit(picker_->key());
        });
        picker_->offerLazily([this] { return choices(); });
    }

    void refresh() override {
        const std::string& key = value().text();
        if (type().kind == FieldKind::Choice) {
            const auto chosen = std::ranges::find(type().choices, key, &Choice::key);
            if (chosen != type().choices.end()) picker_->showOnly(*chosen);
        } else if (key.empty()) {
            picker_->showOnly({key, type().optional ? type().whenEmpty : "Choose…"});
        } else if (!type().parts.empty()) {
            const std::vector<Choice> all = parts();
            const auto chosen = std::ranges::find(all, key, &Choice::key);
            picker_->showOnly(chosen != all.end() ? *chosen : Choice{key, key + " (missing)"});
        } else {
            picker_->showOnly({key, isIn(assets(), type().domain, key)
                                        ? displayName(assets(), type().domain, key)
                                        : key + " (missing)"});
        }
    }

private:
    std::vector<Choice> parts() const {
        std::vector<Choice> all;
        for (const Value& part : form().effective[type().parts].items())
            all.push_back(
                {part["id"].text(), Part{part["id"].text(), part["name"].text()}.label()});
        return all;
    }

    std::vector<Choice> choices() const {
        if (type().kind == FieldKind::Choice)
            return splitPath(path()).back() == "mode" ? modesOffered(assets()) : type().choices;
        std::vector<Choice> all =
            type().parts.empty() ? choicesIn(assets(), type().domain) : parts();
        // No asset is built on itself.
        if (path() == "base" || path().starts_with("sequence."))
            std::erase_if(all, [&](const Choice& choice) { return choice.key == form().key.id; });
        if (type().optional) all.insert(all.begin(), {"", type().whenEmpty});
        return all;
    }

    Picker* picker_;
};

class DurationEditor final : public ValueEditor {
public:
    DurationEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at),
          amount_(adopt(new NumberBox(described.min, described.max, false))),
          unit_(adopt(new Picker)) {
        amount_->allowAnyNumber();
        amount_->setSingleStep(1);
        unit_->offer({{"turns", "turns"}, {"seconds", "seconds"}});
        unit_->setFixedWidth(96);
        QHBoxLayout* row = makeRow(this);
        row->addWidget(amount_);
        row->addWidget(unit_);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(amount_, &NumberBox::valueChanged, this, [this] { commitShown(); });
        connect(unit_, &Picker::activated, this, [this] { commitShown(); });
    }

    void refresh() override {
        const auto duration = fromValue<Duration>(type(), value());
        amount_->display(duration.amount);
        unit_->choose(duration.inSeconds ? "seconds" : "turns");
    }

private:
    void commitShown() {
        const bool inSeconds = unit_->key() == "seconds";
        const Duration duration{inSeconds ? amount_->value() : std::round(amount_->value()),
                                inSeconds};
        if (toValue(type(), &duration) != value()) commit(toValue(type(), &duration));
    }

    NumberBox* amount_;
    Picker* unit_;
};

}  // namespace

ValueEditor* makePlainEditor(FormState& form, const Type& type, const std::string& path) {
    switch (type.kind) {
        case FieldKind::Flag: return new FlagEditor(form, type, path);
        case FieldKind::Integer:
        case FieldKind::Number: return new NumberEditor(form, type, path);
        case FieldKind::Paragraph: return new ParagraphEditor(form, type, path);
        case FieldKind::List: return new LinesEditor(form, type, path);
        case FieldKind::Choice:
        case FieldKind::Name:
        case FieldKind::Reference: return new PickEditor(form, type, path);
        default: return new DurationEditor(form, type, path);
    }
}

}  // namespace foe
