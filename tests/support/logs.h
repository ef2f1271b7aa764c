#pragma once

#include <functional>

#include <QTemporaryDir>

#include "balance/batch.h"
#include "log/opening_logs.h"
#include "support/c_game.h"

namespace foe::test {

/// The first so many battles of a fight, with the batch seed 1.
inline LogPtr simulatedLog(const Fight& fight, std::uint64_t battles = 1) {
    std::string timeline;
    for (std::uint64_t battle = 1; battle <= battles; ++battle)
        timeline += replayBattle(fight, 1, battle).timeline;
    return logOf(fight.pack, timeline);
}

/// What a game does while `play` runs.
inline LogPtr logOfPlay(CGame& game, const std::function<void()>& play) {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("a.foetrace").toStdString();
    game.trace(file);
    play();
    game.endTrace();
    return openLog(file);
}

}  // namespace foe::test
