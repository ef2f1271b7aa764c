#pragma once

#include <map>
#include <span>
#include <type_traits>

#include "assets/asset.h"
#include "assets/duration.h"
#include "assets/field.h"
#include "assets/scalar.h"
#include "base/value.h"

/// The words in which field tables are written. They are the only templates involved: they tie
/// each description to its member's C++ type, so that a mismatch does not compile.
namespace foe::table {

/// The parts of the templates below that need no C++ type.
std::shared_ptr<void> owning(void* object, void (*destroy)(void*));
void addRow(Type& record, const void* member, const char* key, const char* label, const Type& type,
            const char* help, const char* group);
void setContainer(Type& type, const Container& access, const Type& element, const Type* key);

/// A description of values of the C++ type T.
template <class T>
struct Typed : Type {
    explicit Typed(FieldKind fieldKind, double lowest = 0, double highest = 0) {
        kind = fieldKind;
        min = lowest;
        max = highest;
        make = [] { return owning(new T(), [](void* object) { delete static_cast<T*>(object); }); };
        blank = make();
    }

    /// Says what 0 stands for in a number or a duration.
    Typed orZero(const char* meaning) && {
        whenEmpty = meaning;
        return std::move(*this);
    }

    /// Says that a number is a share of a whole, which forms show as a percentage.
    Typed asShare() && {
        isShare = true;
        return std::move(*this);
    }

    /// Allows a name, a reference or a formula to be empty, and says what that means.
    Typed orEmpty(const char* meaning) && {
        optional = true;
        whenEmpty = meaning;
        return std::move(*this);
    }
};

/// The largest size of a stat, a cost or a power.
inline constexpr double kLargest = 1e12;

Typed<bool> flag();
Typed<int> integer(int min, int max);
Typed<double> number(double min, double max);
Typed<std::string> text();
Typed<std::string> paragraph();
Typed<std::string> name();
/// The id of an entry of one of the asset's own lists.
Typed<std::string> partOf(const char* list);
Typed<std::string> reference(Domain domain);
Typed<std::string> formula(FormulaScope scope);
Typed<Scalar> scalar(double min, double max);
/// A scalar that multiplies a raw value.
Typed<Scalar> weight();
Typed<Duration> duration();
Typed<Value> document();

/// The choices are in the order of the enumerators.
template <class Enum>
Typed<Enum> choice(const std::vector<Choice>& choices) {
    static_assert(std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>);
    Typed<Enum> type(FieldKind::Choice);
    type.choices = choices;
    return type;
}

/// The choice among some kinds of condition or scorer.
template <class Kinds>
std::vector<Choice> choicesOf(const Kinds& kinds) {
    std::vector<Choice> choices;
    choices.reserve(kinds.size());
    for (const auto& kind : kinds)
        choices.push_back({std::string(kind.key), std::string(kind.label)});
    return choices;
}

template <class T>
Typed<std::vector<T>> listOf(const Typed<T>& element) {
    using List = std::vector<T>;
    static const Container access{.each =
                                      [](const void* list, const Container::Visitor& visit) {
                                          std::size_t index = 0;
                                          for (const T& item : *static_cast<const List*>(list)) {
                                              visit(std::to_string(index++), &item);
                                          }
                                      },
                                  .add = [](void* list, const std::string& /*key*/) -> void* {
                                      return &static_cast<List*>(list)->emplace_back();
                                  },
                                  .clear = [](void* list) { static_cast<List*>(list)->clear(); }};
    Typed<List> type(FieldKind::List);
    setContainer(type, access, element, nullptr);
    return type;
}

template <class T>
Typed<std::map<std::string, T>> mapOf(const Typed<std::string>& key, const Typed<T>& element) {
    using Map = std::map<std::string, T>;
    static const Container access{
        .each =
            [](const void* map, const Container::Visitor& visit) {
                for (const auto& [id, item] : *static_cast<const Map*>(map)) visit(id, &item);
            },
        .add = [](void* map, const std::string& id) -> void* {
            return &(*static_cast<Map*>(map))[id];
        },
        .find = [](const void* map, const std::string& id) -> const void* {
            const auto found = static_cast<const Map*>(map)->find(id);
            return found == static_cast<const Map*>(map)->end() ? nullptr : &found->second;
        },
        .erase = [](void* map, const std::string& id) { static_cast<Map*>(map)->erase(id); }};
    Typed<Map> type(FieldKind::Map);
    setContainer(type, access, element, &key);
    return type;
}

/// Builds the table of a struct, a row at a time. An asset's starts with its name and description.
template <class Owner>
class Record : public Typed<Owner> {
public:
    Record() : Typed<Owner>(FieldKind::Record) {
        if constexpr (std::is_base_of_v<Asset, Owner>) {
            row(&Owner::name, "name", "Name", text(), "What people see. Empty uses the id.");
            row(&Owner::description, "description", "Description", paragraph(),
                "What it is for, in a line or two.");
            row(&Owner::aliases, "aliases", "Former ids", listOf(name()),
                "The ids that it had before it was renamed. A game can still ask for it by them.")
                .hidden();
        }
        if constexpr (std::is_base_of_v<Part, Owner>) {
            row(&Owner::id, "id", "Id", name(), "How decisions, logs and conditions name it.");
            row(&Owner::name, "name", "Name", text(), "What people see. Empty uses the id.");
        }
    }

    template <class T, class Base>
    Record& row(T Base::* member, const char* fieldKey, const char* label, const Typed<T>& type,
                const char* help) {
        addRow(*this, &(static_cast<const Owner*>(this->blank.get())->*member), fieldKey, label,
               type, help, group_);
        return *this;
    }

    /// Puts the rows that follow under a heading.
    Record& group(const char* heading) {
        group_ = heading;
        return *this;
    }

    /// Gives the last row a unit.
    Record& unit(const char* unitName) {
        this->fields.back().unit = unitName;
        return *this;
    }

    /// Says that the last row matters only for some values of a sibling choice.
    Record& when(const char* sibling, const std::vector<std::string>& keys) {
        this->fields.back().dependsOn = sibling;
        this->fields.back().shownFor = keys;
        return *this;
    }

    /// Says that each row from `first` on matters only for the kinds that read it.
    template <class Kinds>
    Record& shownByKind(std::size_t first, const Kinds& kinds) {
        for (Field& one : std::span(this->fields).subspan(first)) {
            one.dependsOn = "kind";
            for (const auto& entry : kinds) {
                if (entry.reads(one.key)) one.shownFor.emplace_back(entry.key);
            }
        }
        return *this;
    }

    /// Says that the last row matters only in battles on a map.
    Record& onMaps() {
        this->fields.back().isForMaps = true;
        return *this;
    }

    /// Says that the last row matters only in action battles.
    Record& inAction() {
        this->fields.back().isForAction = true;
        return *this;
    }

    /// Adds the mark of an asset that came with Foecraft.
    Record& mayBeReady() {
        return row(&Owner::ready, "ready", "Ready-made", flag(),
                   "It came with Foecraft. The studio keeps it read-only.")
            .hidden();
    }

    /// Keeps the last row out of forms.
    Record& hidden() {
        this->fields.back().hidden = true;
        return *this;
    }

private:
    const char* group_ = "";
};

}  // namespace foe::table
