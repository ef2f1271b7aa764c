#include "sheets/workbook.h"

#include <charconv>

#include <fmt/format.h>
#include <pugixml.hpp>
#include <zip.h>

#include "base/text.h"
#include "io/failure.h"
#include "io/unicode.h"

namespace foe::sheets {
namespace {

[[noreturn]] void refuseWorkbook(const std::string& cause) {
    throw Failure("The workbook is damaged: " + cause + ". Save it again, or as CSV.");
}

/// The parts of a workbook.
class Archive {
public:
    explicit Archive(std::string_view bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (zip_) return;
        zip_source_free(source);
        refuseWorkbook("it is cut short");
    }

    /// Empty if there is no such part.
    pugi::xml_document part(const std::string& name) {
        pugi::xml_document document;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
        if (!file) return document;
        std::string bytes;
        std::array<char, 16384> piece{};
        for (zip_int64_t read = 0;
             (read = zip_fread(file.get(), piece.data(), piece.size())) != 0;) {
            if (read < 0) refuseWorkbook(name + " cannot be unpacked");
            unpacked_.spend(0, static_cast<std::size_t>(read));
            bytes.append(piece.data(), static_cast<std::size_t>(read));
        }
        if (!document.load_buffer(bytes.data(), bytes.size(),
                                  pugi::parse_default | pugi::parse_ws_pcdata_single))
            refuseWorkbook(name + " is not XML");
        return document;
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    CellBudget unpacked_;
};

/// Some programs give every name a prefix.
std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

pugi::xml_node childCalled(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return localName(node.name()) == name; });
}

/// Excel writes a control character as `_x000D_`.
std::string unescaped(std::string text) {
    constexpr std::size_t kLength = 7;
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        int point = 0;
        const bool isEscape =
            text.size() - at >= kLength && text[at] == '_' && text[at + 1] == 'x' &&
            text[at + 6] == '_' &&
            std::from_chars(&text[at + 2], &text[at + 6], point, 16).ptr == &text[at + 6] &&
            point > 0 && point < 0x80;
        const char character = isEscape ? static_cast<char>(point) : text[at];
        if (character != '\r') plain += character;
        at += isEscape ? kLength : 1;
    }
    return plain;
}

/// Its runs of formatting joined, without the readings that Japanese text carries.
std::string richText(pugi::xml_node item) {
    std::string text = childCalled(item, "t").text().get();
    for (const pugi::xml_node run : item.children()) {
        if (localName(run.name()) == "r") text += childCalled(run, "t").text().get();
    }
    return unescaped(std::move(text));
}

