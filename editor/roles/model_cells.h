#pragma once

class QTableView;

namespace foe {

class Document;
class ModelPictures;
class ModelTable;

/// A view of a `ModelTable`: a thumbnail, the model beside a person, its role, and so on. With
/// ticks, a click on one or the space bar toggles it.
QTableView* makeModelView(const Document& document, ModelTable& table, ModelPictures& pictures,
                          bool hasTicks);

}  // namespace foe
