#pragma once

#include <QObject>

#include "document/job.h"
#include "project/importing.h"
#include "sheets/sheet_options.h"

namespace foe {

class Document;

/// Imports a file in the background as one undo step, and then shows what was skipped.
class ImportAction : public QObject {
    Q_OBJECT

public:
    ImportAction(Document& document, const Plugins& plugins, QWidget* window);

    void askForFile();
    /// For a sheet, a map or a level, it first asks how.
    void importFile(const QString& file, const ImportOptions& options = {});
    /// Rows from the clipboard, with their header.
    void importPasted(const QString& text, AssetKind kind);

signals:
    void arenaImported();
    void sheetImported(AssetKind kind);

private:
    void askAboutSheet(const QString& file, std::optional<std::string> pasted,
                       sheets::SheetOptions options);
    void finish(const ImportPlan& plan, const QString& file);

    Document& document_;
    const Plugins& plugins_;
    QWidget* window_;
    Job job_;
};

}  // namespace foe
