#pragma once

#include <string_view>

#include <QColor>

namespace foe {

/// The studio's colours. Those that tell things apart come from the Okabe-Ito palette, which
/// colour-blind people can tell apart too.
struct Theme {
    bool dark = true;
    QColor window;
    QColor panel;
    QColor raised;
    QColor input;
    QColor border;
    QColor selection;
    QColor text;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor button;
    QColor warning;
    QColor error;
    QColor party;
    QColor enemy;
};

const Theme& theme();

/// Restyles the whole application. Widgets that paint themselves get a style-change event.
void applyTheme(bool dark);

/// The colour of a term, by its name in a record: the same in every plot and list.
QColor termColour(std::string_view name);

}  // namespace foe
