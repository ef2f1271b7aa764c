#pragma once

#include <functional>
#include <string>
#include <vector>

#include <QComboBox>

#include "assets/assets.h"

namespace foe {

/// The ids of a domain with their names, in the order of the names. Where two have one name, the
/// ids are added to tell them apart.
std::vector<Choice> choicesIn(const Assets& assets, Domain domain);

/// A drop-down list of keys that shows their labels. The wheel leaves it alone.
class Picker : public QComboBox {
public:
    explicit Picker(const char* name = "");

    /// Offers these, without signalling. The chosen key stays if it is still among them.
    void offer(const std::vector<Choice>& choices);

    /// Offers what `choices` gives, which is asked only when the list is about to be used. Until
    /// then it holds what `showOnly` gave it.
    void offerLazily(std::function<std::vector<Choice>()> choices) { source_ = std::move(choices); }
    void showOnly(const Choice& choice);
    void showPopup() override;
    /// For a picker whose every choice does something: typing opens the list, and only Enter
    /// chooses.
    void chooseOnlyFromList() { opensOnKeys_ = true; }

    std::string key() const { return currentData().toString().toStdString(); }
    /// Without signalling. False, with nothing chosen, if the key is not offered.
    bool choose(const std::string& wanted);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void load();

    std::vector<Choice> offered_;
    bool opensOnKeys_ = false;
    std::function<std::vector<Choice>()> source_;
};

}  // namespace foe
