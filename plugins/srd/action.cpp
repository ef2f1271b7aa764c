#include "srd/action.h"

#include <fmt/core.h>

#include "srd/aim.h"
#include "srd/damage.h"
#include "srd/vocabulary.h"

namespace foe::srd {
namespace {

/// What the file's fields say of an action, besides its damage.
struct Facts {
    std::optional<int> attackBonus;
    std::optional<SavingThrow> save;
    bool magicWeapons = false;
};

/// When the text says that some damage is dealt.
enum class Timing : std::uint8_t { OnHit, OnFailedSave, Otherwise };

/// Builds one ability. The fields give the numbers; the text says when they apply, and fills in
/// what the fields lack.
class MoveBuilder {
public:
    MoveBuilder(const std::string& name, std::string_view text, Facts facts, Omissions& omissions)
        : prose_(text), facts_(std::move(facts)), omissions_(omissions) {
        move_.ability.name = name;
        move_.ability.description = cutTo(text, kLongestProse);
    }

    std::optional<Move> build(const DamageSet& chosen, const std::vector<DamageSet>& all) {
        Ability& ability = move_.ability;
        ability.canMiss = isAttack();
        ability.accuracy = facts_.attackBonus.value_or(0);
        if (isAttack()) hit_ = aimAttack(prose_, move_, omissions_);
        settleSave(chosen);

        for (const Damage& damage : chosen.entries) addListed(damage);
        // The other choices are abilities of their own.
        for (const DamageSet& other : all) {
            if (&other == &chosen) continue;
            for (const Damage& damage : other.entries) claim(damage);
        }
        if (all.size() > 1) {
            prose_.markRead("if used with two hands", hit_);
            prose_.markRead("to make a melee attack", hit_);
        }
        addUnlisted();
        addCondition();
        if (ability.effects.empty()) addHealing();
        if (ability.effects.empty()) return std::nullopt;

        if (!isAttack() && ability.target == Aim::Foe) aimArea(prose_, move_, omissions_);
        finishSave();
        if (const std::string rest = prose_.unread(); !rest.empty()) note(Reason::Prose, rest);
        return move_;
    }

private:
    bool isAttack() const { return facts_.attackBonus.has_value(); }

    void note(Reason reason, const std::string& what) {
        omissions_.add(reason, move_.ability.name + ": " + what);
    }

    bool isTheSave(const SavingThrow& save) const { return save.chance() == facts_.save->chance(); }

    void settleSave(const DamageSet& chosen) {
        for (const Damage& damage : chosen.entries) {
            if (!facts_.save) facts_.save = damage.save;
        }
        clause_ = findSaveClause(prose_, hit_);
        if (!clause_) return;
        if (!facts_.save) facts_.save = clause_->save;
        // Some files say "none" where the text, like the rules, says half.
        if (clause_->save.damage == OnSave::Half) facts_.save->damage = OnSave::Half;
        gate_ = readGate(prose_, *clause_);
    }

    Timing timingOf(const DamagePhrase& phrase) const {
        const auto [begin, end] = phrase.span;
        if (prose_.lingers(phrase)) return Timing::Otherwise;
        if (clause_ && begin >= clause_->failure.begin && begin < clause_->failure.end) {
            const bool forAll = gate_.formula == "1" && gate_.understood;
            const bool instead = prose_.precededBy(begin, {"or "});
            return (forAll || !isAttack()) && !instead ? Timing::OnFailedSave : Timing::Otherwise;
        }
        if (!isAttack()) return Timing::Otherwise;
        if (wordsOf(prose_.text({std::min(hit_, begin), begin})).empty()) return Timing::OnHit;
        if (prose_.precededBy(begin, {"or "}) ||
            prose_.followedBy(end, {" if ", " when ", " while ", " against ", " to ", " on a "})) {
            return Timing::Otherwise;
        }
        const bool inFirstSentence = begin < prose_.sentenceAt(hit_).end;
        const std::string_view before = prose_.text({std::min(hit_, begin), begin});
        if (mentions(before, {"saving throw"})) return Timing::Otherwise;
        if (inFirstSentence && prose_.precededBy(begin, {"plus "})) return Timing::OnHit;
        return mentions(before, {"if ", "while ", "until ", "when "}) ? Timing::Otherwise
                                                                      : Timing::OnHit;
    }

    /// Marks the words for a listed entry as read, and returns them if there are any.
    const DamagePhrase* claim(const Damage& damage) {
        for (const DamagePhrase& phrase : prose_.damage()) {
            if (phrase.dice.formula != damage.dice.formula || prose_.isRead(phrase.span)) continue;
            if (!damage.type.empty() && phrase.type != damage.type) continue;
            prose_.markRead(phrase.span);
            return &phrase;
        }
        return nullptr;
    }

    void addDamage(const Dice& dice, const std::string& type, OnSave onSave) {
        const bool magical = isAmong("magical", move_.ability.tags) || facts_.magicWeapons;
        move_.ability.effects.push_back(
            {.amount = dice.formula, .element = elementOf(type, magical), .onSave = onSave});
        move_.meanDamage += dice.mean;
    }

