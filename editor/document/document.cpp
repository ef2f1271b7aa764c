#include "document/document.h"

#include <algorithm>

#include <QKeyEvent>

#include "assets/path.h"
#include "document/busy.h"
#include "io/failure.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "project/renaming.h"
#include "project/thin_changes.h"

namespace foe {

/// An undo step: some assets' fields, before and after.
class Document::Command final : public QUndoCommand {
public:
    /// `path` is that of the one field that it edits, if it does. `shows` selects a lone asset.
    Command(Document& document, const QString& title, Project::Changes after, std::string path = {},
            bool shows = true)
        : QUndoCommand(title),
          document_(document),
          after_(std::move(after)),
          path_(std::move(path)),
          gesture_(document.gesture_),
          shows_(shows) {
        const ProjectFolder& folder = document.project().folder();
        for (auto& [key, body] : after_) {
            const bool thins = path_.empty() && body && folder.body(key) != nullptr;
            before_[key] = thins ? thinned(*folder.body(key), *body) : folder.copyOf(key);
        }
        setObsolete(before_ == after_);
    }

    void redo() override {
        for (const auto& [key, body] : after_) document_.inHistory_.insert(key);
        if (!std::exchange(isNew_, false) || path_.empty()) document_.endGesture();
        apply(after_, text());
    }
    void undo() override {
        document_.endGesture();
        apply(before_, "Undo: " + text());
        if (!shows_)
            emit document_.noticed("Undid \"" + text() +
                                   "\". Saving now writes the earlier state.");
    }
    int id() const override { return path_.empty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Command*>(command);
        if (next.gesture_ != gesture_ || next.path_ != path_ ||
            next.after_.begin()->first != after_.begin()->first) {
            return false;
        }
        after_ = next.after_;
        setObsolete(before_ == after_);
        return true;
    }

private:
    /// The selection follows, so that an undo is never invisible and nothing gone stays shown.
    std::optional<AssetKey> shownAfter(const Project::Changes& changes) const {
        const ProjectFolder& folder = document_.project().folder();
        std::optional<AssetKey> shown =
            changes.size() == 1 && shows_ ? changes.begin()->first : document_.selection_;
        if (!shown || folder.contains(*shown)) return shown;
        const auto renamed = std::ranges::find_if(changes, [&](const auto& change) {
            const AssetKey& key = change.first;
            return key.kind == shown->kind && change.second &&
                   before_.at(key).has_value() != after_.at(key).has_value();
        });
        return renamed != changes.end() ? std::optional(renamed->first) : std::nullopt;
    }

    void apply(const Project::Changes& changes, const QString& what) {
        document_.lastEdit_ = what;
        document_.project_->restore(changes);
        if (path_.empty() || path_ == "name" || changes.contains(settingsKey()))
            ++document_.namesRevision_;
        document_.select(shownAfter(changes));
        emit document_.edited();
    }

    Document& document_;
    Project::Changes before_;
    Project::Changes after_;
    std::string path_;
    int gesture_;
    bool shows_;
    bool isNew_ = true;
};

/// The undo step that answers a git conflict. What came before it depends on what the file is by
/// then, since no asset at all must never be saved in the place of one.
class Document::Resolution final : public QUndoCommand {
public:
    Resolution(Document& document, AssetKey key, Value body, Value mine)
        : QUndoCommand("Resolve " + qt(fileOf(key))),
          document_(document),
          key_(std::move(key)),
          unsaved_(document.project().folder().copyOf(key_)),
          body_(std::move(body)),
          mine_(std::move(mine)) {}

