#include "sheets/asset_table.h"

#include "assets/names.h"
#include "assets/path.h"
#include "io/failure.h"
#include "io/files.h"
#include "project/editing.h"
#include "sheets/cell_text.h"
#include "sheets/field_names.h"

namespace foe::sheets {
namespace {

using Values = std::vector<const Value*>;

Values within(const Values& holders, const std::string& key) {
    Values inner;
    for (const Value* holder : holders) {
        if (const Value* value = holder->find(key)) inner.push_back(value);
    }
    return inner;
}

class ColumnLister {
public:
    ColumnLister(const Assets& assets, Coverage coverage)
        : assets_(assets), isStored_(coverage == Coverage::Stored) {}

    /// `values` are what the assets have at the path. Where `listsAll`, a column needs none.
    void add(const Type& type, const std::string& path, const Values& values, bool listsAll) {
        if (values.empty() && !listsAll) return;
        if (type.kind == FieldKind::Record) {
            addFields(type, path, values, listsAll);
        } else if (type.key && type.key->kind == FieldKind::Reference &&
                   !kindOf(type.key->domain)) {
            addKeys(type, path, values, listsAll && type.key->domain != Domain::Element);
        } else if (path == "effects" && (!isStored_ || std::ranges::all_of(values, canSpread))) {
            for (int i = 0; i == 0 || !within(values, std::to_string(i)).empty(); ++i) {
                const std::string position = std::to_string(i);
                addFields(*type.element, childPath(path, position), within(values, position),
                          false);
            }
        } else {
            columns.push_back({path, &type});
        }
    }

    std::vector<TableColumn> columns;

private:
    /// An empty list or entry would leave no cell to tell of it.
    static bool canSpread(const Value* list) {
        constexpr std::size_t kMostSpread = 100;
        return !list->items().empty() && list->items().size() <= kMostSpread &&
               std::ranges::none_of(list->items(),
                                    [](const Value& item) { return item.members().empty(); });
    }

    void addFields(const Type& record, const std::string& path, const Values& values,
                   bool listsAll) {
        for (const Field& field : record.fields) {
            if (isStored_ ? field.key == "ready" : !isOffered(assets_, field)) continue;
            const bool isEssential = !isStored_ && path.starts_with("effects.") &&
                                     (field.key == "kind" || field.key == "power");
            add(field.type, childPath(path, field.key), within(values, field.key),
                listsAll || isEssential);
        }
    }

    void addKeys(const Type& map, const std::string& path, const Values& values, bool listsAll) {
        std::vector<std::string> keys = idsIn(assets_, map.key->domain);
        for (const Value* value : values) {
            for (const auto& [key, member] : value->members()) {
                if (!idFault(key) && std::ranges::count(keys, key) == 0) keys.push_back(key);
            }
        }
        for (const std::string& key : keys)
            add(*map.element, childPath(path, key), within(values, key), listsAll);
    }

    const Assets& assets_;
    bool isStored_;
};

}  // namespace

std::vector<TableColumn> tableColumnsOf(const Project& project, std::span<const AssetKey> keys,
                                        AssetKind kind, Coverage coverage) {
    Values bodies;
    for (const AssetKey& key : keys) {
        if (const Value* body = project.folder().body(key)) bodies.push_back(body);
    }
    ColumnLister lister(project.assets(), coverage);
    lister.add(*infoOf(kind).type, "", bodies, coverage == Coverage::Offered);
    return std::move(lister.columns);
}

std::filesystem::path exportedCopyOf(const Project& project, AssetKind kind) {
    return privateFolderOf(project.folder().path()) / "exported" / (infoOf(kind).row->key + ".csv");
}

void keepExportedCopy(const Project& project, AssetKind kind, std::string_view csv) {
    const std::filesystem::path copy = exportedCopyOf(project, kind);
    try {
        makePrivateFolder(project.folder().path(), copy);
        FileTransaction transaction;
        transaction.write(copy, csv);
        transaction.commit();
    } catch (const Failure&) {
        // An older copy would mislead.
        std::error_code ignored;
        if (isWithin(project.folder().path(), copy)) std::filesystem::remove(copy, ignored);
    }
}

std::string csvOf(const Project& project, AssetKind kind) {
    std::vector<AssetKey> keys = project.folder().keys();
    std::erase_if(keys, [&](const AssetKey& key) {
        return key.kind != kind || isReadyMade(project.assets(), key);
    });
    if (keys.empty()) return {};
    const std::vector<TableColumn> columns = tableColumnsOf(project, keys, kind, Coverage::Stored);
    const FieldNames names(project.assets(), kind);
    TextRows rows{{kIdColumn}};
    for (const TableColumn& column : columns) {
        const std::string last = splitPath(column.path).back();
        const auto meant =
            column.path.starts_with("attributes.") ? names.match(last) : std::nullopt;
        rows.front().push_back(meant && meant->path == column.path  ? last
                               : names.attributeCalled(column.path) ? names.labelOf(column.path)
                                                                    : column.path);
    }
    for (const AssetKey& key : keys) {
        const Value* body = project.folder().body(key);
        if (body == nullptr) throw Failure(project.problemsOf(key));
        std::vector<std::string>& row = rows.emplace_back(1, key.id);
        for (const TableColumn& column : columns) {
            const Value* value = valueAt(*body, column.path);
            row.push_back(value != nullptr ? cellText(*column.type, *value) : "");
        }
    }
    // Without the mark, Excel takes it for the system's own encoding.
    return "\xEF\xBB\xBF" + writeCsv(rows);
}

}  // namespace foe::sheets
