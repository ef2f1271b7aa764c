#include "document/pin_watcher.h"

#include "document/document.h"
#include "project/debugging.h"

namespace foe {

PinWatcher::PinWatcher(Document& document) : document_(document) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(200));
    connect(&pause_, &QTimer::timeout, this, &PinWatcher::check);
    connect(&document, &Document::edited, this, [this] {
        // A long drag is checked as it goes, not only at its end.
        if (!pause_.isActive()) pause_.start();
    });
    connect(&document, &Document::opened, this, [this] {
        job_.abandon();
        take({});
        pause_.start();
    });
}

void PinWatcher::check() {
    job_.start(
        [this, trials = pinTrialsOf(document_.project())](const std::stop_token& stop,
                                                          const Job::Deliver& deliver) {
            Problems broken;
            for (const PinTrial& trial : trials) {
                // The errors that keep a pack from being built are in the list already.
                if (!trial.pack || stop.stop_requested()) continue;
                if (const PinVerdict verdict = trial.run(); !verdict.holds)
                    broken.push_back({.message = "The pin is broken. " + verdict.message,
                                      .file = fileOf({AssetKind::Pin, trial.id}),
                                      .severity = Severity::Warning});
            }
            deliver([this, broken] { take(broken); });
        },
        [this](const Problems& problems) {
            emit document_.noticed("The pins could not be run. " +
                                   QString::fromStdString(describe(problems)));
        });
}

void PinWatcher::take(const Problems& problems) {
    if (std::exchange(problems_, problems) != problems) emit changed();
}

}  // namespace foe
