#pragma once

#include <functional>
#include <future>
#include <list>
#include <stop_token>

#include <QObject>

#include "base/problem.h"

namespace foe {

/// Runs work off the GUI thread, one request at a time: a newer request replaces an older one,
/// whose results are then never delivered.
class Job : public QObject {
public:
    /// Runs a function on the GUI thread, unless the request has been replaced by then.
    using Deliver = std::function<void(std::function<void()>)>;
    /// Must use only what it owns, and return soon after `stop` is requested.
    using Work = std::function<void(const std::stop_token& stop, const Deliver& deliver)>;

    Job() = default;
    /// Waits for the work to stop.
    ~Job() override;

    /// `failed` is delivered what the work throws.
    void start(Work work, std::function<void(const Problems&)> failed);
    /// Asks the work to finish early. What it still delivers arrives.
    void requestStop() { stop_.request_stop(); }
    /// Stops the work and drops what it delivers.
    void abandon();

private:
    std::stop_source stop_;
    std::list<std::future<void>> running_;
    int request_ = 0;
};

}  // namespace foe
