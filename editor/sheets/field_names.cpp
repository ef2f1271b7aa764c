#include "sheets/field_names.h"

#include "assets/names.h"
#include "assets/path.h"
#include "io/unicode.h"
#include "project/editing.h"
#include "project/sentences.h"
#include "sheets/cell_reader.h"
#include "sheets/sheet_paths.h"

namespace foe::sheets {
namespace {

/// Other words that designers have for an id or a key.
const std::multimap<std::string, const char*> kOtherWords{{"id", "key"},
                                                          {"name", "title"},
                                                          {"name", "display name"},
                                                          {"description", "desc"},
                                                          {"hp", "health"},
                                                          {"hp", "hit points"},
                                                          {"level", "lvl"},
                                                          {"profile", "style"},
                                                          {"profile", "ai"},
                                                          {"abilities", "ability"},
                                                          {"abilities", "moves"},
                                                          {"abilities", "skills"},
                                                          {"abilities", "spells"},
                                                          {"cooldown", "cd"},
                                                          {"amount", "formula"},
                                                          {"status", "inflicts"},
                                                          {"tick_damage", "damage per turn"},
                                                          {"tick_healing", "healing per turn"},
                                                          {"disables", "skip turn"}};

std::vector<std::string> wordsFor(const std::string& key) {
    std::vector<std::string> words;
    for (auto [at, end] = kOtherWords.equal_range(key); at != end; ++at)
        words.emplace_back(at->second);
    return words;
}

}  // namespace

std::pair<std::string, std::string> withoutUnit(const std::string& header) {
    const std::size_t open = header.find_last_of("([");
    if (header.size() > 1 && header.ends_with('%'))
        return {header.substr(0, header.size() - 1), "%"};
    if (open == 0 || open == std::string::npos ||
        (!header.ends_with(')') && !header.ends_with(']')))
        return {header, ""};
    return {header.substr(0, open), header.substr(open + 1, header.size() - open - 2)};
}

FieldNames::FieldNames(const Assets& assets, AssetKind kind)
    : assets_(assets), kind_(kind), root_(*infoOf(kind).type), offered_{{kIdColumn, "Id"}} {
    const std::string& singular = infoOf(kind).singular;
    addName(kIdColumn, kIdColumn, Rank::Key);
    addName(singular + " id", kIdColumn, Rank::Label);
    for (const std::string& word : wordsFor(kIdColumn)) addName(word, kIdColumn, Rank::Hint);
    addName(singular + " name", "name", Rank::Label);
    addRecord(root_, "");
    if (kind == AssetKind::Ability) addEffects();
}

std::optional<FieldNames::Match> FieldNames::attributeCalled(const std::string& header) const {
    const std::string name = squeezed(header);
    const Field* field = kind_ == AssetKind::Unit ? root_.field(name) : nullptr;
    if (field == nullptr || squeezed(field->label) == name) return std::nullopt;
    for (const auto& attribute : assets_.ruleset().attributes) {
        if (squeezed(attribute.name) == name)
            return Match{childPath("attributes", attribute.id), Rank::Label};
    }
    return std::nullopt;
}

void FieldNames::addName(const std::string& name, const std::string& path, Rank rank) {
    const auto [entry, isNew] = byName_.try_emplace(squeezed(name), Match{path, rank});
    if (rank < entry->second.rank) entry->second = {path, rank};
}

void FieldNames::addRecord(const Type& record, const std::string& path) {
    for (const Field& field : record.fields) {
        // A sheet's own column of that name is about something else.
        if (field.key == "ready") continue;
        const std::string inner = childPath(path, field.key);
        addName(inner, inner, Rank::Key);
        if (field.hidden) continue;
        addName(labelOf(inner), inner, Rank::Label);
        for (const std::string& word : wordsFor(inner)) addName(word, inner, Rank::Hint);
        addName(field.key, inner, Rank::Hint);
        if (field.type.kind == FieldKind::Record) {
            addRecord(field.type, inner);
            continue;
        }
        offered_.push_back({inner, labelOf(inner)});
        if (field.type.key && field.type.key->kind == FieldKind::Reference) addMap(field, inner);
    }
}

void FieldNames::addMap(const Field& field, const std::string& path) {
    const Domain domain = field.type.key->domain;
    if (kindOf(domain)) return;
    const std::vector<std::string> ids = idsIn(assets_, domain);
    const std::string noun = domain == Domain::Element ? "weakness" : entryNoun(field.type, path);
    for (const std::string& id : ids) {
        const std::string inner = childPath(path, id);
        offered_.push_back({inner, labelOf(inner)});
        addName(inner, inner, Rank::Key);
        addName(labelOf(inner), inner, Rank::Label);
        std::vector<std::string> names = wordsFor(id);
        for (const std::string& word : names) addName(word, inner, Rank::Hint);
        names.insert(names.end(), {id, displayName(assets_, domain, id)});
        for (const std::string& name : names) {
            for (const std::string& word :
                 {domain == Domain::UnitAttribute ? "max" : noun, std::string("base")}) {
                addName(name + word, inner, Rank::Hint);
                addName(word + name, inner, Rank::Hint);
            }
        }
        if (domain == Domain::Element) continue;
        addName(id, inner, Rank::Key);
        addName(names.back(), inner, Rank::Label);
        // STR, DEX and their like.
        if (domain == Domain::UnitAttribute && id.size() > 5 && id.find('_') == std::string::npos)
            addName(id.substr(0, 3), inner, Rank::Hint);
        if (ids.size() == 1 && domain == Domain::Resource) addName(noun, inner, Rank::Hint);
    }
}

void FieldNames::addEffects() {
    for (const Field& field : root_.field("effects")->type.element->fields) {
        if (field.type.kind == FieldKind::Record) continue;
        const std::string path = std::string(kLooseEffect) + field.key;
        offered_.push_back({path, labelOf(path)});
        addName(path, path, Rank::Key);
        addName(field.key, path, Rank::Label);
        addName(field.label, path, Rank::Label);
        for (const std::string& word : wordsFor(field.key)) addName(word, path, Rank::Hint);
    }
    for (const char* word : {"effect", "effect type", "type"})
        addName(word, "effect.kind", Rank::Hint);
    addName("status chance", "effect.chance", Rank::Label);
    addName("status duration", "effect.duration", Rank::Label);
    addName("damage type", "effect.element", Rank::Hint);
    for (const auto& [path, words] :
         {std::pair{"effects.damage.amount", std::array{"Damage", "dmg"}},
          {"effects.heal.amount", {"Healing", "heal"}}}) {
        offered_.push_back({path, std::string("Effect › ") + words.front()});
        for (const char* word : words) addName(word, path, Rank::Label);
    }
}

const Type* FieldNames::typeOf(const std::string& path) const {
    const bool isLoose = path.starts_with(kLooseEffect);
    return typeOfPath(root_, isLoose ? "effects.0." + path.substr(kLooseEffect.size()) : path);
}

std::string FieldNames::labelOf(const std::string& path) const {
    const auto known = std::ranges::find(offered_, path, &Choice::key);
    if (known != offered_.end()) return known->label;
    if (!path.starts_with(kLooseEffect)) return fieldTrail(assets_, kind_, path);
    return "Effect › " + fieldAt(root_, "effects.0." + path.substr(kLooseEffect.size()))->label;
}

std::optional<FieldNames::Match> FieldNames::matchPath(const std::string& header) const {
    std::string path;
    for (const std::string& given : splitPath(header)) {
        const Type* type = typeOfPath(root_, path);
        if (type == nullptr) return std::nullopt;
        const std::string step(withoutSpaces(given));
        if (type->kind != FieldKind::Map) {
            path = childPath(path, foldedName(step));
            continue;
        }
        const Result<std::string> known = type->key->kind == FieldKind::Reference
                                              ? KnownNames(assets_).called(type->key->domain, step)
                                              : Result<std::string>(Problem());
        path = childPath(path, known ? *known : idFault(step) ? foldedName(step) : step);
    }
    if (path.find('.') == std::string::npos || typeOfPath(root_, path) == nullptr)
        return std::nullopt;
    return Match{path};
}

// People count from 1: "Effect 2 power" is effects.1.power.
std::optional<FieldNames::Match> FieldNames::matchNumbered(const std::string& header) const {
    constexpr const char* kNumerals = "0123456789";
    const std::string name = squeezed(header);
    const std::size_t start = std::min(name.find_first_of(kNumerals), name.size());
    const std::size_t end = std::min(name.find_first_not_of(kNumerals, start), name.size());
    const double number = parseNumber(name.substr(start, end - start)).value_or(0);
    for (const Field& list : root_.fields) {
        if (list.type.kind != FieldKind::List || number < 1 || list.hidden) continue;
        const std::string noun = name.substr(0, start);
        const std::string rest = name.substr(end);
        const Type& element = *list.type.element;
        const auto plural = byName_.find(noun + "s");
        if (noun != squeezed(entryNoun(list.type, list.key)) &&
            (plural == byName_.end() || plural->second.path != list.key))
            continue;
        if (isWord(element) && rest.empty()) return Match{list.key, Rank::Label, true};
        for (const Field& field : element.fields) {
            const bool isMeant = rest == squeezed(field.key) || rest == squeezed(field.label) ||
                                 (field.key == "kind" && (rest.empty() || rest == "type"));
            const std::string path = list.key + "." + numberText(number - 1) + "." + field.key;
            if (isMeant && typeOf(path) != nullptr) return Match{path, Rank::Label};
        }
    }
    return std::nullopt;
}

std::optional<FieldNames::Match> FieldNames::match(const std::string& header) const {
    for (const std::string& name : {header, withoutUnit(header).first}) {
        if (std::optional<Match> found = matchPath(name)) return found;
        if (const auto found = byName_.find(squeezed(name)); found != byName_.end())
            return found->second;
        if (std::optional<Match> found = matchNumbered(name)) return found;
    }
    return std::nullopt;
}

}  // namespace foe::sheets
