#pragma once

#include "forms/value_editor.h"

namespace foe {

/// The form of one asset, generated from its field table. It shows the document and forwards edits.
class AssetForm : public QWidget {
    Q_OBJECT

public:
    AssetForm(Document& document, const AssetKey& key);

    /// Moves the focus to a field, or to the nearest thing that holds it, and returns its editor.
    QWidget* focusField(const std::string& path);

signals:
    void fieldFocused(const std::string& path);

private:
    void refresh();

    FormState state_;
    ValueEditor* root_;
};

}  // namespace foe
