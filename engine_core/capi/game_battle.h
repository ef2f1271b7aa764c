#pragma once

#include <map>

#include "battle/battle.h"
#include "capi/batch_battle.h"
#include "capi/unit_reader.h"
#include "capi/view.h"
#include "trace/breakpoints.h"

namespace foe::capi {

/// A battle as a game holds it: run by the game, or by our referee.
class GameBattle : BattleObserver {
public:
    GameBattle(std::shared_ptr<Runtime> runtime, Setup setup, Situation opening,
               const std::string& name, bool isRefereed, std::optional<BatchSlip> slip = {});
    GameBattle(const GameBattle&) = delete;
    GameBattle& operator=(const GameBattle&) = delete;
    ~GameBattle() override;

    /// Starts a call: takes a newer setup if there is one. False if it comes from a callback.
    bool enter(Call& call, bool keepsView);
    /// Ends it. A view that the game holds goes on showing the battle as it stands.
    void leave() {
        isInCall_ = false;
        if (view_) view();
    }

    const Pack& pack() const { return *setup_.pack; }
    Situation& state() { return hasBegun_ ? kit_->battle.referee().situation() : state_; }
    const Situation& state() const { return hasBegun_ ? kit_->battle.situation() : state_; }
    std::optional<Winner> winner() const { return winner_; }
    /// Null, with a fault, if there is none.
    Combatant* unit(Call& call, UnitId id);
    /// Each is false, with a fault, if the battle is of the other kind.
    bool isRunByGame(Call& call) const;
    bool isRefereed(Call& call) const;
    const foe_view& view();

    void setUnits(Call& call, const foe_array& units);
    void removeUnit(Call& call, UnitId id);
    void advancePhases(Call& call, UnitId id);
    bool holds(Call& call, UnitId id, UnitId target, std::string_view condition);

    void decide(Call& call, const foe_request& request, bool takesBest, foe_choice* choice);
    void beginDecision(Call& call, const foe_request& request);
    bool think(Call& call, std::chrono::microseconds budget, foe_choice* choice);
    void report(Call& call, const foe_result& result);
    void skip(Call& call, UnitId id, std::string_view reason);
    void reportEvents(Call& call, const foe_array& events);
    void end(Winner winner);

    foe_turn nextTurn(Call& call);
    void accept(Call& call);
    void command(Call& call, const foe_command& command, bool onlyChecks);
    void choose(Call& call, std::uint32_t option);
    foe_turn step(Call& call);
    void claim(Call& call, std::uint32_t side, const char* claimant, bool releases);

    /// What only action battles do.
    bool isInAction() const { return state().mode == Mode::Action; }
    /// Null, with a fault, unless this is one. A referee then begins.
    Crowd* crowd(Call& call);
    foe_clock tick(Call& call, std::uint32_t ticks);
    void setDriver(Call& call, UnitId id, bool isGames);
    void placeUnit(Call& call, UnitId id, const Vec3& position, double facing);
    void interrupt(std::size_t unit);
    bool isBusy(std::size_t unit) const;
    /// Records what the crowd has to tell, and keeps it for the next tick's events.
    void takeNews() { kit_->battle.spreadNews(*this); }

    /// What only worlds do. The first comes straight after making it.
    void beginWorld(Population population);
    /// Null, with a fault, unless this is one.
    World* world(Call& call);
    bool isWorld() const { return kit_->battle.world() != nullptr; }
    /// It lasts until the next call.
    const std::string& saveWorld();

    /// What the nodes of a behaviour tree do.
    void beginTurn(Call& call, UnitId id);
    bool isFighting(UnitId id) const;
    bool hasTurn(UnitId id) const;
    foe_node_action pick(Call& call, const foe_request& request);
    foe_node_action execute(Call& call, UnitId id);
    foe_node_action keepRange(Call& call, const foe_request& request, UnitId target, double metres);
    /// With no ability, its best attack.
    foe_node_action use(Call& call, const foe_request& request, std::string_view ability,
                        UnitId target);
    bool isInReach(Call& call, UnitId id, UnitId target, const char* ability);
    const Telegraph* incoming(Call& call, UnitId id);
    foe_node_action react(Call& call, UnitId id);

    /// What was last handed out, with the pack that its text lives in.
    template <class Item>
    struct Handed {
        PackPtr pack;
        std::vector<Item> items;
    };
    const Handed<Cue>& cues() const { return cues_; }
    /// What the referee has done.
    struct News : Handed<Event> {
        std::vector<std::pair<UnitId, Intent>> commands;
    };
    const News& events() const { return events_; }

private:
    struct KeptCondition {
        std::vector<Condition> list;
        std::vector<CompiledCondition> compiled;
        bool isFormula = false;
    };
    /// All that is made from one pack and one set of callbacks.
    struct Kit {
        Kit(const Pack& pack, const CallbacksPtr& callbacks)
            : battle(pack, callbacks),
              script(pack, callbacks),
              judge(pack, callbacks),
              units(pack) {}

