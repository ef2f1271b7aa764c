#pragma once

class QPushButton;

namespace foe {

class Document;

/// A button that shows while the project has extensions of its own that are off, and asks whether
/// to run them. Consent is remembered for those very files, in that project.
QPushButton* makeConsentButton(Document& document);

}  // namespace foe
