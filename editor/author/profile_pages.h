#pragma once

#include <map>
#include <string>

class QWidget;

/// The pages of the selected profile, besides its form.
namespace foe {

class Document;

/// What the design page remembers from one profile to the next.
struct DesignMemory {
    std::string scalar = "weights.kill";
    /// The encounter that was picked to preview each profile in.
    std::map<std::string, std::string> fights;
};

/// Curves, the win rate, phases, rules and scorers, each to be changed where it stands.
QWidget* makeDesignPage(Document& document, DesignMemory& memory);

/// All that a profile does, to be read at a glance.
QWidget* makeOverviewPage(Document& document);

}  // namespace foe
