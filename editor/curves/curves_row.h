#pragma once

#include <string>

#include <QWidget>

namespace foe {

class CurveCard;
class Document;

/// The list of the selected profile's scalars beside the editor of the chosen one.
class CurvesRow : public QWidget {
public:
    /// `path` is that of the scalar to show first.
    CurvesRow(Document& document, const std::string& path);

    CurveCard& editor() const { return *editor_; }

private:
    CurveCard* editor_;
};

}  // namespace foe
