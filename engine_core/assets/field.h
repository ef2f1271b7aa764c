#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formula/compiler.h"

/// The field tables. Each field of each asset is described once, here in these terms, and JSON,
/// validation, schemas, paths and the studio's forms all walk the description.
namespace foe {

/// What a field holds. The comment gives its C++ type.
enum class FieldKind : std::uint8_t {
    Flag,       // bool
    Integer,    // int
    Number,     // double
    Text,       // std::string, one line
    Paragraph,  // std::string, any number of lines
    Name,       // std::string, spelt as an id
    Choice,     // an enum based on std::uint8_t, numbered as `Type::choices`
    Reference,  // std::string, an id within `Type::domain`
    Formula,    // std::string
    Scalar,     // Scalar
    Duration,   // Duration
    Document,   // Value, an object that the product writes and forms never show
    Record,     // a struct with `Type::fields`
    List,       // std::vector of `Type::element`
    Map,        // std::map from `Type::key` to `Type::element`
};

/// The set of ids that a reference chooses from. Those up to `Sheet` are kinds of asset; the
/// rest are named by the project's ruleset or settings.
enum class Domain : std::uint8_t {
    Ruleset,
    Profile,
    Unit,
    Ability,
    Status,
    Item,
    CombatRole,
    Registry,
    Arena,
    Encounter,
    StateTree,
    Archetype,
    Pin,
    Sheet,
    Attribute,
    Resource,
    Element,
    /// Named by the project's settings.
    Zone,
    /// The abilities, and those that the ruleset says the game has of its own.
    Action,
    /// What a unit gives a value for: `hp`, the resources and the attributes.
    UnitAttribute,
};

struct Choice {
    std::string key;
    std::string label;
};

/// Reaches into a list or a map without knowing its C++ type. A list's keys are its indexes.
struct Container {
    using Visitor = std::function<void(const std::string& key, const void* element)>;

    void (*each)(const void* container, const Visitor& visit);
    /// A list appends; a map finds or makes the element.
    void* (*add)(void* container, const std::string& key);
    /// Lists only.
    void (*clear)(void* container);
    /// Maps only. Gives null for a key that is not there.
    const void* (*find)(const void* container, const std::string& key);
    /// Maps only.
    void (*erase)(void* container, const std::string& key);
};

struct Field;

/// The description of a value. Only the members that its kind needs are set.
struct Type {
    // These are compiled once, since inlined into each row of each table they double its code.
    Type();
    Type(const Type& other);
    Type(Type&& other) noexcept;
    Type& operator=(const Type& other);
    Type& operator=(Type&& other) noexcept;
    ~Type();

    FieldKind kind = FieldKind::Flag;
    /// The allowed range of an integer, a number, a duration or a scalar's values.
    double min = 0;
    double max = 0;
    /// Whether a number is a share of a whole.
    bool isShare = false;
    /// Whether a name, a reference or a formula may be empty.
    bool optional = false;
    /// What an empty reference or formula, or a zero, means, such as "The ruleset's".
    std::string whenEmpty;
    Domain domain = Domain::Ruleset;
    /// For a name that is the id of a part of the same asset: the key of their list.
    std::string parts;
    FormulaScope scope;
    std::vector<Choice> choices;
    std::vector<Field> fields;
    std::shared_ptr<const Type> key;
    std::shared_ptr<const Type> element;
    const Container* container = nullptr;
    /// A default instance of the C++ type.
    std::shared_ptr<const void> blank;
    /// Makes another.
    std::shared_ptr<void> (*make)() = nullptr;

    /// A record's field, or null.
    const Field* field(std::string_view fieldKey) const;
};

/// One row of a table.
struct Field {
    /// Its name in JSON and in paths.
    std::string key;
    std::string label;
    std::string help;
    /// Shown beside the value, such as "turns".
    std::string unit;
    /// The heading that it stands under in a form.
    std::string group;
    Type type;
    /// It matters only while the sibling choice `dependsOn` has one of the keys `shownFor`.
    std::string dependsOn;
    std::vector<std::string> shownFor;
    /// Set by the product, and left out of forms.
    bool hidden = false;
    /// Left out of the forms of a project that has no battles on a map.
    bool isForMaps = false;
    /// Likewise of one that has no action battles.
    bool isForAction = false;
    /// The bytes from the start of the record to this member.
    std::ptrdiff_t offset = 0;

    void* address(void* record) const { return static_cast<char*>(record) + offset; }
    const void* in(const void* record) const { return static_cast<const char*>(record) + offset; }
};

/// Whether a field of a record is in use, given the choice that it depends on.
inline bool matters(const Type& record, const Field& field, const void* object) {
    if (field.dependsOn.empty()) return true;
    const Field& sibling = *record.field(field.dependsOn);
    const Choice& chosen =
        sibling.type.choices[*static_cast<const std::uint8_t*>(sibling.in(object))];
    return std::ranges::count(field.shownFor, chosen.key) > 0;
}

inline const Field* Type::field(std::string_view fieldKey) const {
    for (const Field& one : fields) {
        if (one.key == fieldKey) return &one;
    }
    return nullptr;
}

}  // namespace foe
