#pragma once

#include "battle/battle.h"
#include "battle/referee.h"
#include "support/fixtures.h"

namespace foe::test {

/// A refereed fight in which the test gives every command. Units are numbered from 1.
struct Bout {
    PackPtr pack;
    Referee referee{*pack};
    std::uint64_t seed = 0;
    /// All that happened in the last turn.
    std::vector<Event> events;

    Bout(const PackPtr& rules, const std::vector<std::string>& party,
         const std::vector<std::string>& enemies)
        : Bout(rules, lineUp(*rules, party, enemies)) {}
    Bout(PackPtr rules, const Situation& opening) : pack(std::move(rules)) {
        referee.begin(opening, 1);
    }

    Situation& situation() { return referee.situation(); }
    Combatant& unit(UnitId id) { return *situation().find(id); }

    /// Gives a unit a turn, with its due phases. It waits if the command is refused.
    Refusal turn(UnitId id, const Intent& intent = {}) {
        events.clear();
        const bool acts = referee.startTurn(id, scramble(++seed));
        keepEvents();
        if (acts) {
            referee.carryOut(Script(*pack).duePhases(situation()));
            keepEvents();
        }
        const Refusal refusal = referee.perform(id, intent);
        keepEvents();
        if (refusal != Refusal::None) referee.perform(id, {});
        return refusal;
    }
    Refusal act(UnitId id, const std::string& ability, UnitId target) {
        return turn(id, useOf(*pack, ability, target));
    }

    int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }

    /// The ids of a unit's statuses, in the order gained and with spaces between.
    std::string statuses(UnitId id) {
        std::vector<std::string> ids;
        ids.reserve(unit(id).statuses.size());
        for (const HeldStatus& held : unit(id).statuses)
            ids.push_back(pack->statuses()[held.status].id);
        return join(ids, " ");
    }

private:
    void keepEvents() {
        events.insert(events.end(), referee.events().begin(), referee.events().end());
    }
};

/// A whole battle with the brain on both sides, and all that it told.
struct Chronicle final : BattleObserver {
    std::vector<DecisionRecord> records;
    std::vector<Event> events;
    BattleResult result;
    Situation end;

    Chronicle(const Pack& pack, const Situation& opening, std::uint64_t seed = 1) {
        Battle battle(pack);
        result = battle.play(opening, seed, *this);
        end = battle.situation();
    }

    int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }

    bool wantsRecords() const override { return true; }
    void decided(const Situation& /*before*/, const Decision& /*decision*/,
                 const DecisionRecord* record) override {
        records.push_back(*record);
    }
    void resolved(const Situation& after, std::span<const Event> told) override {
        happened(after, told);
    }
    void happened(const Situation& /*after*/, std::span<const Event> told) override {
        events.insert(events.end(), told.begin(), told.end());
    }
};

}  // namespace foe::test
