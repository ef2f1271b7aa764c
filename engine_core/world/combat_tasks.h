#pragma once

#include "world/self.h"

/// The tasks with which an agent fights. Each goes on for the ticks that have passed.
namespace foe {

/// The brain chooses while the target is in sight. Otherwise the agent goes to where it last was.
/// It fails once it has had no way to get at the target for some time.
Course fight(const Self& self, TaskRun& run, Tick ticks);
Course pickBestAction(const Self& self, TaskRun& run);
Course executePick(const Self& self, TaskRun& run);
Course useAbility(const Self& self, const CompiledTask& task, TaskRun& run, Tick ticks);
Course keepRange(const Self& self, const StateTask& task, TaskRun& run, Tick ticks);

/// Whether a task that uses an ability could begin now, or once the agent has got nearer.
bool canUseAbility(const Self& self, const CompiledTask& task);
bool isOffRange(const Self& self, const StateTask& task);
/// The dodge or the block that it would make now, if any.
std::optional<Intent> reactionDue(const Self& self);

}  // namespace foe
