#include "forms/scalar_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include "assets/path.h"
#include "assets/value_io.h"
#include "document/document.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/sparkline.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "project/scalar_edits.h"
#include "project/sentences.h"

namespace foe {
namespace {

class Sparkline final : public QWidget {
public:
    Sparkline(const Scalar& scalar, const Document& document, std::string term)
        : scalar_(scalar), document_(document), term_(std::move(term)) {
        setFixedSize(44, 22);
        connect(&document, &Document::intelligenceChanged, this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintSparkline(painter, QRectF(rect()).adjusted(3, 4, -3, -4), scalar_, termColour(term_),
                       document_.intelligence());
    }

private:
    const Scalar& scalar_;
    const Document& document_;
    std::string term_;
};

class ScalarEditor final : public ValueEditor {
public:
    ScalarEditor(FormState& state, const Type& described, const std::string& at)
        : ValueEditor(state, described, at),
          sparkline_(new Sparkline(scalar_, state.document, splitPath(at).back())),
          shape_(new Picker("shape")),
          numbers_(makeRow(nullptr, 6)),
          keys_(makeColumn(nullptr, 3)) {
        adopt(shape_)->offer(
            {{"0", "Constant"}, {"1", "Range"}, {"2", "Steps"}, {"3", "Lines"}, {"4", "Smooth"}});
        shape_->setFixedWidth(98);
        shape_->setToolTip(
            tipOf("A constant, a range from intelligence 0 to 1, or a curve through keys."));
        QHBoxLayout* row = makeRow(nullptr, 6);
        row->addWidget(sparkline_);
        row->addWidget(shape_);
        row->addLayout(numbers_);
        row->addStretch();
        QVBoxLayout* column = makeColumn(this, 3);
        column->addLayout(row);
        column->addLayout(keys_);
        connect(shape_, &Picker::activated, this, [this](int index) {
            const auto shape = static_cast<Scalar::Shape>(index);
            if (shape != scalar_.shape) commitOnce(path(), toValue(reshaped(scalar_, shape)));
        });
    }

    void refresh() override {
        const auto now = fromValue<Scalar>(type(), value());
        const bool rebuild =
            values_.size() != now.keys.size() || now.isCurve() != scalar_.isCurve();
        scalar_ = now;
        if (rebuild) build();
        shape_->setCurrentIndex(static_cast<int>(now.shape));
        const bool isShare = isAShare();
        for (std::size_t i = 0; i < values_.size(); ++i) {
            values_[i]->setPercent(isShare);
            values_[i]->display(now.keys[i].value);
        }
        for (std::size_t i = 0; i < places_.size(); ++i)
            places_[i]->display(now.keys[i].intelligence);
        sparkline_->update();
    }

private:
    /// A condition's value is a share or an amount, as its other fields say.
    bool isAShare() const {
        if (!path().ends_with(".value")) return false;
        const std::string owner = path().substr(0, path().rfind('.'));
        const Type& record = **typeAt(*infoOf(form().key.kind).type, owner);
        const Value* condition = valueAt(form().effective, owner);
        return record.field("measure") != nullptr && condition != nullptr &&
               comparesAShare(fromValue<Condition>(record, *condition));
    }

    NumberBox* addValueBox(std::size_t key) {
        auto* box = adopt(new NumberBox(type().min, type().max, false));
        box->setObjectName(QString("value%1").arg(key));
        box->allowAnyNumber();
        box->setFixedWidth(62);
        connect(box, &NumberBox::valueChanged, this, [this, key](double number) {
            if (key >= scalar_.keys.size() || scalar_.keys[key].value == number) return;
            Scalar edited = scalar_;
            edited.keys[key].value = number;
            commit(toValue(edited));
        });
        return values_.emplace_back(box);
    }

    /// A key that passes its neighbours changes rows. The focus, which by now may have gone on to
    /// any box of this curve, has to stay with its key, or the next number would land on another.
    void moveKey(std::size_t key, double intelligence) {
        std::vector<Scalar::Key> before = scalar_.keys;
        before[key].intelligence = intelligence;
        commit(toValue(withKeyMoved(scalar_, key, intelligence)));
        QTimer::singleShot(0, this, [this, before] {
            if (before.size() != places_.size()) return;
            for (std::size_t i = 0; i < before.size(); ++i) {
                if (!places_[i]->hasFocus() && !values_[i]->hasFocus()) continue;
                const auto row = static_cast<std::size_t>(
                    std::ranges::find(scalar_.keys, before[i]) - scalar_.keys.begin());
                if (row < before.size() && row != i) {
                    (places_[i]->hasFocus() ? places_ : values_)[row]->setFocus(Qt::TabFocusReason);
                }
                return;
            }
        });
    }

    void addKeyRow(std::size_t key) {
        auto* place = places_.emplace_back(adopt(new NumberBox(0, 1, false)));
        place->setObjectName(QString("intelligence%1").arg(key));
        place->setFixedWidth(62);
        // Half-typed, 0.75 is 0, which would send the key past its neighbours under the cursor.
        place->setKeyboardTracking(false);
        connect(place, &NumberBox::valueChanged, this, [this, key](double number) {
            if (key >= scalar_.keys.size() || scalar_.keys[key].intelligence == number) return;
            moveKey(key, number);
        });
        QToolButton* remove =
            makeIconButton("remove", "Remove this key", QString("removeKey%1").arg(key));
        connect(remove, &QToolButton::clicked, this, [this, key] {
            Scalar edited = scalar_;
            edited.keys.erase(edited.keys.begin() + static_cast<std::ptrdiff_t>(key));
            commitOnce(path(), toValue(edited));
        });

        QHBoxLayout* row = makeRow(nullptr, 6);
        keys_->addLayout(row);
        row->addSpacing(sparkline_->width() + 10);
        row->addWidget(makeLabel("at", TextRole::Muted));
        row->addWidget(place);
        row->addWidget(makeLabel("is", TextRole::Muted));
        row->addWidget(addValueBox(key));
        row->addWidget(remove);
        row->addStretch();
        remove->setVisible(form().editable && scalar_.keys.size() > 1);
    }

    void build() {
        clearLayout(numbers_);
        clearLayout(keys_);
        values_.clear();
        places_.clear();
        for (std::size_t key = 0; key < scalar_.keys.size(); ++key) {
            if (scalar_.isCurve()) {
                addKeyRow(key);
                continue;
            }
            if (key > 0) numbers_->addWidget(makeLabel("to", TextRole::Muted));
            numbers_->addWidget(addValueBox(key));
        }
        if (scalar_.isCurve() && form().editable) {
            QPushButton* add = makeButton("Add a key", "addKey", ButtonRole::Link);
            connect(add, &QPushButton::clicked, this,
                    [this] { commitOnce(path(), toValue(withKeyAdded(scalar_))); });
            numbers_->addWidget(add);
        }
        setFocusProxy(values_.front());
        QWidget* previous = shape_;
        for (std::size_t key = 0; key < values_.size(); ++key) {
            if (key < places_.size())
                setTabOrder(std::exchange(previous, places_[key]), places_[key]);
            setTabOrder(std::exchange(previous, values_[key]), values_[key]);
        }
    }

    Scalar scalar_;
    Sparkline* sparkline_;
    Picker* shape_;
    QHBoxLayout* numbers_;
    QVBoxLayout* keys_;
    std::vector<NumberBox*> values_;
    std::vector<NumberBox*> places_;
};

}  // namespace

ValueEditor* makeScalarEditor(FormState& form, const Type& type, const std::string& path) {
    return new ScalarEditor(form, type, path);
}

}  // namespace foe
