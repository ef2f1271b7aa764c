#include "link/game_referee.h"

#include <set>

#include <fmt/format.h>

#include "assets/value_io.h"
#include "base/json.h"
#include "base/limits.h"
#include "io/failure.h"
#include "tally/tally_document.h"

namespace foe {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// A game that was started just now needs a moment to listen.
constexpr milliseconds kTimeToJoin{3000};
constexpr milliseconds kTimeToAnswer{5000};
constexpr milliseconds kPulse{50};
/// After so long without a word from us, a game may have hung up.
constexpr milliseconds kLongestSilence{500};
constexpr milliseconds kQuickOrder{200};

/// The frames of one battle, out of all that a game sent meanwhile.
RecordedBattle battleIn(std::string_view timeline, BattleId id, BattleSummary summary) {
    RecordedBattle battle{std::move(summary)};
    std::set<std::uint64_t> serials;
    while (const std::optional<Frame> frame = takeFrame(timeline)) {
        bool isOwn = false;
        if (const auto row = readFrame<DecisionRow>(*frame)) {
            isOwn = row->battle == id && serials.insert(row->serial).second;
        } else if (const auto result = readFrame<ResultFrame>(*frame)) {
            isOwn = serials.contains(result->serial);
        } else if (const auto events = readFrame<EventsFrame>(*frame)) {
            isOwn = events->battle == id;
        } else if (const auto began = readFrame<BattleBegan>(*frame)) {
            isOwn = began->battle == id;
        } else if (const auto ended = readFrame<BattleEnded>(*frame);
                   ended && ended->battle == id) {
            isOwn = true;
            battle.summary.result = ended->result;
        }
        if (isOwn) battle.timeline += frame->bytes;
    }
    return battle;
}

}  // namespace

GameReferee& refereeOf(const Fight& fight) {
    if (!fight.game->referee)
        throw Failure("A game refereed this run. Connect to that game to play its battles again.");
    return *fight.game->referee;
}

GameReferee::Offer GameReferee::offer() {
    const std::scoped_lock lock(mutex_);
    connect();
    return offer_;
}

void GameReferee::hangUp() {
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) socket_.close();
}

void GameReferee::fail(const std::string& what) {
    socket_.close();
    throw Failure(fmt::format("The game at {}:{} {}", address_.host, address_.port, what));
}

void GameReferee::connect() {
    if (socket_ && steady_clock::now() - lastHeard_ < kLongestSilence) return;
    const steady_clock::time_point end = steady_clock::now() + kTimeToJoin;
    // A game may also still be serving our own last connection.
    for (std::string trouble; !(trouble = greet()).empty(); std::this_thread::sleep_for(kPulse)) {
        socket_.close();
        if (steady_clock::now() > end) throw Failure(trouble);
    }
    if (offer_.encounters.empty())
        fail(
            "does not referee batches. A game offers that by naming its encounters in "
            "foe_link_def; the example game does with --referee.");
}

std::string GameReferee::greet() {
    socket_.close();
    Result<Socket> socket = Socket::connect(address_.host, address_.port, milliseconds(1000));
    if (!socket)
        return socket.problems().front().message +
               " Start the game, with its link on, and try again.";
    socket_ = std::move(*socket);
    in_.clear();
    offer_ = {};
    patched_.reset();
    std::string refusal;
    std::string pack;
    const auto take = [&](const Frame& frame) {
        if (const auto reply = readFrame<Reply>(frame)) refusal = reply->refusal;
        if (const auto hello = readFrame<Hello>(frame)) offer_.game = hello->game;
        if (const auto offer = readFrame<BatchOffer>(frame)) offer_.encounters = offer->encounters;
        if (const auto part = readFrame<RevisionPart>(frame)) pack += part->bytes;
        return frame.type == FrameType::GameState || !refusal.empty() ||
               pack.size() > limits::kImportBytes;
    };
    const steady_clock::time_point end = steady_clock::now() + kTimeToAnswer;
    if (!exchange(frameOf(Greeting{.token = address_.token}), take,
                  [&] { return steady_clock::now() > end; }))
        fail("does not speak as a Foecraft game does.");
    if (refusal.empty()) offer_.pack = valueOrThrow(Pack::load(pack), "The game's pack");
    return refusal;
}

bool GameReferee::exchange(std::string out, const std::function<bool(const Frame&)>& take,
                           const std::function<bool()>& givesUp) {
    for (steady_clock::time_point beat = steady_clock::now(); socket_ && !givesUp();) {
        if (out.empty() && steady_clock::now() - beat >= kPulse) {
            beat = steady_clock::now();
            out = frameOf(Control{});
        }
        out.erase(0, socket_.send(out));
        socket_.wait(kPulse, !out.empty());
        socket_.receive(in_, 4 * limits::kMebibyte);
        std::string_view rest = in_;
        bool isDone = false;
        for (std::optional<Frame> frame; !isDone && (frame = takeFrame(rest));)
            isDone = take(*frame);
        if (isBeyondRepair(rest)) break;
        in_.erase(0, in_.size() - rest.size());
        lastHeard_ = steady_clock::now();
        if (isDone) return true;
    }
    socket_.close();
    return false;
}

