#pragma once

class QWidget;

namespace foe {

class Document;

/// The selected profile against its base: how often each wins, how they fight differently, and for
/// a boss, how far fights get through its phases.
QWidget* makeTrialPage(Document& document);

}  // namespace foe
