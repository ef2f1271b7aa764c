#include "document/document.h"

#include <algorithm>

#include "assets/path.h"
#include "document/busy.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {

/// The only kind of undo step: some assets' fields, before and after.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const QString& title, Project::Changes after, std::string path = {})
        : QUndoCommand(title),
          document_(document),
          after_(std::move(after)),
          path_(std::move(path)),
          gesture_(document.gesture_) {
        for (const auto& [key, body] : after_) {
            const Value* old = document.project().folder().body(key);
            before_[key] = old == nullptr ? std::nullopt : std::optional(*old);
        }
        setObsolete(before_ == after_);
    }

    void redo() override { apply(after_, text()); }
    void undo() override {
        document_.endGesture();
        apply(before_, "Undo: " + text());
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
    void apply(const Project::Changes& changes, const QString& what) {
        document_.lastEdit_ = what;
        document_.project_->apply(changes);
        // The selection follows, so that an undo is never invisible and nothing gone stays shown.
        std::optional<AssetKey> shown =
            changes.size() == 1 ? changes.begin()->first : document_.selection_;
        if (shown && !document_.project().folder().contains(*shown)) shown.reset();
        // A change of many assets, such as an import, can change what any picker of a form offers.
        if (changes.size() > 1) document_.select(std::nullopt);
        document_.select(shown);
        emit document_.edited();
    }

    Document& document_;
    Project::Changes before_;
    Project::Changes after_;
    std::string path_;
    int gesture_;
};

Document::~Document() {
    // The stack signals as it empties, and by then its listeners may be half destroyed.
    undoStack_.blockSignals(true);
}

void Document::open(Project project) {
    select(std::nullopt);
    project_ = std::move(project);
    undoStack_.clear();
    emit opened();
}

void Document::setField(const AssetKey& key, const std::string& path, Value value) {
    Value body = withValue(project(), key, path, std::move(value));
    const QString title = "Change " + qt(fieldAt(*infoOf(key.kind).type, path)->label + " of " +
                                         displayName(project().assets(), key));
    undoStack_.push(new Command(*this, title, {{key, std::move(body)}}, path));
}

void Document::change(const QString& title, Project::Changes changes) {
    project().requireReadable(changes);
    undoStack_.push(new Command(*this, title, std::move(changes)));
}

AssetKey Document::create(AssetKind kind, const std::string& name, const std::string& from) {
    AssetKey key{kind, freeId(project(), kind, name)};
    Value body = newAsset(project(), key, from);
    body.set("name", name);
    change("Create " + qt(name), {{key, std::move(body)}});
    return key;
}

bool Document::isEditable(const AssetKey& key) const {
    return project().folder().body(key) != nullptr && !isReadyMade(project().assets(), key);
}

void Document::save(QWidget* window) {
    // The panels go on reading the project meanwhile, so a copy does the saving.
    Project saving = *project_;
    runWhileBusy(window, "Saving…", [&] { saving.save(); });
    project_ = std::move(saving);
    endGesture();
    emit saved();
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
