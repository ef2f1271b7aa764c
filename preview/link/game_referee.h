#pragma once

#include "balance/batch.h"
#include "link/game_link.h"
#include "trace/socket.h"

namespace foe {

/// A running game that plays batches by its own rules. It connects when it is first needed, and
/// again if the game has hung up since. Any thread may call anything here; each waits its turn, and
/// throws `Failure` if the game cannot be reached or refuses.
class GameReferee {
public:
    /// What the game says on being joined.
    struct Offer {
        std::string game;
        std::vector<std::string> encounters;
        PackPtr pack;
    };

    explicit GameReferee(GameAddress address) : address_(std::move(address)) {}

    Offer offer();
    /// As `runBatch`. The fight's pack must hold all that the game's does.
    Tally play(const Fight& fight, const BatchSettings& settings, const BatchHooks& hooks);
    /// Who is there in the fight's first battle.
    Situation openingOf(const Fight& fight);
    /// Frees the game's link, which serves one studio at a time, unless a batch is being played.
    void hangUp();

private:
    void connect();
    /// Empty if it has been let in.
    std::string greet();
    BatchOrder orderFor(const Fight& fight);
    /// Gives the frames that came before the results to `timeline`. Nothing if it is stopped.
    std::optional<BatchResults> ask(BatchOrder order, std::string& timeline,
                                    const std::stop_token& stop);
    /// Sends, and takes frames until `take` has enough. False if the game goes, or if told to stop.
    bool exchange(std::string out, const std::function<bool(const Frame&)>& take,
                  const std::function<bool()>& givesUp);
    [[noreturn]] void fail(const std::string& what);

    std::mutex mutex_;
    GameAddress address_;
    Socket socket_;
    std::string in_;
    Offer offer_;
    std::chrono::steady_clock::time_point lastHeard_;
    std::uint64_t lastOrder_ = 0;
    /// It grows while orders come back quickly.
    std::uint64_t orderSize_ = 1;
    /// The last pack that was asked for, and how it differs from the game's.
    PackPtr patched_;
    std::string patch_;
};

/// Throws `Failure` for a game's fight that has no game connected.
GameReferee& refereeOf(const Fight& fight);

}  // namespace foe
