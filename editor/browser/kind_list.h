#pragma once

#include <QListWidget>

#include "assets/assets.h"

namespace foe {

class Document;

/// The assets of one kind by name. Its choice is the document's selection.
class KindList : public QListWidget {
public:
    KindList(Document& document, AssetKind kind);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& document_;
    AssetKind kind_;
    std::vector<Choice> shown_;
};

}  // namespace foe
