#pragma once

#include "options/candidates.h"

namespace foe {

/// How a unit lies from one of the actor's positions.
struct Sightline {
    /// The metres between them, squared.
    double squared = 0;
    /// For a foe: its cover from there, and whether that is its flank.
    double cover = 0;
    bool flanking = false;
    bool isClear = true;
};

/// Works out, once for each position, all that does not depend on what the actor does there.
class Footing {
public:
    /// The arguments must outlive the calls that follow.
    void begin(const Battlefield& field, Appraiser& appraiser, std::span<Spot> spots);
    /// Fills in the danger, cover and standing between of a run of spots. The runs come in order.
    void measure(std::size_t first, std::size_t end);
    /// Once all are measured: works out what the actor could escape from each by going on after it
    /// acts.
    void allowForWithdrawal(double metres);

    /// For a position among `Appraiser::units`, from each spot in turn.
    std::span<const Sightline> linesTo(std::size_t unit) const {
        return std::span(lines_).subspan(unit * spots_.size(), spots_.size());
    }

    /// Whether no wall or cover lies among the units and the positions.
    bool isOpenGround() const { return isOpenGround_; }

private:
    /// One way in which a foe could hurt the actor on its next turn.
    struct Menace {
        double reachSquared;
        double damage;
        bool isRanged;
    };
    struct Foe {
        const Appraised* appraised;
        std::size_t index;
        Tile tile;
        Slice menaces;
        /// The directions from it that an attack must oppose to be from the flank.
        Slice flanks;
        bool shoots;
        /// What it would strike for if the actor left its side.
        double parting;
        /// The danger from it where the actor stands now.
        double here;
    };

    void addFoe(std::size_t index, bool acts);
    const Appraised* doomed() const;
    void chooseWard();
    void drawLines(std::size_t unit, std::size_t first, std::size_t end);
    void addThreat(Foe& foe, std::size_t first, std::size_t end);
    double chargesAt(const Spot& spot) const;

    const Battlefield* field_ = nullptr;
    Appraiser* appraiser_ = nullptr;
    std::span<Spot> spots_;
    bool isOpenGround_ = false;
    double shooters_ = 0;
    std::vector<Foe> foes_;
    std::vector<Menace> menaces_;
    std::vector<Vec3> flanks_;
    /// The actor's side from west to east, and the largest of them.
    std::vector<const Combatant*> allies_;
    const Combatant* widest_ = nullptr;
    std::vector<const Appraised*> chargers_;
    std::vector<Sightline> lines_;
    std::vector<double> lasting_;
    /// The ally to stand in front of, and the foe to keep from it; both or neither.
    const Combatant* ward_ = nullptr;
    const Combatant* assailant_ = nullptr;
    double wardsGap_ = 0;
};

}  // namespace foe
