#pragma once

#include <string>
#include <vector>

namespace foe::cli {

/// What a command's help says, as data.
struct Outline {
    struct Parameter {
        /// With its dashes, if it is a flag.
        std::string name;
        /// What a flag's value is called. Empty if it takes none.
        std::string type;
        std::string help;
        bool isRequired = false;

        bool isFlag() const { return name.starts_with('-'); }
    };

    /// All its words, as in "foecraft log show".
    std::string name;
    std::string help;
    std::string example;
    std::vector<Parameter> parameters;
    /// The last words of the commands that it groups.
    std::vector<std::string> commands;
};

/// The program itself, and then each command.
using Outlines = std::vector<Outline>;

}  // namespace foe::cli
