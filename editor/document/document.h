#pragma once

#include <optional>

#include <QObject>
#include <QUndoStack>

#include "project/project.h"

namespace foe {

/// The project that the studio has open, with its undo history, and what all panels share: the
/// selected asset and the intelligence that previews show. Every edit goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    Document() = default;
    ~Document() override;

    void open(Project project);
    bool isOpen() const { return project_.has_value(); }
    /// Only while one is open.
    const Project& project() const { return *project_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Sets one field, as `withValue` does. Until `endGesture`, further edits of the same field
    /// join the same undo step, and the step vanishes if they bring the value back.
    void setField(const AssetKey& key, const std::string& path, Value value);
    void endGesture() { ++gesture_; }

    /// Makes any changes as one undo step.
    void change(const QString& title, Project::Changes changes);

    /// Adds an asset with an id made from its name, and selects it. `from` is as for `newAsset`.
    AssetKey create(AssetKind kind, const std::string& name, const std::string& from = {});

    /// Whether the studio lets it be changed: it is there, can be read, and is no ready style.
    bool isEditable(const AssetKey& key) const;

    /// Shows its progress over `window`. Throws `Failure`, and then keeps the edits.
    void save(QWidget* window);

    /// What the latest edit, undo or redo was: "Change Damage of Raider".
    const QString& lastEdit() const { return lastEdit_; }

    const std::optional<AssetKey>& selection() const { return selection_; }
    void select(const std::optional<AssetKey>& key);

    double intelligence() const { return intelligence_; }
    void setIntelligence(double intelligence);

signals:
    void opened();
    /// After any edit, undo or redo.
    void edited();
    void saved();
    void selectionChanged();
    void intelligenceChanged();

private:
    class Command;

    std::optional<Project> project_;
    QUndoStack undoStack_;
    std::optional<AssetKey> selection_;
    double intelligence_ = 0.5;
    int gesture_ = 0;
    QString lastEdit_;
};

}  // namespace foe
