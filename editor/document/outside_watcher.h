#pragma once

#include <QTimer>

#include "document/job.h"
#include "project/folder_watch.h"
#include "project/project_folder.h"

namespace foe {

class Document;

/// Keeps a document in step with its folder. A file that something else changes is reloaded, unless
/// its asset has unsaved edits; then the user chooses.
class OutsideWatcher : public QObject {
public:
    OutsideWatcher(Document& document, QWidget* window);

private:
    void restart();
    void look();
    void takeIn(const FileHashes& files);
    void ask(const std::vector<OutsideChange>& clashes);

    Document& document_;
    QWidget* window_;
    std::shared_ptr<FolderWatch> watch_;
    /// Files that wait for a dialog or a drag to end.
    std::set<AssetKey> waiting_;
    QTimer timer_;
    Job job_;
};

}  // namespace foe
