#include "forms/plain_editors.h"

#include <cmath>

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "assets/value_io.h"
#include "base/text.h"
#include "document/document.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"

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

/// One line: text, a name or a formula.
class LineEditor final : public ValueEditor {
public:
    LineEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at), line_(adopt(new QLineEdit)) {
        line_->setPlaceholderText(qt(described.whenEmpty));
        makeRow(this)->addWidget(line_);
        connect(line_, &QLineEdit::textEdited, this, [this] { commit(typed()); });
    }

    void refresh() override {
        if (typed() == value()) return;
        line_->setText(qt(value().isNumber() ? value().digits() : value().text()));
        line_->setCursorPosition(0);
    }

private:
    Value typed() const {
        const std::string text = line_->text().toStdString();
        return toValue(type(), &text);
    }

    QLineEdit* line_;
};

class ParagraphEditor final : public ValueEditor {
public:
    ParagraphEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at), box_(adopt(new QPlainTextEdit)) {
        box_->setTabChangesFocus(true);
        box_->document()->setDocumentMargin(1);
        box_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        box_->setFixedHeight(fontMetrics().lineSpacing() * 2 + 14);
        makeRow(this)->addWidget(box_);
        connect(box_, &QPlainTextEdit::textChanged, this,
                [this] { commit(box_->toPlainText().toStdString()); });
    }

    void refresh() override {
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

/// A choice or a reference.
class PickEditor final : public ValueEditor {
public:
    PickEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at), picker_(adopt(new Picker)) {
        makeRow(this)->addWidget(picker_);
        connect(picker_, &Picker::activated, this, [this] {
            if (picker_->key() != value().text()) commit(picker_->key());
        });
        if (described.kind != FieldKind::Reference) {
            choices_ = described.choices;
            return;
        }
        // A form is made anew when other assets change, and no asset is built on itself.
        choices_ = choicesIn(state.document.project().assets(), described.domain);
        if (at == "base" || at.starts_with("sequence.")) {
            std::erase_if(choices_,
                          [&](const Choice& choice) { return choice.key == state.key.id; });
        }
        if (described.optional) choices_.insert(choices_.begin(), {"", described.whenEmpty});
    }

    void refresh() override {
        const std::string& key = value().text();
        std::vector<Choice> offered = choices_;
        if (std::ranges::count(offered, key, &Choice::key) == 0) {
            offered.insert(offered.begin(), {key, key.empty() ? "Choose…" : key + " (missing)"});
        }
        picker_->offer(offered);
        picker_->choose(key);
    }

private:
    Picker* picker_;
    std::vector<Choice> choices_;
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
        case FieldKind::Reference: return new PickEditor(form, type, path);
        case FieldKind::Duration: return new DurationEditor(form, type, path);
        default: return new LineEditor(form, type, path);
    }
}

}  // namespace foe
