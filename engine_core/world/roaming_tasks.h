#pragma once

#include "world/self.h"

/// The tasks that take an agent about. Each goes on for the ticks that have passed.
namespace foe {

/// Whether a task that takes some seconds has had them.
bool isOver(const StateTask& task, const TaskRun& run);
/// A task's distance, or else the one that the agent's profile prefers.
double rangeOf(const Self& self, const StateTask& task);
bool isBehindLeader(const Self& self, const StateTask& task);

/// Without its seconds of work, it is the task of going to a place.
Course goAndWork(const Self& self, const StateTask& task, TaskRun& run, Tick ticks);
Course patrol(const Self& self, const StateTask& task, TaskRun& run, Tick ticks);
Course lookAround(const Self& self, const StateTask& task, TaskRun& run, Tick ticks);
void face(const Self& self, const StateTask& task, Tick ticks);
Course follow(const Self& self, const StateTask& task, Tick ticks);
/// From its target, or else from what it last noticed.
Course flee(const Self& self, const StateTask& task, TaskRun& run, Tick ticks);

}  // namespace foe
