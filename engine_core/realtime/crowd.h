#pragma once

#include "realtime/agent.h"
#include "realtime/barks.h"
#include "realtime/slots.h"
#include "realtime/tokens.h"

namespace foe {

struct Glimpse;

/// Hears all that a crowd does, and adds to what is seen of it.
class CrowdListener {
public:
    virtual ~CrowdListener() = default;
    virtual void hear(const Event& event) = 0;
    virtual void sketch(Glimpse& glimpse) const = 0;
};

/// Joins the parts of an action battle to its units: tokens, threat, telegraphs, roles, slots,
/// personality, barks, level of detail and the director. It reads the units and changes none, so it
/// serves our referee and a game's own battle alike. Units are given by their positions in the
/// situation's list.
class Crowd {
public:
    explicit Crowd(const Pack& pack);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    /// The situation must outlive the calls that follow. Without `hasWalls`, its arena is ignored.
    void begin(const Situation& situation, bool hasWalls);
    /// Goes on from a crowd with another pack, in a situation with this one's indexes.
    void takeOver(const Crowd& other, const Situation& carried);
    /// Call it whenever units have been added, removed, felled or revived other than by an event.
    void takeStock();
    /// Catches up with the situation's tick.
    void pass();
    /// Lets the parts answer an event.
    void hear(const Event& event);
    /// The same, after adding it to the news.
    void tell(const Event& event);
    /// What has happened. Whoever passes it on clears it.
    std::vector<Event>& news() { return news_; }
    /// It lasts until the next `begin`.
    void setListener(CrowdListener* listener) { listener_ = listener; }
    const CrowdListener* listener() const { return listener_; }

    const Pack& pack() const { return pack_; }
    const Situation& situation() const { return *situation_; }
    const Pressure& pressure() const { return *pressure_; }
    Tick now() const { return situation_->tick; }
    /// Nothing if there is no such unit.
    std::optional<std::size_t> find(UnitId id) const;
    const Agent& agent(std::size_t unit) const { return agents_[unit]; }
    Modules& modulesOf(std::size_t unit) { return agents_[unit].modules; }
    const Conduct& conductOf(std::size_t unit) const;
    double intelligenceOf(std::size_t unit) const;
    Personality personalityOf(std::size_t unit) const;
    /// Whether tokens, threat and level of detail apply to it.
    bool isBound(std::size_t unit) const;
    bool needsTokens(std::size_t unit) const {
        return isBound(unit) && agents_[unit].modules.sharesTokens;
    }
    Engagement engagementOf(std::size_t unit) const;
    /// Takes the place of the intelligence of every unit that is not of the party.
    void overrideIntelligence(std::optional<double> intelligence) { override_ = intelligence; }

    const Tokens& tokensOf(std::uint8_t side) const { return tokens_[side == kPartySide ? 0 : 1]; }
    /// As those of `Tokens`. A unit that needs none gets true.
    bool wouldGrant(std::size_t unit, TokenKind kind) const;
    bool claim(std::size_t unit, TokenKind kind);
    /// Waits for or keeps the tokens that it wants, and gives up the rest, but for `used`.
    void want(std::size_t unit, TokenSet wants, std::optional<TokenKind> used = {});
    /// It is done with any token that it has, and waits for none.
    void release(std::size_t unit, TokenLoss why = TokenLoss::Used);
    /// Breaks off its attack, begun or not.
    void interrupt(std::size_t unit);

    /// The unit must have none. It begins now, and is stretched to the floor.
    const Telegraph& telegraph(Telegraph telegraph, int ticks);
    std::span<const Telegraph> telegraphs() const { return telegraphs_; }
    /// Null if it has none.
    const Telegraph* telegraphOf(UnitId unit) const;
    /// In seconds, before each reaction's own luck.
    double reactionTimeOf(std::size_t unit) const;
    bool hasNoticed(std::size_t unit, const Telegraph& telegraph) const;
    /// The first to land of those that it has noticed and that would hit it, or null.
    const Telegraph* incoming(std::size_t unit) const;
    /// A dodge that takes it clear of one in time, or else a block. Bodies do not count.
    Intent reactionTo(std::size_t unit, const Telegraph& telegraph) const;
    /// True, once, when it has just noticed one.
    bool takeAlert(std::size_t unit);

