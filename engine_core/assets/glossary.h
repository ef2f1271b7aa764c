#pragma once

#include <map>

#include "assets/combat_role.h"

namespace foe {

/// `SM_StoneWall-02b` gives sm, stone, wall, b. Letters of other scripts are kept as they are.
std::vector<std::string> wordsOf(std::string_view name);

/// The words that a project's roles are known by.
class Glossary {
public:
    struct Match {
        /// As the roles have it.
        std::string word;
        std::vector<std::string> roles;
        /// In metres; 0 if no role says.
        double height = 0;
        /// It was only a part of a longer word.
        bool isPart = false;
    };

    explicit Glossary(const std::map<std::string, CombatRole>& roles);

    /// In the order of the name. A phrase takes its words from any shorter match.
    std::vector<Match> find(std::string_view name) const;

private:
    /// Also by its plural.
    const Match* entry(const std::string& word) const;
    const Match* within(const std::string& word) const;

    /// By their words, run together.
    std::map<std::string, Match> entries_;
};

}  // namespace foe
