#pragma once

#include <memory>

#include "assets/assets.h"
#include "assets/model_index.h"
#include "assets/tactics.h"
#include "assets/trees.h"
#include "base/problem.h"
#include "base/value.h"
#include "space/terrain.h"

namespace foe {

class Pack;
using PackPtr = std::shared_ptr<const Pack>;

/// A sound set of assets, ready to run. It never changes, so any number of threads may share it.
/// Each kind's indexes follow the order of its ids.
class Pack {
public:
    /// Validates and compiles. Profiles must be whole, with what their bases give filled in.
    /// It keeps the assets `asShipped`.
    static Result<PackPtr> build(Assets assets);
    /// Loads the contents of a `.foepack` file.
    static Result<PackPtr> load(std::string_view bytes);
    /// This pack with some assets added or replaced. They are laid out as in a `.foepack` file.
    Result<PackPtr> patched(std::string_view bytes) const;

    /// A copy for trials on one thread. Only the scalars and gates of its profiles may be changed,
    /// since nothing is compiled from those.
    std::shared_ptr<Pack> draft() const;
    Profile& editProfile(Index index);

    /// The contents of a `.foepack` file: the same bytes for the same assets.
    std::string save() const;

    const Assets& assets() const { return assets_; }
    const Ruleset& ruleset() const { return *ruleset_; }
    const CommonRules& common() const { return common_; }
    const Vocabulary& vocabulary() const { return vocabulary_; }
    const std::vector<AbilityRule>& abilities() const { return abilities_; }
    const std::vector<StatusRule>& statuses() const { return statuses_; }
    const std::vector<ItemRule>& items() const { return items_; }
    /// Of an arena; an open field for `kNoIndex`.
    const Terrain& terrain(Index arena) const {
        return arena == kNoIndex ? terrains_.back() : terrains_[arena];
    }
    const ModelIndex& models() const { return models_; }
    const Profile& profile(Index index) const { return *profiles_[index]; }
    const Tactics& tactics(Index profile) const { return tactics_[profile]; }
    const std::vector<CompiledBeat>& beats(Index encounter) const { return beats_[encounter]; }
    /// Of every phase and beat.
    const std::vector<NamedScene>& scenes() const { return scenes_; }

    /// Of every profile.
    const std::vector<const Bark*>& barks() const { return barks_; }
    /// An encounter's; the defaults for `kNoIndex`.
    const Pressure& pressure(Index encounter) const;

    const Trees& trees() const { return trees_; }
    /// The `puppet` for `kNoIndex`.
    const Archetype& archetype(Index index) const {
        return index == kNoIndex ? puppet() : *archetypes_[index];
    }

    /// The ids of a domain, by index.
    const std::vector<std::string>& ids(Domain domain) const;
    /// By its id, or else by one that it had before it was renamed; `kNoIndex` if there is none.
    Index indexOf(Domain domain, std::string_view id) const;

    Pack(const Pack&) = delete;
    Pack& operator=(const Pack&) = delete;

private:
    explicit Pack(Assets assets);

    Assets assets_;
    const Ruleset* ruleset_;
    std::vector<std::vector<std::string>> ids_;
    std::map<AssetKey, Index> aliases_;
    Vocabulary vocabulary_;
    CommonRules common_;
    std::vector<const Profile*> profiles_;
    std::vector<AbilityRule> abilities_;
    std::vector<StatusRule> statuses_;
    std::vector<ItemRule> items_;
    ModelIndex models_;
    Arena openField_;
    std::vector<Terrain> terrains_;
    std::vector<Tactics> tactics_;
    std::vector<std::vector<CompiledBeat>> beats_;
    std::vector<NamedScene> scenes_;
    std::vector<const Bark*> barks_;
    Trees trees_;
    std::vector<const Archetype*> archetypes_;
};

/// One asset as a `.foepack` file holds it.
Value packedValue(const Assets& assets, const AssetKey& key);

/// What names a `.foepack` file in traces and logs.
std::string packHashOf(std::string_view bytes);

}  // namespace foe
