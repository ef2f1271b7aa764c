#include "curves/curves_row.h"

#include <QBoxLayout>

#include "curves/curve_card.h"
#include "curves/scalar_list.h"

namespace foe {

CurvesRow::CurvesRow(Document& document, const std::string& path)
    : editor_(new CurveCard(document)) {
    auto* list = new ScalarList(document);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(list);
    row->addWidget(editor_, 1);
    connect(list, &ScalarList::chosen, editor_, &CurveCard::showScalar);
    connect(editor_, &CurveCard::shown, list, &ScalarList::choose);
    editor_->showScalar(path);
    list->choose(editor_->path());
}

}  // namespace foe
