#include "tables/asset_model.h"

#include <QIcon>

#include "assets/path.h"
#include "document/document.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "project/sentences.h"
#include "sheets/cell_reader.h"
#include "sheets/cell_text.h"
#include "sheets/sheet_paths.h"
#include "versions/wording.h"

namespace foe {

void AssetModel::showKind(AssetKind kind) {
    kind_ = kind;
    sortPath_.clear();
    order_ = Qt::AscendingOrder;
    effective_.clear();
    relist();
}

void AssetModel::filter(const QString& wanted, bool showsReady) {
    wanted_ = wanted.trimmed();
    showsReady_ = showsReady;
    relist();
}

void AssetModel::refresh() {
    effective_.clear();
    const std::vector<AssetKey> keys = wantedKeys();
    std::vector<AssetKey> shown = keys_;
    std::ranges::sort(shown);
    const auto path = &sheets::TableColumn::path;
    if (keys != shown || !std::ranges::equal(wantedColumns(keys), columns_, {}, path, path))
        return relist();
    if (!keys_.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

std::vector<AssetKey> AssetModel::wantedKeys() const {
    if (!document_.isOpen()) return {};
    const Project& project = document_.project();
    std::vector<AssetKey> keys = project.folder().keys();
    std::erase_if(keys, [&](const AssetKey& key) {
        if (key.kind != kind_ || (!showsReady_ && isReadyMade(project.assets(), key))) return true;
        if (wanted_.isEmpty()) return false;
        std::string words = key.id + "\n" + displayName(project.assets(), key);
        if (const Value* body = project.folder().body(key)) {
            for (const Value& tag : (*body)["tags"].items()) words += "\n" + tag.text();
        }
        return !qt(words).contains(wanted_, Qt::CaseInsensitive);
    });
    return keys;
}

std::vector<sheets::TableColumn> AssetModel::wantedColumns(std::span<const AssetKey> keys) const {
    if (!document_.isOpen()) return {};
    std::vector<sheets::TableColumn> columns =
        sheets::tableColumnsOf(document_.project(), keys, kind_, sheets::Coverage::Offered);
    // The numbers that are compared most come first.
    std::ranges::stable_sort(columns, {}, [](const sheets::TableColumn& column) {
        const std::string first = splitPath(column.path).front();
        constexpr std::array kLeading{"attributes", "effects", "costs", "weights"};
        return first == "name"                           ? 0
               : std::ranges::count(kLeading, first) > 0 ? 1
               : first == "description"                  ? 3
                                                         : 2;
    });
    return columns;
}

void AssetModel::relist() {
    beginResetModel();
    keys_ = wantedKeys();
    columns_ = wantedColumns(keys_);
    const auto column = std::ranges::find(columns_, sortPath_, &sheets::TableColumn::path);
    if (column != columns_.end()) {
        // Numbers come before whatever else a column holds.
        using Rank = std::tuple<bool, double, QString>;
        std::map<std::string, Rank> ranks;
        for (const AssetKey& key : keys_) {
            const Value value = valueOf(key, sortPath_);
            const Value& number = column->type->kind == FieldKind::Scalar && value.isList()
                                      ? value.items().front()
                                      : value;
            ranks[key.id] = {!number.isNumber(), number.number(),
                             number.isNumber() ? QString() : textOf(key, *column).toCaseFolded()};
        }
        std::ranges::stable_sort(keys_, [&](const AssetKey& one, const AssetKey& other) {
            return order_ == Qt::AscendingOrder ? ranks[one.id] < ranks[other.id]
                                                : ranks[other.id] < ranks[one.id];
        });
    }
    endResetModel();
}

void AssetModel::sort(int column, Qt::SortOrder order) {
    sortPath_ = column >= 0 && column < columnCount() ? columns_[column].path : "";
    order_ = order;
    relist();
}

const Value& AssetModel::effectiveOf(const AssetKey& key) const {
    const auto [entry, isNew] = effective_.try_emplace(key.id);
    if (isNew) entry->second = document_.project().effective(key);
    return entry->second;
}

Value AssetModel::valueOf(const AssetKey& key, const std::string& path) const {
    return sheets::shownAt(document_.project(), key, effectiveOf(key), path);
}

QString AssetModel::textOf(const AssetKey& key, const sheets::TableColumn& column) const {
    const Assets& assets = document_.project().assets();
    if (column.path == "name") return qt(displayName(assets, key));
    const Value value = valueOf(key, column.path);
    const FieldKind kind = column.type->kind;
    if (value.isNull() || kind == FieldKind::Text || kind == FieldKind::Paragraph)
        return qt(value.text()).simplified();
    if (column.type->element && value.items().empty() && value.members().empty()) return {};
    return qt(valueWords(assets, *column.type, value));
}

bool AssetModel::needsForm(const QModelIndex& index) const {
    const sheets::TableColumn& column = columns_[index.column()];
    const Type& type = *column.type;
    if (document_.project().folder().body(keys_[index.row()]) == nullptr) return true;
    if (type.kind == FieldKind::List && !sheets::isWord(*type.element) &&
        type.element->field("count") == nullptr)
        return true;
    const std::string text = sheets::cellText(type, valueOf(keys_[index.row()], column.path));
    return text.find('\n') != std::string::npos ||
           (type.kind >= FieldKind::Scalar && text.find("{\"") != std::string::npos);
}

const Problem* AssetModel::problemAt(const QModelIndex& index) const {
    const Problems& problems = document_.project().problemsOf(keys_[index.row()]);
    const std::string& path = columns_[index.column()].path;
    const auto found = std::ranges::find_if(problems, [&](const Problem& problem) {
        return problem.path.empty() ? path == "name" : sheets::overlap(problem.path, path);
    });
    return found != problems.end() ? &*found : nullptr;
}

int AssetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(keys_.size());
}

int AssetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const AssetKey& key = keys_[index.row()];
    const sheets::TableColumn& column = columns_[index.column()];
    const Problem* problem = problemAt(index);
    if (role == Qt::DisplayRole) return textOf(key, column);
    if (role == Qt::ToolTipRole) {
        const QString tip = problem != nullptr ? qt(problem->message) : textOf(key, column);
        return tip.size() > 12 ? tipOf(tip) : QVariant();
    }
    if (role == Qt::DecorationRole && problem != nullptr) return iconOf(problem->severity);
    if (role == Qt::EditRole) {
        const Value value = valueOf(key, column.path);
        const bool isEmpty =
            value == Value("") || value == Value::list() || value == Value::object();
        return isEmpty ? QString() : qt(sheets::cellText(*column.type, value));
    }
    if (role != Qt::ForegroundRole) return {};
    const Value* body = document_.project().folder().body(key);
    const bool isOwn =
        body != nullptr && valueAt(*body, column.path) != nullptr && document_.isEditable(key);
    return isOwn ? theme().text : theme().faint;
}

QVariant AssetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? qt(keys_[section].id) : QVariant();
    const std::string& path = columns_[section].path;
    const Field& field = *fieldAt(*infoOf(kind_).type, path);
    if (role == Qt::ToolTipRole) return tipOf(qt(path + "\n" + field.help));
    if (role != Qt::DisplayRole) return {};
    QStringList trail = qt(fieldTrail(document_.project().assets(), kind_, path)).split(" › ");
    const QString last =
        trail.takeLast() +
        (field.unit.empty() || field.unit == "times" ? QString() : qt(" (" + field.unit + ")"));
    return (trail.isEmpty() || path.starts_with("attributes.")
                ? QString()
                : trail.last().section(" and ", 0, 0)) +
           "\n" + last;
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return {};
    return QAbstractTableModel::flags(index) |
           (document_.isEditable(keys_[index.row()]) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

}  // namespace foe
