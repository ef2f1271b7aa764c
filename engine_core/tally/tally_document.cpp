#include "tally/tally_document.h"

#include <charconv>

namespace foe {
namespace {

/// Goes through an object's members, to write them or to read them.
class Ledger {
public:
    /// It reads `from`, or writes if that is null.
    Ledger(const Value* from, bool& isSound) : from_(from), isSound_(isSound) {}

    Ledger& operator()(const char* key, double& number) {
        if (from_ == nullptr) return number == 0 ? *this : put(key, number);
        const Value& given = (*from_)[key];
        number = given.number();
        return expect(given.isNull() || (given.isNumber() && number >= 0 && number <= 0x1p53));
    }
    Ledger& operator()(const char* key, std::uint64_t& count) {
        auto number = static_cast<double>(count);
        (*this)(key, number);
        count = isSound_ ? static_cast<std::uint64_t>(number) : 0;
        return *this;
    }
    Ledger& operator()(const char* key, std::string& text) {
        if (from_ == nullptr) return text.empty() ? *this : put(key, text);
        text = (*from_)[key].text();
        return *this;
    }
    Ledger& operator()(const char* key, Total& total) { return bits(key, total.high, total.low); }
    /// In hexadecimal digits, since a number of JSON's holds too few.
    Ledger& bits(const char* key, std::uint64_t& high, std::uint64_t& low) {
        constexpr std::size_t kWord = 16;
        std::string text = hashText(high) + hashText(low);
        text.erase(0, text.find_first_not_of('0'));
        (*this)(key, text);
        if (text.size() > 2 * kWord) return expect(false);
        text.insert(0, 2 * kWord - text.size(), '0');
        for (const auto& [word, at] : {std::pair{&high, text.data()}, {&low, text.data() + kWord}})
            expect(std::from_chars(at, at + kWord, *word, kWord).ptr == at + kWord);
        return *this;
    }

    template <class Part>
    Ledger& operator()(const char* key, Part& part) {
        Ledger inner(from_ != nullptr ? &(*from_)[key] : nullptr, isSound_);
        enter(inner, part);
        return inner.written.members().empty() ? *this : put(key, std::move(inner.written));
    }
    template <class Key, class Part>
    Ledger& operator()(const char* key, std::map<Key, Part>& parts) {
        std::vector<std::pair<std::uint64_t, Part>> entries;
        entries.reserve(parts.size());
        for (const auto& [id, part] : parts)
            entries.emplace_back(static_cast<std::uint32_t>(id), part);
        list(key, entries);
        for (auto& [id, part] : entries) parts[static_cast<Key>(id)] = std::move(part);
        return *this;
    }
    template <class Part>
    Ledger& list(const char* key, std::vector<Part>& parts) {
        if (from_ != nullptr) parts.resize((*from_)[key].items().size());
        Value items = Value::list();
        for (std::size_t i = 0; i < parts.size(); ++i) {
            Ledger inner(from_ != nullptr ? &(*from_)[key].items()[i] : nullptr, isSound_);
            enter(inner, parts[i]);
            items.items().push_back(std::move(inner.written));
        }
        return from_ != nullptr || parts.empty() ? *this : put(key, std::move(items));
    }
    Ledger& expect(bool holds) {
        isSound_ = isSound_ && holds;
        return *this;
    }

    Value written = Value::object();

private:
    Ledger& put(const char* key, Value value) {
        written.members().push_back({key, std::move(value)});
        return *this;
    }

    const Value* from_;
    bool& isSound_;
};

template <class Part>
void enter(Ledger& io, std::pair<std::uint64_t, Part>& v) {
    io("key", v.first);
    enter(io, v.second);
}

void enter(Ledger& io, Sighting& v) {
    io("battle", v.battle)("decision", v.decision);
}

void enter(Ledger& io, Occurrences& v) {
    io("count", v.count)("first", v.first);
}

void enter(Ledger& io, Obstacle& v) {
    auto kind = static_cast<std::uint64_t>(v.kind);
    io("kind", kind)("what", v.what)("seen", v.seen).expect(kind <= UINT8_MAX);
    v.kind = static_cast<Obstacle::Kind>(kind);
}

void enter(Ledger& io, SideTally& v) {
    for (const auto& [key, count] : sideCounts()) io(key, v.*count);
    for (const auto& [key, amount] : sideAmounts()) io(key, v.*amount);
}

void enter(Ledger& io, UnitTally& v) {
    enter(io, static_cast<SideTally&>(v));
    io("shuttling", v.shuttling).list("idling", v.idling.list);
}

void enter(Ledger& io, UseTally& v) {
    io("id", v.id)("uses", v.uses)("first_use", v.firstUse).list("obstacles", v.obstacles.list);
}

void enter(Ledger& io, PhaseTally& v) {
    io("battles", v.battles)("entries", v.entries)("entry_rounds", v.entryRounds);
    io("turns", v.turns)("rules", v.rules);
}

void enter(Ledger& io, ProfileTally& v) {
    io("decisions", v.decisions)("rules", v.rules)("opening_turns", v.openingTurns);
    io("lowest_hp", v.lowestHp)("lowest_hp_at", v.lowestHpAt)("most_turns", v.mostTurns);
}

void enter(Ledger& io, Spread& v) {
    io("sum", v.sum)("squares", v.squares);
}

void enter(Ledger& io, Tally& v) {
    std::uint64_t none = 0;
    io("battles", v.battles)("party_wins", v.partyWins)("enemy_wins", v.enemyWins)("draws",
                                                                                   v.draws);
    io("decisions", v.decisions)("options_scored", v.optionsScored).bits("hash", none, v.hash);
    io("first_party_win", v.firstEnding[0])("first_enemy_win", v.firstEnding[1]);
    io("first_draw", v.firstEnding[2])("rounds", v.rounds)("party_damage", v.partyDamage);
    io("party_fallen", v.partyFallen)("enemies_fallen", v.enemiesFallen);
    io("party", v.sides[0])("enemies", v.sides[1])("units", v.units)("abilities", v.abilities);
    io("phases", v.phases)("profiles", v.profiles);
    io.expect(v.partyWins + v.enemyWins + v.draws == v.battles);
}

}  // namespace

Value toDocument(const Tally& tally) {
    bool isSound = true;
    Ledger io(nullptr, isSound);
    Tally copy = tally;
    enter(io, copy);
    return std::move(io.written);
}

std::optional<Tally> tallyFrom(const Value& document, const Pack& pack) {
    bool isSound = document.isObject();
    Ledger io(&document, isSound);
    Tally tally;
    enter(io, tally);
    io.expect(tally.phases.empty() || tally.phases.rbegin()->first < pack.scenes().size());
    io.expect(tally.profiles.empty() ||
              tally.profiles.rbegin()->first < pack.ids(Domain::Profile).size());
    return isSound ? std::optional(std::move(tally)) : std::nullopt;
}

}  // namespace foe
