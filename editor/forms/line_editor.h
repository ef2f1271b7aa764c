#pragma once

#include "forms/value_editor.h"

class QLineEdit;

namespace foe {

/// One line: text, a name or a formula.
class LineEditor : public ValueEditor {
public:
    LineEditor(FormState& state, const Type& described, const std::string& at);

    void refresh() override;

protected:
    QLineEdit* line() const { return line_; }

private:
    Value typed() const;

    QLineEdit* line_;
};

}  // namespace foe
