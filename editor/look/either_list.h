#pragma once

#include <functional>
#include <map>
#include <optional>

#include <QTreeWidget>

namespace foe {

/// A list in which a row can offer two values, in its second and third columns, of which a click
/// takes one.
class EitherList : public QTreeWidget {
public:
    EitherList(const char* name, const QStringList& titles);

    /// `chosen` hears of each later choice, and whether it is of the first value.
    void offer(QTreeWidgetItem* row, std::optional<bool> isFirst,
               std::function<void(bool isFirst)> chosen);
    /// As a click would, on a row that offers a choice.
    void choose(QTreeWidgetItem* row, bool isFirst);
    void removeAll();

private:
    void mark(QTreeWidgetItem* row, std::optional<bool> isFirst);

    std::map<QTreeWidgetItem*, std::function<void(bool)>> listeners_;
};

}  // namespace foe
