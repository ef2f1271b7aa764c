#pragma once

#include <functional>

#include <QString>

#include "project/project_folder.h"

class QWidget;

namespace foe {

/// Runs work that the user has to wait for, off the GUI thread. Meanwhile the window keeps drawing
/// but takes no input, and if the wait is noticeable it shows `label`. What the work throws comes
/// out of this call.
void runWhileBusy(QWidget* window, const QString& label, const std::function<void()>& work);

/// The same for work that tells how far it has got, with a bar and a Cancel button. False if it was
/// cancelled.
bool runUnlessCancelled(QWidget* window, const QString& label,
                        const std::function<void(const ProgressHook&)>& work);

}  // namespace foe
