#include "roles/model_table.h"

#include "assets/model_index.h"
#include "document/document.h"
#include "look/widgets.h"

namespace foe {
namespace {

std::uint64_t identityOf(const std::string& registry, const Model& model) {
    return Hasher().addText(registry).addText(model.file).value();
}

double heightOf(const Registry& registry, const Model& model) {
    return model.size.size() == 3 ? model.size[1] * registry.scale : 0;
}

QString reasonOf(const Assets& assets, const Model& model) {
    if (model.gone) return "The last scan did not find it.";
    if (!model.failure.empty()) return qt(model.failure);
    if (model.suggested.empty() || model.suggested == model.roleInEffect()) return qt(model.reason);
    return qt("Suggested: " + displayName(assets, {AssetKind::CombatRole, model.suggested}) + ". " +
              model.reason);
}

}  // namespace

ModelTable::ModelTable(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {}

void ModelTable::show(ModelScope scope, ModelFilter filter) {
    scope_ = std::move(scope);
    filter_ = std::move(filter);
    refresh();
}

void ModelTable::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    order_ = order;
    if (document_.isOpen()) refresh();
}

void ModelTable::refresh() {
    struct Sortable {
        double number;
        std::string text;
        Row row;
    };
    std::vector<Sortable> shown;
    for (const auto& [id, registry] : document_.project().assets().registries) {
        if (!scope_.registry.empty() && id != scope_.registry) continue;
        for (std::size_t i = 0; i < registry.models.size(); ++i) {
            const Model& model = registry.models[i];
            if (!model.file.starts_with(scope_.folder) || !filter_.admits(model)) continue;
            shown.push_back({sortColumn_ == Size         ? heightOf(registry, model)
                             : sortColumn_ == Confidence ? model.confidence
                                                         : 0,
                             sortColumn_ == Role     ? model.roleInEffect()
                             : sortColumn_ == Reason ? model.reason
                                                     : lowerCase(modelName(model.file)),
                             {{id, i}, identityOf(id, model)}});
        }
    }
    std::vector<const Sortable*> order(shown.size());
    std::ranges::transform(shown, order.begin(), [](const Sortable& one) { return &one; });
    std::ranges::stable_sort(order, [&](const Sortable* one, const Sortable* other) {
        if (order_ == Qt::DescendingOrder) std::swap(one, other);
        return std::tie(one->number, one->text) < std::tie(other->number, other->text);
    });
    beginResetModel();
    rows_.resize(order.size());
    std::ranges::transform(order, rows_.begin(), &Sortable::row);
    endResetModel();
}

int ModelTable::rowOf(const Entry& entry) const {
    const auto found = std::ranges::find(rows_, entry, &Row::entry);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

const Registry* ModelTable::registryAt(int row) const {
    const std::map<std::string, Registry>& all = document_.project().assets().registries;
    const auto found = row >= 0 && row < rowCount() ? all.find(entryAt(row).registryId) : all.end();
    return found != all.end() && entryAt(row).position < found->second.models.size()
               ? &found->second
               : nullptr;
}

const Model* ModelTable::modelAt(int row) const {
    const Registry* registry = registryAt(row);
    return registry != nullptr ? &registry->models[entryAt(row).position] : nullptr;
}

ModelSelection ModelTable::ticked() const {
    ModelSelection selection;
    if (ticked_.empty()) return selection;
    for (const auto& [id, registry] : document_.project().assets().registries) {
        for (std::size_t i = 0; i < registry.models.size(); ++i) {
            if (ticked_.contains(identityOf(id, registry.models[i]))) selection[id].push_back(i);
        }
    }
    return selection;
}

std::size_t ModelTable::tickedRowCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        rows_, [this](const Row& row) { return ticked_.contains(row.identity); }));
}

void ModelTable::tickAll(bool isTicked) {
    for (const Row& row : rows_) ticked_.insert(row.identity);
    if (!isTicked) ticked_.clear();
    if (!rows_.empty())
        emit dataChanged(index(0, Name), index(rowCount() - 1, Name), {Qt::CheckStateRole});
}

ModelSelection ModelTable::selectionOf(std::span<const int> rows) const {
    ModelSelection selection;
    for (const int row : rows) selection[entryAt(row).registryId].push_back(entryAt(row).position);
    return selection;
}

int ModelTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ModelTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Columns;
}

QVariant ModelTable::data(const QModelIndex& index, int role) const {
    const Model* model = modelAt(index.row());
    if (model == nullptr) return {};
    const Assets& assets = document_.project().assets();
    if (role == Qt::CheckStateRole && index.column() == Name)
        return ticked_.contains(rows_[index.row()].identity) ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ToolTipRole && index.column() == Name) return tipOf(qt(model->file));
    if (role == Qt::ToolTipRole && index.column() == Reason) return tipOf(reasonOf(assets, *model));
    if (role != Qt::DisplayRole) return {};
    switch (index.column()) {
        case Name: return qt(modelName(model->file));
        case Size:
            return model->size.empty()
                       ? QString()
                       : QString("%1 m").arg(heightOf(*registryAt(index.row()), *model), 0, 'f', 1);
        case Role:
            return model->roleInEffect().empty()
                       ? "No role"
                       : qt(displayName(assets, {AssetKind::CombatRole, model->roleInEffect()}));
        case Confidence:
            return model->suggested.empty() || model->isManual() ? QString()
                                                                 : shareText(model->confidence);
        default: return reasonOf(assets, *model);
    }
}

QVariant ModelTable::headerData(int section, Qt::Orientation orientation, int role) const {
    constexpr std::array kTitles{"Model", "Height", "Role", "Confidence", "Reason"};
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 ||
        section >= Columns)
        return {};
    return kTitles[section];
}

Qt::ItemFlags ModelTable::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) |
           (index.column() == Name ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool ModelTable::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || index.column() != Name) return false;
    ticked_.erase(rows_[index.row()].identity);
    if (value.toInt() == Qt::Checked) ticked_.insert(rows_[index.row()].identity);
    emit dataChanged(index, index, {role});
    return true;
}

}  // namespace foe