        Battle battle;
        Script script;
        Judge judge;
        UnitReader units;
        std::map<std::string, KeptCondition, std::less<>> conditions;
    };
    /// What is kept of a unit outside the situation.
    struct Extra {
        /// The profile that the game named last.
        Symbol profile{};
        std::uint64_t asked = 0;
        std::uint32_t phasesSeen = 0;
        /// Its decision that has no result yet, and that one's serial in the record.
        std::optional<Decision> pending;
        std::uint64_t serial = 0;
        bool isOfOwnOptions = false;
        /// How a node came by that decision, if one did. One that is stale is picked again.
        enum class Pick : std::uint8_t { None, Fresh, Stale, ByNode } pick = Pick::None;
        Tick pickedAt = 0;
        bool isHandedToGame = false;
        /// The game drives it, in a refereed battle.
        bool isGames = false;
        foe_choice picked{};
        std::string action;
    };

    void takeSetup();
    /// Starts the news of a call that runs turns, with what nodes have done since the last.
    void beginNews();
    foe_turn runOn(Call& call);
    /// False, with a fault, if the referee cannot begin.
    bool begin(Call& call);
    /// Tells the driver of an action battle whose units are the game's.
    void applyClaims();
    /// Where the referee's doings go: in an action battle they wait until time has passed.
    News& inbox() { return isInAction() ? unread_ : events_; }
    /// Makes what has waited the events that the game can read.
    void handOver();
    bool acceptPending(UnitId id);
    /// Makes an option of the decision in hand the unit's pick, and executes it.
    foe_node_action take(Call& call, const Candidate& candidate, TokenSet wants);
    void hearReported();
    void obey(Call& call, UnitId id, const Intent& intent, bool onlyChecks);
    bool waitsFor(const Combatant& unit) const;
    bool mayAct(UnitId id) const;
    foe_node_action keep(UnitId id, const foe_choice& choice, Extra::Pick how);
    void place(Combatant& given, Symbol profile);
    const KeptCondition* compile(Call& call, std::string_view text);
    /// Fills in `asked_` and `seed_`.
    bool prepare(Call& call, const foe_request& request, bool isReal);
    /// An option of the decision in hand.
    foe_choice choiceOf(const Option& option, double score) const;
    void conclude(const Decision& decision, bool isReal, foe_choice* choice);
    void recordEvents(std::span<const Event> events, std::string_view reason = {});
    void writeEvents(std::span<const Event> events, std::string_view reason);
    void recordResult(Extra& extra, std::span<const Event> events, std::string_view reason = {});
    void resolved(const Situation& after, std::span<const Event> events) override;
    void happened(const Situation& after, std::span<const Event> events) override;
    void glimpsed(const Crowd& crowd) override;

    std::shared_ptr<Runtime> runtime_;
    Setup setup_;
    std::unique_ptr<Kit> kit_;
    std::optional<Tripwires> tripwires_;
    /// 0 for a battle of a batch that nobody wants to see.
    BattleId id_;
    std::unique_ptr<BatchBattle> batch_;
    bool isRefereed_;
    /// The referee has the situation from then on.
    bool hasBegun_ = false;
    bool isInCall_ = false;
    bool isThinking_ = false;
    bool hasOptions_ = false;
    std::optional<Winner> winner_;
    BattleResult totals_;
    Hasher hash_;
    Situation state_;
    std::map<UnitId, Extra> extras_;
    Handed<Cue> cues_;
    News events_;
    News unread_;
    std::map<std::uint32_t, std::string> claimants_;
    /// In a battle that the game runs.
    UnitId turnOf_ = kNobody;
    std::optional<foe_view> view_;
    std::string saved_;

    /// The decision in hand.
    Situation asked_;
    std::uint64_t seed_ = 0;
    /// Scratch space.
    OptionList spareOptions_;
    std::vector<std::pair<Combatant, Symbol>> incoming_;
    std::vector<std::uint64_t> ids_;
    std::vector<Event> reported_;
    EventsFrame eventsFrame_;
    ResultFrame resultFrame_;
    GlimpseFrame glimpseFrame_;
};

}  // namespace foe::capi

struct foe_battle : foe::capi::GameBattle {
    using GameBattle::GameBattle;
};

namespace foe::capi {

/// Gives an encounter the intelligences that the definition of a refereed battle or a world asks
/// for.
template <class Def>
BattleIntelligence settleIntelligence(Call& call, const Pack& pack, const Def& given,
                                      Encounter& encounter) {
    BattleIntelligence enemies =
        given.difficulty != nullptr && call.has(given.difficulty, "The difficulty")
            ? given.difficulty->current().battleIntelligence(encounter)
            : Difficulty(pack.assets().settings).battleIntelligence(encounter);
    if ((given.flags & FOE_HAS_INTELLIGENCE) != 0) enemies = {given.intelligence};
    encounter.intelligence = enemies.value;
    if ((given.flags & FOE_HAS_PARTY_INTELLIGENCE) != 0)
        encounter.partyIntelligence = given.party_intelligence;
    call.isIn(encounter.intelligence, 0, 1, "intelligence");
    call.isIn(encounter.partyIntelligence, 0, 1, "party_intelligence");
    return enemies;
}

template <class Body>
foe_status onBattle(foe_battle* battle, foe_error* error, Body body, bool keepsView = false) {
    bool hasEntered = false;
    const foe_status status = run(error, [&](Call& call) {
        hasEntered = call.has(battle, "The battle") && battle->enter(call, keepsView);
        if (hasEntered) body(call, static_cast<GameBattle&>(*battle));
    });
    if (hasEntered) battle->leave();
    return status;
}

}  // namespace foe::capi