    void addThreat(std::size_t unit, UnitId foe, double amount);
    double threatOf(std::size_t unit, UnitId foe) const;
    /// With nobody, it chooses for itself again.
    void order(std::size_t unit, UnitId target);
    /// Gives an agent of a world its target, or none.
    void assign(std::size_t unit, UnitId target);
    /// Empties its threat table, and ends any order.
    void calm(std::size_t unit);
    /// Nothing if it has none.
    std::optional<Vec3> slotOf(std::size_t unit) const;
    /// The next point on the way there.
    std::optional<Vec3> wayOf(std::size_t unit) const;

    /// True if it speaks.
    bool bark(std::size_t unit, BarkCause cause);

    /// Tiers follow these two within a fifth of a second.
    void setViewer(const Vec3& viewer) { viewer_ = viewer; }
    void setSeen(std::size_t unit, bool isSeen) { agents_[unit].isSeen = isSeen; }
    /// Whether a module is to run in the ticks of the last `pass`.
    bool isDue(std::size_t unit, Module module) const {
        return detail_.isDue(agents_[unit].tier, module, passedTo_ + agents_[unit].stagger,
                             lastPass_);
    }

    void addStress(std::size_t unit, double amount);
    double stressOf(std::size_t unit) const;
    /// The standing hero under most stress, if any stands.
    std::optional<std::size_t> mostStressed() const;
    const Director& director() const { return director_; }
    double enemyIntelligence() const { return enemyIntelligence_; }

    /// Brings tiers, targets, roles and slots up to date, if anything has unsettled them.
    void settle();

private:
    /// A standing unit, as a search for the nearest foe needs it.
    struct Stander {
        std::uint8_t side;
        std::size_t unit;
        Vec3 position;
    };
    struct Posting {
        UnitId target;
        std::uint8_t side;
        Besieger besieger;
    };

    const Combatant& unitAt(std::size_t unit) const { return situation_->units[unit]; }
    Tokens& poolsOf(std::size_t unit) {
        Tokens& pools = tokens_[unitAt(unit).side == kPartySide ? 0 : 1];
        pools.setNow(now());
        return pools;
    }
    std::optional<Board> board() const;
    void realign();
    void lose(UnitId id);
    void answer(std::size_t unit, const Event& event);
    void answerHit(std::size_t unit, const Event& event);
    void mourn(std::size_t unit);
    /// Tells of a change of its threat's target from `before`.
    void noteTarget(std::size_t unit, UnitId before);
    void endTelegraph(UnitId unit);
    Tick noticedAt(std::size_t unit, const Telegraph& telegraph) const;
    bool threatens(const Telegraph& telegraph, std::size_t unit, const Vec3& place) const;
    void direct();

    void regroup();
    const Stander* nearestFoe(const Stander& own) const;
    void chooseTier(std::size_t unit, const Stander* nearest);
    void chooseTarget(std::size_t unit, const Stander* nearest);
    /// Nothing if it has no attack to take a place for.
    std::optional<Besieger> besiegerOf(std::size_t unit, const Combatant& target) const;
    void arrange(const Combatant& target, Tick ticks);

    const Pack& pack_;
    const Situation* situation_ = nullptr;
    const Pressure* pressure_;
    CrowdListener* listener_ = nullptr;
    Detail detail_;
    std::vector<Event> news_;
    /// The party's, and everyone else's.
    std::array<Tokens, 2> tokens_{Tokens(news_), Tokens(news_)};
    std::array<Barks, 2> barks_;
    /// One for each unit. Those beyond keep their memory for later battles.
    std::vector<Agent> agents_;
    std::size_t count_ = 0;
    /// Each id with its position, by rising id.
    std::vector<std::pair<UnitId, std::size_t>> positions_;
    std::vector<Telegraph> telegraphs_;
    Director director_;
    bool hasWalls_ = true;
    std::optional<Vec3> viewer_;
    std::optional<double> override_;
    Tick passedTo_ = 0;
    Tick lastPass_ = 1;
    Tick regroupedAt_ = 0;
    bool isUnsettled_ = true;
    /// The unit whose shield has just been hit, so that what gets through is not a second hit.
    UnitId absorbing_ = kNobody;
    /// That of the first of them, when any last stood.
    double enemyIntelligence_ = 0;

    Slots slots_;
    std::vector<UnitId> lost_;
    std::vector<Stander> present_;
    std::vector<Posting> postings_;
    std::vector<Besieger> group_;
};

}  // namespace foe
