#include "look/theme.h"

#include <array>

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace foe {
namespace {

Theme darkTheme() {
    return {true,     0x16181d, 0x1e2128, 0x292d36, 0x15171c, 0x343944, 0x26415c, 0xe4e6ea,
            0x9aa1ad, 0x666d7a, 0x56b4e9, 0x2a6f9e, 0xe69f00, 0xf2836b, 0x3cc199, 0xcc79a7};
}

Theme lightTheme() {
    return {false,    0xeceef2, 0xffffff, 0xf0f2f5, 0xfbfcfd, 0xd3d7df, 0xd3e8f8, 0x1d2129,
            0x5d6573, 0x9aa1ad, 0x0072b2, 0x0072b2, 0x9a6400, 0xbb3a1e, 0x009e73, 0xb85c92};
}

Theme& current() {
    static Theme inUse = darkTheme();
    return inUse;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.input);
    palette.setColor(QPalette::AlternateBase, colours.raised);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/theme/studio.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair{"@window", colours.window},
                                       {"@panel", colours.panel},
                                       {"@raised", colours.raised},
                                       {"@input", colours.input},
                                       {"@chip", colours.dark ? colours.border : QColor(0xe2e6ec)},
                                       {"@border", colours.border},
                                       {"@selection", colours.selection},
                                       {"@text", colours.text},
                                       {"@muted", colours.muted},
                                       {"@faint", colours.faint},
                                       {"@accent", colours.accent},
                                       {"@button", colours.button},
                                       {"@warning", colours.warning},
                                       {"@error", colours.error},
                                       {"@party", colours.party}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

struct TermColour {
    std::string_view name;
    QRgb onDark;
    QRgb onLight;
};

constexpr std::array<TermColour, 30> kTermColours{
    {{"damage", 0x56b4e9, 0x0072b2},
     {"kill", 0xe69f00, 0xd98e00},
     {"healing", 0x3cc199, 0x009e73},
     {"status", 0xf0e442, 0x9d9400},
     {"cost", 0xcc79a7, 0xb85c92},
     {"focus", 0xe8702a, 0xd55e00},
     {"protect", 0x8f8ff0, 0x5a54c8},
     {"item_use", 0xe9bfd6, 0x7d2f5b},
     {"retreat", 0xa9e5d3, 0x11614b},
     {"targets", 0x2f7fb8, 0x56b4e9},
     {"summon", 0xc2a67a, 0x86683a},
     {"persistence", 0xd9dce2, 0x3a404b},
     {"danger", 0xf2836b, 0xbb3a1e},
     {"hazard", 0xc9603f, 0x8a2c12},
     {"approach", 0x7f93ad, 0x8fa3bd},
     {"cover", 0xb39b66, 0x6b5628},
     {"flanking", 0xf7b2a1, 0xe0937f},
     {"keep_distance", 0x7fd1f5, 0x2a93c7},
     {"objective", 0xffd65c, 0xb08a00},
     {"friendly_fire", 0xd1495b, 0x9c1f35},
     {"combo", 0xb5d96b, 0x5f8a12},
     {"protect_support", 0xc3c3f7, 0x38338f},
     {"charge_time", 0x9c6b8a, 0xd9a3c2},
     {"knobs.resource_management", 0x8a5f9e, 0x4d2a5e},
     {"knobs.pact_awareness", 0x2e9aa3, 0x63bcc4},
     {"knobs.charge_interrupt", 0xd6c21f, 0x6b6000},
     {"knobs.", 0x5fd0d8, 0x0b7f88},
     {"role.", 0xb48ce8, 0x7a3fc4},
     {"scorers.", 0xf5c98a, 0xa8691a},
     {"rules.", 0xffffff, 0x000000}}};

}  // namespace

const Theme& theme() {
    return current();
}

void applyTheme(bool dark) {
    current() = dark ? darkTheme() : lightTheme();
    QFont font;
    font.setFamilies({"Inter", QApplication::font().family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
    if (qApp->styleSheet().isEmpty()) QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(current()));
    qApp->setStyleSheet(styleSheetOf(current()));
}

QColor termColour(std::string_view name) {
    for (const TermColour& known : kTermColours) {
        const bool fits =
            known.name.ends_with('.') ? name.starts_with(known.name) : name == known.name;
        if (fits) return theme().dark ? known.onDark : known.onLight;
    }
    return theme().muted;
}

}  // namespace foe