bool isDateFormat(std::string_view code) {
    char closing = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (closing != 0) {
            closing = code[i] == closing ? '\0' : closing;
        } else if (code[i] == '"' || code[i] == '[') {
            closing = code[i] == '"' ? '"' : ']';
        } else if (code[i] == '\\' || code[i] == '_' || code[i] == '*') {
            ++i;
        } else if (std::string_view("dyhDYH").find(code[i]) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

/// For each style of cell, whether it shows a number as a date or a time.
std::vector<bool> dateStylesOf(pugi::xml_node styles) {
    std::map<int, bool> own;
    for (const pugi::xml_node format : childCalled(styles, "numFmts").children())
        own[format.attribute("numFmtId").as_int()] =
            isDateFormat(format.attribute("formatCode").value());
    std::vector<bool> dates;
    for (const pugi::xml_node style : childCalled(styles, "cellXfs").children()) {
        const int id = style.attribute("numFmtId").as_int();
        dates.push_back(own.contains(id) ? own[id]
                                         : (id >= 14 && id <= 22) || (id >= 45 && id <= 47));
    }
    return dates;
}

class SheetReader {
public:
    explicit SheetReader(Archive& archive)
        : dateStyles_(dateStylesOf(archive.part("xl/styles.xml").document_element())) {
        const pugi::xml_document strings = archive.part("xl/sharedStrings.xml");
        for (const pugi::xml_node item : strings.document_element().children()) {
            budget_.spend(1, 0);
            strings_.push_back(richText(item));
        }
    }

    std::vector<GridRow> rowsOf(pugi::xml_node sheet) {
        constexpr int kMostRows = 1'048'576;
        std::vector<GridRow> rows;
        int number = 0;
        for (const pugi::xml_node line : childCalled(sheet, "sheetData").children()) {
            number = std::clamp(line.attribute("r").as_int(number + 1), 1, kMostRows);
            GridRow row{number};
            std::size_t next = 0;
            for (const pugi::xml_node node : line.children()) {
                const std::size_t column = columnOf(node.attribute("r").value()).value_or(next);
                next = column + 1;
                Cell cell = cellOf(node);
                if (cell.text.empty()) continue;
                budget_.spend(next - std::min(next, row.cells.size()), cell.text.size());
                row.cells.resize(std::max(next, row.cells.size()));
                row.cells[column] = std::move(cell);
            }
            if (!row.cells.empty()) rows.push_back(std::move(row));
        }
        std::ranges::stable_sort(rows, {}, &GridRow::number);
        for (const pugi::xml_node merge : childCalled(sheet, "mergeCells").children())
            fillDown(rows, merge.attribute("ref").value());
        return rows;
    }

private:
    /// A cell that is merged down a column, as in "B2:B5", holds for each of those rows.
    void fillDown(std::vector<GridRow>& rows, std::string_view range) {
        const std::string_view last = range.substr(range.find(':') + 1);
        const auto numberOf = [](std::string_view address) {
            return parseNumber(
                       address.substr(std::min(address.find_first_of("123456789"), address.size())))
                .value_or(0);
        };
        const std::string_view first = range.substr(0, range.find(':'));
        const std::optional<std::size_t> column = columnOf(first);
        auto row = std::ranges::lower_bound(rows, numberOf(first), std::less<>(), &GridRow::number);
        if (!column || column != columnOf(last) || row == rows.end() ||
            row->number != numberOf(first))
            return;
        const Cell cell = row->at(*column);
        for (++row; !cell.text.empty() && row != rows.end() && row->number <= numberOf(last);
             ++row) {
            budget_.spend(*column + 1, cell.text.size());
            row->cells.resize(std::max(*column + 1, row->cells.size()));
            row->cells[*column] = cell;
        }
    }

    static std::optional<std::size_t> columnOf(std::string_view address) {
        std::size_t column = 0;
        for (const char letter : address.substr(0, 3)) {
            if (letter >= 'A' && letter <= 'Z') column = column * 26 + (letter - 'A') + 1;
        }
        return column > 0 ? std::optional(column - 1) : std::nullopt;
    }

    Cell cellOf(pugi::xml_node node) const {
        const std::string_view type = node.attribute("t").as_string("n");
        const pugi::xml_text value = childCalled(node, "v").text();
        std::string text = value.get();
        if (text.empty() && type != "str" && !childCalled(node, "f").empty())
            return {"(a formula)", Cell::Kind::Uncomputed};
        if (const std::optional<double> number = type == "n" ? parseNumber(text) : std::nullopt) {
            const std::size_t style = node.attribute("s").as_uint();
            const bool isDate = style < dateStyles_.size() && dateStyles_[style];
            // A spreadsheet shows 15 digits, and what it stores beyond them is noise.
            return {numberText(parseNumber(fmt::format("{:.15g}", *number)).value_or(*number)),
                    isDate ? Cell::Kind::Date : Cell::Kind::Number};
        }
        if (type == "b") text = text == "1" ? "true" : "false";
        if (type == "inlineStr") text = richText(childCalled(node, "is"));
        if (type == "s" && !text.empty()) {
            if (value.as_uint() >= strings_.size()) refuseWorkbook("a cell's text is missing");
            text = strings_[value.as_uint()];
        }
        return {std::string(withoutSpaces(text)),
                type == "d" ? Cell::Kind::Date : Cell::Kind::Text};
    }

    std::vector<bool> dateStyles_;
    std::vector<std::string> strings_;
    CellBudget budget_;
};

}  // namespace

std::vector<Grid> readWorkbook(std::string_view bytes) {
    Archive archive(bytes);
    const pugi::xml_document book = archive.part("xl/workbook.xml");
    if (!book.document_element())
        throw Failure("It is not an .xlsx workbook. Save it as one, or as CSV.");
    const pugi::xml_document links = archive.part("xl/_rels/workbook.xml.rels");
    SheetReader reader(archive);
    std::vector<Grid> grids;
    for (const pugi::xml_node tab : childCalled(book.document_element(), "sheets").children()) {
        if (std::string_view(tab.attribute("state").as_string("visible")) != "visible") continue;
        const pugi::xml_attribute id = tab.find_attribute(
            [](pugi::xml_attribute one) { return localName(one.name()) == "id"; });
        const std::string target = links.document_element()
                                       .find_child_by_attribute("Id", id.value())
                                       .attribute("Target")
                                       .value();
        const pugi::xml_document sheet =
            archive.part(target.starts_with('/') ? target.substr(1) : "xl/" + target);
        Grid grid{.tab = tab.attribute("name").value(),
                  .rows = reader.rowsOf(sheet.document_element())};
        if (!sheet.document_element())
            refuseWorkbook("the tab " + inQuotes(grid.tab) + " is missing");
        if (!grid.rows.empty()) grids.push_back(std::move(grid));
    }
    return grids;
}

}  // namespace foe::sheets
