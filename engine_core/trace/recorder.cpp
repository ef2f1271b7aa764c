#include "trace/recorder.h"

#include <future>

namespace foe {
namespace {

std::size_t weightOf(const Situation& situation, std::size_t answers) {
    constexpr std::size_t kListsOfAUnit = 512;
    std::size_t weight = situation.units.size() * (sizeof(Combatant) + kListsOfAUnit);
    if (const auto& list = situation.options) {
        weight += list->options.size() * sizeof(Option) + list->outcomes.size() * sizeof(Outcome) +
                  list->labels.size() * 2 * sizeof(std::string);
    }
    return weight + answers * sizeof(Answer);
}

}  // namespace

Recorder::Recorder(GameControls& controls, Hello hello, std::size_t queueBytes)
    : controls_(controls), hello_(std::move(hello)) {
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    hello_.run =
        deriveSeed(static_cast<std::uint64_t>(now), reinterpret_cast<std::uintptr_t>(this));
    queue_.setBound(queueBytes);
}

Recorder::~Recorder() {
    if (!worker_.joinable()) return;
    post([this] { isOver_ = true; });
    worker_.join();
}

void Recorder::post(std::function<void()> task) {
    std::call_once(started_, [this] { worker_ = std::thread([this] { work(); }); });
    EntryPtr entry = queue_.claim(Entry::Kind::Task, 0, true);
    entry->task = std::move(task);
    queue_.push(std::move(entry));
}

void Recorder::onWorker(const std::function<void()>& task) {
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> finished = done->get_future();
    post([this, &task, done] {
        task();
        serve();
        done->set_value();
    });
    finished.wait();
}

std::optional<Problem> Recorder::startTrace(const std::string& path, bool waits) {
    std::optional<Problem> fault;
    onWorker([&] {
        Result<TraceFile> file = TraceFile::create(path);
        if (!file) {
            fault = file.problems().front();
            return;
        }
        file_ = std::move(*file);
        file_->put(nullptr, welcome());
        waits_ = waits;
        fault = file_->fault();
    });
    return fault;
}

std::optional<Problem> Recorder::stopTrace() {
    std::optional<Problem> fault;
    onWorker([&] {
        if (file_) fault = file_->fault();
        file_.reset();
        waits_ = false;
    });
    return fault;
}

void Recorder::keepRollingTrace(std::size_t bytes) {
    onWorker([&] {
        rolling_.reset();
        if (bytes > 0) rolling_.emplace(bytes);
    });
}

std::optional<Problem> Recorder::saveRollingTrace(const std::string& path,
                                                  const std::string& note) {
    std::optional<Problem> fault = Problem{"No rolling trace is being kept. Start one first."};
    onWorker([&] {
        if (!rolling_) return;
        const PackPtr pack = controls_.setup().pack;
        fault = rolling_->save(path, welcome(), pack,
                               frameOf(Remark{note, hello_.build, packHashOf(pack->save())}));
    });
    return fault;
}

Result<std::uint16_t> Recorder::startLink(const LinkSettings& settings) {
    Result<std::uint16_t> port = Problem{"This runtime was built without the link."};
    if constexpr (kHasLink) {
        onWorker([&] {
            link_.reset();
            auto link = LinkServer::open(settings, controls_, [this] {
                // From here on nothing may be left out, since it comes after the welcome.
                isOn_ = true;
                return welcome();
            });
            if (link) link_ = std::move(*link);
            port = link_ ? Result<std::uint16_t>(link_->port()) : link.problems();
        });
    }
    return port;
}

void Recorder::stopLink() {
    onWorker([this] { link_.reset(); });
}

std::optional<Problem> Recorder::flush() {
    std::optional<Problem> fault;
    if (isOn_) onWorker([&] { fault = file_ ? file_->fault() : std::nullopt; });
    return fault;
}

std::string Recorder::welcome() {
    std::string frames = frameOf(hello_);
    const std::scoped_lock lock(pastMutex_);
    for (const Adapted& update : updates_) appendFrame(frames, update);
    for (const auto& [id, battle] : battles_) appendFrame(frames, battle);
    return frames;
}

BattleId Recorder::beginBattle(std::uint64_t seed, const std::string& name) {
    BattleBegan began{0, seed, name};
    {
        const std::scoped_lock lock(pastMutex_);
        began.battle = ++lastBattle_;
        battles_[began.battle] = began;
    }
    record(nullptr, began, true);
    return began.battle;
}

void Recorder::endBattle(BattleId battle, const std::optional<BattleResult>& result) {
    {
        const std::scoped_lock lock(pastMutex_);
        battles_.erase(battle);
    }
    if (result) record(nullptr, BattleEnded{battle, *result}, true);
}

void Recorder::adapted(const DifficultyUpdate& update) {
    Adapted frame{0, update};
    {
        const std::scoped_lock lock(pastMutex_);
        frame.serial = ++lastUpdate_;
        if (updates_.size() == Difficulty::kHistory) updates_.pop_front();
        updates_.push_back(frame);
    }
    record(nullptr, frame, true);
}

std::uint64_t Recorder::decided(const PackPtr& pack, BattleId battle, const Situation& situation,
                                std::uint64_t seed, const Brain& brain, bool isAwaited) {
    if (!isOn_) return 0;
    std::uint64_t serial = ++decisions_;
    const std::vector<Answer>& answers = brain.oracle().answers();
    if (EntryPtr entry = queue_.claim(Entry::Kind::Decision, weightOf(situation, answers.size()),
                                      isAwaited || waits_)) {
        entry->pack = pack;
        entry->battle = battle;
        entry->serial = serial;
        entry->situation = situation;
        entry->mind = situation.find(situation.actor)->mind;
        entry->seed = seed;
        entry->answers = answers;
        send(std::move(entry));
    } else {
        ++dropped_;
        serial = 0;
    }
    if constexpr (kHasLink) {
        if (isAwaited)
            post([this] {
                if (link_) link_->sendState();
            });
    }
    return serial;
}

void Recorder::tellStudio(std::string frame) {
    if (frame.empty()) return;
    post([this, told = std::move(frame)] {
        if (link_ && link_->isConnected()) link_->put(nullptr, told);
    });
}

EntryPtr Recorder::claimFrame(const PackPtr& pack, bool isVital, std::size_t bytes) {
    constexpr std::size_t kUsualFrame = 256;
    EntryPtr entry =
        isOn_ ? queue_.claim(Entry::Kind::Frame, kUsualFrame + bytes, isVital) : nullptr;
    if (!entry) return nullptr;
    entry->pack = pack;
    entry->frame.clear();
    return entry;
}

void Recorder::send(EntryPtr entry) {
    queue_.push(std::move(entry));
    if (waits_) onWorker([] {});
}

}  // namespace foe
