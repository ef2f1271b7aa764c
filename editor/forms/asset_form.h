#pragma once

#include "forms/value_editor.h"

namespace foe {

/// Some of an asset's fields.
struct FormPart {
    /// Of a record; empty for the asset itself.
    std::string path;
    /// The record's fields to show; all of them if empty.
    std::vector<std::string> keys;
    /// Whether its labels give up room, as they do within lists.
    bool isNarrow = false;
};

/// The form of one asset, generated from its field table. It shows the document and forwards edits.
class AssetForm : public QWidget {
    Q_OBJECT

public:
    AssetForm(Document& document, const AssetKey& key, const FormPart& part = {});

    /// Moves the focus to a field, or to the nearest thing that holds it, and returns its editor.
    QWidget* focusField(const std::string& path);

signals:
    void fieldFocused(const std::string& path);
    /// The part that it shows is no longer there.
    void outlived();

private:
    void refresh();

    FormState state_;
    ValueEditor* root_;
};

}  // namespace foe
