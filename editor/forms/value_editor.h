#pragma once

#include <functional>

#include <QWidget>

#include "assets/assets.h"
#include "base/problem.h"
#include "base/value.h"

namespace foe {

class Document;

/// What all the editors of one asset's form share.
struct FormState {
    Document& document;
    AssetKey key;
    bool editable = false;
    /// The asset as it takes effect, as its file holds it, and as it would be if that held nothing.
    Value effective;
    Value stored;
    Value inherited;
    Problems problems;
    /// Told the path of the field that gains the focus.
    std::function<void(const std::string&)> focused;
    /// The lists around the part that it shows, which take none of its room.
    int listsOutside = 0;
};

/// Edits the value at one path. Its object name is that path.
class ValueEditor : public QWidget {
public:
    ValueEditor(FormState& form, const Type& type, std::string path);

    /// Shows what the form's state now holds.
    virtual void refresh() = 0;
    /// The editor at a path, or else the innermost one on the way to it.
    virtual ValueEditor* find(const std::string& /*path*/) { return this; }

    const std::string& path() const { return path_; }

protected:
    FormState& form() const { return form_; }
    const Type& type() const { return type_; }
    const Assets& assets() const;
    /// The value that takes effect; null if the path no longer leads anywhere.
    const Value& value() const;

    /// Edits this editor's value as part of a gesture, such as typing.
    void commit(Value edited) const;
    /// Edits any path as an undo step of its own.
    void commitOnce(const std::string& at, Value edited) const;

    /// Makes an input part of this editor: it follows the form's read-only state, ends a gesture
    /// when it gains the focus, and leaves Undo and Redo to the document.
    template <class Input>
    Input* adopt(Input* input) {
        watch(input);
        return input;
    }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool canCommit() const;
    void watch(QWidget* input);

    FormState& form_;
    const Type& type_;
    std::string path_;
};

/// How many lists a path passes through.
int listsAround(const std::string& path);

/// The editor for any type. It has not been refreshed yet.
ValueEditor* makeEditor(FormState& form, const Type& type, const std::string& path);

}  // namespace foe