    void addListed(const Damage& damage) {
        const DamagePhrase* phrase = claim(damage);
        allListedInText_ = allListedInText_ && phrase != nullptr;
        Timing timing = Timing::OnHit;
        if (damage.save) {
            timing = isTheSave(*damage.save) ? Timing::OnFailedSave : Timing::Otherwise;
        } else if (!isAttack()) {
            if (facts_.save) timing = Timing::OnFailedSave;
            if (phrase != nullptr && prose_.lingers(*phrase)) timing = Timing::Otherwise;
        } else if (phrase != nullptr) {
            timing = timingOf(*phrase);
            // An attack always keeps its first dice.
            if (timing == Timing::Otherwise && move_.ability.effects.empty())
                timing = Timing::OnHit;
        }
        if (timing == Timing::Otherwise) {
            note(Reason::ConditionalDamage, damage.dice.formula + " " + damage.type);
        } else if (timing == Timing::OnHit) {
            addDamage(damage.dice, damage.type, OnSave::Full);
        } else {
            const bool half = damage.save && damage.save->damage == OnSave::Half;
            addDamage(damage.dice, damage.type, half ? OnSave::Half : facts_.save->damage);
        }
    }

    void addUnlisted() {
        for (const DamagePhrase& phrase : prose_.damage()) {
            if (prose_.isRead(phrase.span)) continue;
            const Timing timing = timingOf(phrase);
            if (timing == Timing::Otherwise) continue;
            // Where list and text disagree, these words may be a listed entry with other dice.
            const bool isRider = isAttack() && timing == Timing::OnFailedSave &&
                                 std::ranges::all_of(move_.ability.effects, [](const Effect& one) {
                                     return one.onSave == OnSave::Full;
                                 });
            if (!allListedInText_ && !isRider) continue;
            addDamage(phrase.dice, phrase.type,
                      timing == Timing::OnHit ? OnSave::Full : facts_.save->damage);
            prose_.markRead(phrase.span);
        }
    }

    void addCondition() {
        if (!clause_ || (isAttack() && !gate_.understood)) return;
        std::optional<Effect> effect = readCondition(prose_, *clause_);
        if (!effect) return;
        effect->chance = gate_.formula;
        move_.ability.effects.push_back(*effect);
        if (effect->status != "poisoned") note(Reason::Condition, effect->status);
    }

    void addHealing() {
        const std::string& text = prose_.text();
        const std::size_t open = text.find('(', text.find("regains "));
        const std::size_t close = text.find(") hit points", open);
        if (isAttack() || close == std::string::npos || !mentions(text, {"touches"})) return;
        const std::optional<Dice> dice = parseDice(prose_.text({open + 1, close}));
        if (!dice) return;
        move_.ability.target = Aim::Ally;
        move_.ability.effects.push_back({.kind = EffectKind::Heal, .amount = dice->formula});
    }

    void finishSave() {
        if (!facts_.save) return;
        const auto heedsSave = [](const Effect& effect) { return effect.onSave != OnSave::Full; };
        if (std::ranges::any_of(move_.ability.effects, heedsSave)) {
            move_.ability.saveChance = facts_.save->chance();
            if (clause_ && isTheSave(clause_->save)) markSaveRead(prose_, *clause_);
        } else if (!clause_) {
            note(Reason::Prose, fmt::format("a DC {} saving throw", facts_.save->difficulty));
        }
    }

    Prose prose_;
    Facts facts_;
    Omissions& omissions_;
    Move move_;
    /// Where the text of an attack's hit begins.
    std::size_t hit_ = 0;
    std::optional<SaveClause> clause_;
    Gate gate_;
    bool allListedInText_ = true;
};

}  // namespace

std::vector<Move> readAction(const Value& action, const std::string& name, std::string_view text,
                             bool magicWeapons, Omissions& omissions) {
    const Value& bonus = action["attack_bonus"];
    Facts facts{wholeNumber(bonus, -kLargestStat, kLargestStat), readSavingThrow(action["dc"])};
    facts.magicWeapons = magicWeapons && facts.attackBonus;
    const Prose prose(text);
    // Without its bonus, an attack would be taken for something that never misses.
    if (!facts.attackBonus && (!bonus.isNull() || mentions(prose.text(), {" to hit, "}))) {
        omissions.badValue(Reason::BadAction, name + ": attack_bonus", bonus);
        return {};
    }
    if (!facts.save && !action["dc"].isNull()) {
        omissions.add(facts.attackBonus ? Reason::BadValue : Reason::BadAction,
                      name + ": a dc needs a dc_type and a dc_value");
        if (!facts.attackBonus) return {};
    }
    if (!facts.attackBonus && hasPrerequisite(prose)) {
        omissions.add(Reason::Prerequisite, name);
        return {};
    }

    std::vector<Move> moves;
    const std::vector<DamageSet> sets = readDamage(action, name, omissions);
    for (const DamageSet& set : sets) {
        const std::size_t listed = omissions.size();
        std::optional<Move> move = MoveBuilder(name, text, facts, omissions).build(set, sets);
        if (!move) {
            // Notes on how it would be approximated no longer apply.
            omissions.truncate(listed);
            omissions.add(Reason::NoEffect, name);
            continue;
        }
        if (!moves.empty()) move->ability.name += " (" + set.label + ")";
        // A weapon is thrown with one hand.
        if (!move->ranged && mentions(set.label, {"Two hand", "two hand"})) {
            move->ability.melee = true;
        }
        moves.push_back(std::move(*move));
    }
    return moves;
}

}  // namespace foe::srd
