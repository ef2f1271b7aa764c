#include "document/job.h"

#include "io/failure.h"

namespace foe {

Job::~Job() {
    abandon();
    running_.clear();
}

void Job::abandon() {
    requestStop();
    ++request_;
}

void Job::start(Work work, std::function<void(const Problems&)> failed) {
    abandon();
    stop_ = {};
    running_.remove_if([](const std::future<void>& one) {
        return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });

    const Deliver deliver = [this, request = request_](std::function<void()> function) {
        const auto ifCurrent = [this, request, function = std::move(function)] {
            if (request == request_) function();
        };
        QMetaObject::invokeMethod(this, ifCurrent, Qt::QueuedConnection);
    };
    const auto run = [work = std::move(work), failed = std::move(failed), deliver,
                      stop = stop_.get_token()] {
        try {
            work(stop, deliver);
        } catch (const Failure& failure) {
            deliver([failed, problems = failure.problems()] { failed(problems); });
        } catch (const std::exception& error) {
            deliver([failed, problems = Problems{{error.what()}}] { failed(problems); });
        }
    };
    running_.push_back(std::async(std::launch::async, run));
}

}  // namespace foe
