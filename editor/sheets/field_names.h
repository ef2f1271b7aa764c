#pragma once

#include <optional>

#include "assets/assets.h"

namespace foe::sheets {

/// What a column can be mapped to besides a field.
inline constexpr const char* kIdColumn = "id";
inline constexpr const char* kSkipColumn = "skip";
/// Starts the path of a field of whichever of an ability's effects it suits: `effect.power`.
inline constexpr std::string_view kLooseEffect = "effect.";

/// "Range (m)" as "Range" and "m".
std::pair<std::string, std::string> withoutUnit(const std::string& header);

/// The names by which a header can mean each field of a kind of asset.
class FieldNames {
public:
    /// How a header names its field, the surest way first.
    enum class Rank : std::uint8_t { Key, Label, Hint };
    struct Match {
        std::string path;
        Rank rank = Rank::Key;
        /// It is one of several columns, such as "Ability 2", that make up a list.
        bool isPart = false;
    };

    /// `assets` must outlive it.
    FieldNames(const Assets& assets, AssetKind kind);

    std::optional<Match> match(const std::string& header) const;
    /// The attribute that the game itself calls so, where that is only the key of a field with
    /// another label: "Speed", beside Move speed.
    std::optional<Match> attributeCalled(const std::string& header) const;
    /// Null for the id.
    const Type* typeOf(const std::string& path) const;
    /// "Attributes › HP"
    std::string labelOf(const std::string& path) const;
    /// The paths to choose from, with their labels.
    const std::vector<Choice>& offered() const { return offered_; }

private:
    void addRecord(const Type& record, const std::string& path);
    void addMap(const Field& field, const std::string& path);
    void addEffects();
    void addName(const std::string& name, const std::string& path, Rank rank);
    std::optional<Match> matchPath(const std::string& header) const;
    std::optional<Match> matchNumbered(const std::string& header) const;

    const Assets& assets_;
    AssetKind kind_;
    const Type& root_;
    std::map<std::string, Match> byName_;
    std::vector<Choice> offered_;
};

}  // namespace foe::sheets
