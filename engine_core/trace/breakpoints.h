#pragma once

#include "brain/brain.h"
#include "trace/records.h"

namespace foe {

/// `the unit "Cleric"`, or the formula in quotes.
std::string describe(const Breakpoint& breakpoint);

/// The ids of every profile's rules, or of their phases.
std::vector<std::string> partIds(const Pack& pack, Breakpoint::Kind kind);

/// Why a breakpoint could never be hit with a pack, or nothing if it could.
std::optional<std::string> breakpointFault(const Pack& pack, const Breakpoint& breakpoint);

/// Tries breakpoints on decisions. The pack must outlive it.
class Tripwires {
public:
    /// Those with a fault are left out.
    Tripwires(const Pack& pack, std::span<const Breakpoint> breakpoints);

    /// The first that the brain's last decision hits, or null. `phasesBefore` is how many phases
    /// the actor had entered at its decision before.
    const Breakpoint* hit(const Brain& brain, const Situation& situation, const Decision& decision,
                          std::uint32_t phasesBefore);

private:
    struct Wire {
        Breakpoint breakpoint;
        Formula formula;
    };

    bool isAbout(const std::string& text, const Combatant& unit) const;

    Judge judge_;
    std::vector<Wire> wires_;
};

}  // namespace foe