    void redo() override {
        document_.project_->settle(key_, true);
        Command(document_, text(), {{key_, body_}}).redo();
    }
    void undo() override {
        const bool hasConflict = document_.project_->settle(key_, false);
        Command(document_, "Undo: " + text(), {{key_, hasConflict ? unsaved_ : mine_}}).redo();
    }

private:
    Document& document_;
    AssetKey key_;
    std::optional<Value> unsaved_;
    Value body_;
    Value mine_;
};

Document::~Document() {
    // The stack signals as it empties, and by then its listeners may be half destroyed.
    undoStack_.blockSignals(true);
}

void Document::open(Project project) {
    select(std::nullopt);
    project_ = std::move(project);
    undoStack_.clear();
    inHistory_.clear();
    ++namesRevision_;
    emit opened();
}

void Document::setField(const AssetKey& key, const std::string& path, Value value) {
    try {
        setFields(key, path, withValue(project(), key, path, std::move(value)));
    } catch (const Failure& failure) {
        // A file written by hand can hold a key, such as one with a dot, that no path leads to.
        emit noticed("It cannot be changed here. " + qt(describe(failure.problems())));
    }
}

void Document::setFields(const AssetKey& key, const std::string& path, Value body) {
    const QString title = "Change " + qt(fieldAt(*infoOf(key.kind).type, path)->label + " of " +
                                         displayName(project().assets(), key));
    // The stack would merge a step that changes nothing, without applying it.
    if (body != project().folder().copyOf(key))
        undoStack_.push(new Command(*this, title, {{key, std::move(body)}}, path));
}

void Document::setOnce(const AssetKey& key, const std::string& path, Value value) {
    endGesture();
    setField(key, path, std::move(value));
    endGesture();
}

void Document::watchInput(QWidget* input) {
    input->installEventFilter(this);
}

bool Document::eventFilter(QObject* watched, QEvent* event) {
    // Typing goes on when a list of completions closes.
    if (event->type() == QEvent::FocusIn &&
        (static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason ||
         !watched->inherits("QLineEdit")))
        endGesture();
    if (event->type() != QEvent::ShortcutOverride) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

void Document::change(const QString& title, Project::Changes changes) {
    project().requireReadable(changes);
    undoStack_.push(new Command(*this, title, std::move(changes)));
}

void Document::bringIn(const QString& title, Project::Changes changes) {
    undoStack_.push(new Command(*this, title, std::move(changes), {}, false));
}

void Document::resolve(const AssetKey& key, Value body, Value mine) {
    undoStack_.push(new Resolution(*this, key, std::move(body), std::move(mine)));
}

AssetKey Document::create(AssetKind kind, const std::string& name, const std::string& from) {
    AssetKey key{kind, freeId(project(), kind, name)};
    Value body = newAsset(project(), key, from);
    body.set("name", name);
    change("Create " + qt(name), {{key, std::move(body)}});
    return key;
}

void Document::rename(const AssetKey& key, const std::string& name, const std::string& id) {
    const std::string old = displayName(project().assets(), key);
    Project::Changes changes = renamed(project(), key, id);
    std::optional<Value>& body =
        changes.try_emplace({key.kind, id}, project().folder().copyOf(key)).first->second;
    if (name != old || id != key.id) body->set("name", name);
    change("Rename " + qt(old), std::move(changes));
}

std::vector<OutsideChange> Document::reload(std::span<const AssetKey> keys) {
    std::vector<OutsideChange> clashes;
    Project::Changes undoable;
    Project::Changes others;
    const std::vector<OutsideChange> changes = project_->reread(keys);
    for (const OutsideChange& change : changes) {
        if (!change.clashes)
            (inHistory_.contains(change.key) ? undoable : others)[change.key] = change.theirs;
        // There is nothing to load from a broken file, and so nothing to ask.
        if (change.clashes && !change.isBroken) clashes.push_back(change);
    }
    if (changes.empty()) return {};
    const auto named = [](const Project::Changes& files) {
        return files.size() == 1 ? qt(fileOf(files.begin()->first))
                                 : QString("%1 files").arg(files.size());
    };
    project_->restore(others);
    if (selection_ && !project().folder().contains(*selection_)) select(std::nullopt);
    if (!undoable.empty()) bringIn("Reload " + named(undoable), undoable);
    others.merge(undoable);
    ++namesRevision_;
    emit edited();
    if (!others.empty()) emit noticed("Reloaded " + named(others) + ", changed outside Foecraft.");
    return clashes;
}

bool Document::isEditable(const AssetKey& key) const {
    return project().folder().body(key) != nullptr && !isReadyMade(project().assets(), key);
}

void Document::save(QWidget* window) {
    // The panels go on reading the project meanwhile, so a copy does the saving.
    std::optional<Project> saving;
    Problems refusal;
    runWhileBusy(window, "Saving…", [&] {
        try {
            saving.emplace(*project_).save();
        } catch (const Failure& failure) {
            refusal = failure.problems();
        }
    });
    project_ = std::move(saving);
    endGesture();
    emit saved();
    if (!refusal.empty()) throw Failure(std::move(refusal));
}

void Document::allowExtensions() {
    project_->allowExtensions();
    lastEdit_ = "Run the extensions";
    emit edited();
}

void Document::select(const std::optional<AssetKey>& key) {
    if (key == selection_) return;
    selection_ = key;
    emit selectionChanged();
}

void Document::setIntelligence(double intelligence) {
    intelligence = std::clamp(intelligence, 0.0, 1.0);
    if (intelligence == intelligence_) return;
    intelligence_ = intelligence;
    emit intelligenceChanged();
}

}  // namespace foe
