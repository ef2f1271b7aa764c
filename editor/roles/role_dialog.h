#pragma once

#include <string>

#include <QDialog>

class QListWidget;
class QVBoxLayout;

namespace foe {

class AssetActions;
class Document;

/// The project's combat roles in a list, beside the form of the chosen one.
class RoleDialog : public QDialog {
public:
    /// `first` is the role to start with, or empty.
    RoleDialog(Document& document, AssetActions& actions, const std::string& first,
               QWidget* parent);

private:
    void refresh();

    Document& document_;
    QListWidget* list_;
    QVBoxLayout* form_;
};

}  // namespace foe
