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
    /// The same with all of the asset's new fields, of which `path` leads to those that differ.
    void setFields(const AssetKey& key, const std::string& path, Value body);
    /// Sets one field as an undo step of its own.
    void setOnce(const AssetKey& key, const std::string& path, Value value);
    void endGesture() { ++gesture_; }
    /// Edits that see the same number here belong to one undo step.
    int gesture() const { return gesture_; }
    /// Makes an input end a gesture when it gains the focus, and leave Undo and Redo to the
    /// document.
    void watchInput(QWidget* input);

    /// Makes any changes as one undo step. Throws `Failure` if one is to a broken file.
    void change(const QString& title, Project::Changes changes);
    /// The same for changes that come from elsewhere: the selection stays, and nothing is refused.
    void bringIn(const QString& title, Project::Changes changes);

    /// Answers the git conflict in an asset's file with these fields, which a save then writes over
    /// it. Undo goes back to the conflict while the file has it, and after that to `mine`.
    void resolve(const AssetKey& key, Value body, Value mine);

    /// Adds an asset with an id made from its name, and selects it. `from` is as for `newAsset`.
    AssetKey create(AssetKind kind, const std::string& name, const std::string& from = {});
    /// Gives an asset a name and an id, as `renamed` does.
    void rename(const AssetKey& key, const std::string& name, const std::string& id);

    /// Takes in files that something else has changed. That is an undo step only for assets in the
    /// undo history, so that undoing one's own work leaves other people's alone. It returns the
    /// changes that clash with unsaved edits, which stay as they are.
    std::vector<OutsideChange> reload(std::span<const AssetKey> keys);

    /// Whether the studio lets it be changed: it is there, can be read, and is no ready style.
    bool isEditable(const AssetKey& key) const;

    /// Shows its progress over `window`. Throws `Failure`, and then keeps what was not saved.
    void save(QWidget* window);

    /// Runs the project's own extensions from now on. Only the user's consent may lead here.
    void allowExtensions();

    /// What the latest edit, undo or redo was: "Change Damage of Raider".
    const QString& lastEdit() const { return lastEdit_; }
    /// Goes up whenever an asset may have come, gone or changed its name.
    int namesRevision() const { return namesRevision_; }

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
    /// Something happened without being asked for, which the user should hear of in passing.
    void noticed(const QString& what);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Command;
    class Resolution;

    std::optional<Project> project_;
    QUndoStack undoStack_;
    /// Every asset that a step of the history is about.
    std::set<AssetKey> inHistory_;
    std::optional<AssetKey> selection_;
    double intelligence_ = 0.5;
    int gesture_ = 0;
    int namesRevision_ = 0;
    QString lastEdit_;
};

}  // namespace foe