BatchOrder GameReferee::orderFor(const Fight& fight) {
    connect();
    const auto encounter = std::ranges::find(offer_.encounters, fight.game->encounter);
    if (encounter == offer_.encounters.end())
        fail("has no encounter " + inQuotes(fight.game->encounter) + "." +
             suggestion(fight.game->encounter, offer_.encounters));
    if (patched_ != fight.pack) {
        const Assets& ours = fight.pack->assets();
        const Assets& theirs = offer_.pack->assets();
        if (!std::ranges::all_of(keysOf(theirs),
                                 [&](const AssetKey& key) { return findAsset(ours, key); }))
            fail("has other assets than it had when this run began. Run it again.");
        std::vector<AssetKey> keys = keysOf(ours);
        std::erase_if(keys, [&](const AssetKey& key) {
            const Type& type = *infoOf(key.kind).type;
            const void* same = findAsset(theirs, key);
            return same != nullptr && toValue(type, same) == toValue(type, findAsset(ours, key));
        });
        patch_ = patchOf(ours, keys);
        patched_ = fight.pack;
    }
    return {.encounter = static_cast<std::uint32_t>(encounter - offer_.encounters.begin()),
            .staging = fight.game->staging,
            .assets = patch_};
}

std::optional<BatchResults> GameReferee::ask(BatchOrder order, std::string& timeline,
                                             const std::stop_token& stop) {
    // Unlike those of any earlier connection, whose results may still be on their way.
    order.id = lastOrder_ =
        deriveSeed(lastOrder_, static_cast<std::uint64_t>(lastHeard_.time_since_epoch().count()));
    const std::string frame = frameOf(order);
    if (frame.empty())
        fail("cannot be sent the changes: they are past the limit of 16 MiB. Export them instead.");
    std::optional<BatchResults> results;
    const auto take = [&](const Frame& heard) {
        if (order.isRecorded) timeline += heard.bytes;
        results = readFrame<BatchResults>(heard);
        if (heard.type == FrameType::BatchResults && !results)
            fail("sent results that are damaged.");
        return results && results->order == order.id;
    };
    if (!exchange(frame, take, [&] { return stop.stop_requested(); })) {
        if (stop.stop_requested()) return std::nullopt;
        fail("went away in the middle of a batch.");
    }
    if (!results->refusal.empty()) fail("did not play the batch. " + results->refusal);
    return results;
}

Situation GameReferee::openingOf(const Fight& fight) {
    const std::scoped_lock lock(mutex_);
    std::string none;
    Situation opening = ask(orderFor(fight), none, {})->opening;
    if (!isSoundOpening(*fight.pack, opening)) fail("played a battle without both sides.");
    return opening;
}

Tally GameReferee::play(const Fight& fight, const BatchSettings& settings,
                        const BatchHooks& hooks) {
    const std::scoped_lock lock(mutex_);
    Tally total;
    while (total.battles < settings.battles) {
        BatchOrder order = orderFor(fight);
        order.seed = settings.seed;
        order.first = settings.skipped + total.battles + 1;
        order.isRecorded = hooks.record != nullptr;
        order.count = order.isRecorded ? 1 : std::min(orderSize_, settings.battles - total.battles);
        std::string timeline;
        const steady_clock::time_point began = steady_clock::now();
        const std::optional<BatchResults> results = ask(order, timeline, hooks.stop);
        if (!results) break;
        if (order.count == orderSize_ && steady_clock::now() - began < kQuickOrder)
            orderSize_ = std::min(2 * orderSize_, BatchOrder::kMostBattles);

        const Result<Value> document = parseJson(results->tally);
        const std::optional<Tally> tally = tallyFrom(document ? *document : Value(), *fight.pack);
        if (!tally || tally->battles != order.count || results->winners.size() != order.count)
            fail("sent results that are damaged.");
        if (hooks.record)
            hooks.record(battleIn(timeline, results->battle,
                                  {order.first, battleSeed(order.seed, order.first)}));
        for (const char letter : hooks.ended ? results->winners : std::string())
            hooks.ended({letter == 'e'   ? Winner::Enemies
                         : letter == 'p' ? Winner::Party
                                         : Winner::Nobody});
        total.add(*tally);
        if (hooks.progress) hooks.progress(total);
    }
    return total;
}

}  // namespace foe
