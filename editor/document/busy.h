#pragma once

#include <functional>

#include <QString>

class QWidget;

namespace foe {

/// Runs work that the user has to wait for, off the GUI thread. Meanwhile the window keeps drawing
/// but takes no input, and if the wait is noticeable it shows `label`. What the work throws comes
/// out of this call.
void runWhileBusy(QWidget* window, const QString& label, const std::function<void()>& work);

}  // namespace foe
