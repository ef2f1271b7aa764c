#include "assets/sheet_record.h"

#include "assets/table.h"

namespace foe {

using namespace table;

Typed<SheetRecord> sheetRecordTable() {
    const Typed<SheetColumn> column =
        Record<SheetColumn>()
            .row(&SheetColumn::header, "header", "Header", text(), "As the sheet has it.")
            .row(&SheetColumn::field, "field", "Field", text(),
                 "What it was mapped to, or skip. Empty goes by the header.");

    return Record<SheetRecord>()
        .row(&SheetRecord::file, "file", "File", text(), "Its name at the last import.")
        .row(&SheetRecord::tab, "tab", "Tab", text(), "Of a workbook.")
        .row(&SheetRecord::kind, "kind", "Holds", text(), "The kind of asset, such as units.")
        .row(&SheetRecord::encoding, "encoding", "Encoding", text(),
             "Of a text file that is not Unicode. Empty is Windows-1252.")
        .row(&SheetRecord::decimal, "decimal", "Decimal mark", text(),
             "point or comma. Empty goes by the sheet's numbers.")
        .row(&SheetRecord::columns, "columns", "Columns", listOf(column), "The column mapping.")
        .row(&SheetRecord::fields, "fields", "Fields", listOf(text()),
             "The paths that the last import held.")
        .hidden()
        .row(&SheetRecord::rows, "rows", "Rows", mapOf(name(), text()),
             "For each id, a hash of what it gave for each of those.")
        .hidden();
}

}  // namespace foe
