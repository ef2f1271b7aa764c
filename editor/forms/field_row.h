#pragma once

#include "forms/value_editor.h"

class QLabel;
class QToolButton;

namespace foe {

/// An editor with what surrounds it in a form: a label, a unit, a button that resets the field or
/// removes the entry, and the problems at its path.
class FieldRow : public QWidget {
public:
    enum class Place : std::uint8_t { Field, ListEntry, MapEntry };

    struct Caption {
        /// Empty for an entry of a list.
        std::string label;
        std::string help;
        std::string unit;
    };

    FieldRow(FormState& form, const Type& type, const std::string& path, Place place,
             const Caption& caption);

    ValueEditor& editor() const { return *editor_; }
    void refresh();

private:
    FormState& form_;
    QString unitText_;
    QString zeroText_;
    Place place_;
    /// Its entries have no rows of their own, so it shows their problems.
    bool isLines_;
    bool isSection_;
    ValueEditor* editor_;
    QLabel* label_;
    QToolButton* clear_;
    QLabel* problem_;
    QLabel* unit_ = nullptr;
};

}  // namespace foe
