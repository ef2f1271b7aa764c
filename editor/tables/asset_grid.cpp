#include "tables/asset_grid.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

#include "document/document.h"
#include "io/failure.h"
#include "log/narration.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "sheets/known_names.h"

namespace foe {
namespace {

/// A line to type in, which completes the choices where there are any.
class CellTyping : public QStyledItemDelegate {
public:
    using Take = std::function<void(const std::string&)>;

    CellTyping(const Document& document, const AssetModel& model, Take take, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), model_(model), take_(std::move(take)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const Type& type = *model_.columnAt(index.column()).type;
        auto* line = new QLineEdit(parent);
        line->setObjectName("cellEditor");
        QStringList words;
        if (type.kind == FieldKind::Flag) words = {"yes", "no"};
        for (const Choice& choice : type.kind == FieldKind::Reference
                                        ? choicesIn(document_.project().assets(), type.domain)
                                        : type.choices)
            words << qt(choice.key);
        if (words.isEmpty()) return line;
        auto* completer = new QCompleter(words, line);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        line->setCompleter(completer);
        return line;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        auto* line = static_cast<QLineEdit*>(editor);
        // Only looking into a cell must not copy it to the others that are selected.
        if (!line->isModified() && line->text() == index.data(Qt::EditRole)) return;
        const std::string text = line->text().toStdString();
        setEditorData(editor, index);
        take_(text);
    }

private:
    const Document& document_;
    const AssetModel& model_;
    Take take_;
};

bool hasHeader(const sheets::Grid& block) {
    return block.rows.size() > 1 && block.rows.front().filled() > 1 &&
           std::ranges::any_of(block.rows.front().cells, [](const sheets::Cell& cell) {
               return sheets::squeezed(cell.text) == "id" || sheets::squeezed(cell.text) == "name";
           });
}

}  // namespace

AssetGrid::AssetGrid(Document& document)
    : document_(document), model_(new AssetModel(document, this)) {
    setObjectName("assetGrid");
    setModel(model_);
    setItemDelegate(new CellTyping(
        document, *model_, [this](const std::string& text) { fillSelection(text); }, this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(40);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultSectionSize(24);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setSortingEnabled(true);
    connect(model_, &AssetModel::modelReset, this, &AssetGrid::fitColumns);
    connect(verticalHeader(), &QHeaderView::sectionDoubleClicked, this,
            [this](int row) { emit formRequested(model_->keyAt(row), {}); });

    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto offer = [this](const char* text, const QKeySequence& keys, auto run) {
        addAction(text, keys, this, run)->setShortcutContext(Qt::WidgetShortcut);
    };
    offer("&Copy", QKeySequence::Copy, [this] { copy(); });
    offer("&Paste", QKeySequence::Paste, [this] { paste(); });
    offer("&Reset to the default", QKeySequence::Delete, [this] { fillSelection({}); });
    offer("&Open in Author", Qt::CTRL | Qt::Key_Return, [this] {
        const QModelIndex at = currentIndex();
        if (at.isValid())
            emit formRequested(model_->keyAt(at.row()), model_->columnAt(at.column()).path);
    });
}

void AssetGrid::fitColumns() {
    constexpr int kNarrowest = 64;
    constexpr int kWidest = 220;
    // The style would leave room for an arrow as wide as the header is high.
    constexpr int kBesideTitle = 26;
    for (int column = 0; column < model_->columnCount(); ++column) {
        const QString title =
            model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int width = std::max(sizeHintForColumn(column) + 6,
                                   fontMetrics().size(0, title).width() + kBesideTitle);
        setColumnWidth(column, std::clamp(width, kNarrowest, kWidest));
    }
}

void AssetGrid::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && state() != EditingState && edit(currentIndex(), EditKeyPressed, event)) return;
    QTableView::keyPressEvent(event);
}

bool AssetGrid::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    if (!index.isValid() || (trigger != DoubleClicked && trigger != EditKeyPressed) ||
        !model_->needsForm(index))
        return QTableView::edit(index, trigger, event);
    emit formRequested(model_->keyAt(index.row()), model_->columnAt(index.column()).path);
    return true;
}

void AssetGrid::fillSelection(const std::string& text) {
    std::vector<sheets::CellEdit> edits;
    for (const QModelIndex& cell : selectedIndexes())
        edits.push_back({model_->keyAt(cell.row()), model_->columnAt(cell.column()), text});
    apply(text.empty() ? "Reset" : "Change", edits);
}

void AssetGrid::apply(const QString& verb, std::span<const sheets::CellEdit> edits) {
    try {
        Project::Changes changes = sheets::changesFor(document_.project(), edits);
        emit refused({});
        if (!changes.empty())
            document_.change(verb + " " + qt(counted(edits.size(), "cell")), std::move(changes));
    } catch (const Failure& failure) {
        const std::size_t others = failure.problems().size() - 1;
        emit refused(qt(describe(failure.problems().front()) +
                        (others > 0 ? " (And " + counted(others, "more cell") + ".)" : "")));
    }
}

void AssetGrid::copy() const {
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& cell : selectedIndexes()) {
        rows.insert(cell.row());
        columns.insert(cell.column());
    }
    sheets::TextRows block;
    for (const int row : rows) {
        std::vector<std::string>& cells = block.emplace_back();
        for (const int column : columns)
            cells.push_back(model_->index(row, column).data(Qt::EditRole).toString().toStdString());
    }
    if (!block.empty()) QApplication::clipboard()->setText(qt(sheets::writeCsv(block, '\t')));
}

void AssetGrid::paste() {
    const QString text = QApplication::clipboard()->text();
    sheets::Grid block;
    try {
        block = sheets::readCsv(text.toStdString(), '\t');
    } catch (const Failure& failure) {
        return emit refused(qt(failure.problems().front().message));
    }
    if (hasHeader(block)) return emit sheetPasted(text);
    const QModelIndexList selected = selectedIndexes();
    if (block.rows.empty() || selected.isEmpty())
        return emit refused("Copy some cells, and select where they go.");
    const std::size_t width = std::ranges::max(block.rows, {}, &sheets::GridRow::width).width;
    if (block.rows.size() == 1 && width == 1) return fillSelection(block.rows.front().at(0).text);

    const int top = std::ranges::min(selected, {}, &QModelIndex::row).row();
    const int left = std::ranges::min(selected, {}, &QModelIndex::column).column();
    if (std::cmp_greater(block.rows.size(), model_->rowCount() - top) ||
        std::cmp_greater(width, model_->columnCount() - left))
        return emit refused(
            qt(counted(block.rows.size(), "row") + " of " + counted(width, "cell")) +
            " do not fit from there. To add assets, copy the header row too.");
    std::vector<sheets::CellEdit> edits;
    for (const sheets::GridRow& row : block.rows) {
        for (std::size_t at = 0; at < row.width; ++at)
            edits.push_back({model_->keyAt(top + row.number - 1),
                             model_->columnAt(left + static_cast<int>(at)), row.at(at).text});
    }
    apply("Paste", edits);
}

}  // namespace foe
