#pragma once

#include "balance/rehearsal.h"
#include "balance/study.h"
#include "project/fight_request.h"

/// Studies of a project's fights. These make them ready to play, and throw `Failure`.
namespace foe {

/// Ends the warning about extensions that are off. The studio has a button instead.
inline constexpr const char* kConsentFlagAdvice = " To run them, add --extensions.";

/// The warnings of the assets in a fight, and of the callbacks that it has to do without.
Problems warningsOf(const Project& project, const Fight& fight);

/// Who is in a fight that has been prepared from that request.
Cast castOf(const Project& project, const FightRequest& request, const Fight& fight);

/// Of one fight: over so many intelligences, or with 0, at the request's own.
Study studyOf(const Project& project, const FightRequest& request, int steps, std::uint64_t seed);

/// Gives a study of one fight another to compare it with, at the same points.
void addRival(Study& study, const Project& project, const FightRequest& request,
              const std::string& label, std::uint64_t seed);

/// The same with the results of a kept run, whose seed the study takes.
void addKeptRival(Study& study, Study kept, std::uint64_t number);

/// Gives every fight of a study that has not been played a point at an intelligence.
void addPoint(Study& study, double intelligence);

enum class MatrixRows : std::uint8_t { Styles, Encounters, Units };

/// The fight with each profile, a boss's for one enemy alone; or each encounter, with the
/// party and the styles that the request gives. What has errors is left out, with a warning.
/// With units, it is matchups: each of the request's enemies alone against each of its party, in
/// its mode and arena, and both at its intelligence. For a side that it does not name, all of the
/// project's units.
Study matrixOf(const Project& project, const FightRequest& request, MatrixRows rows, int steps,
               std::uint64_t seed);

/// The ids of those in which adaptation would apply, of the mode that most of them have.
std::vector<std::string> encountersToRehearse(const Project& project);
/// It has adaptation on, whatever the project has.
Rehearsal rehearsalOf(const Project& project, const std::vector<std::string>& encounters);
Problems warningsOf(const Project& project, const Rehearsal& rehearsal);
/// The warning for a trial of adaptation in a project that has it off.
Problem adaptationIsOff();

}  // namespace foe
