#include "roles/pack_card.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

#include "base/limits.h"
#include "document/document.h"
#include "io/files.h"
#include "look/number_box.h"
#include "project/level_import.h"

namespace foe {

PackCard::PackCard(Document& document)
    : Card("Pack"),
      document_(document),
      source_(makeLabel({}, TextRole::Muted)),
      scale_(new NumberBox(limits::kLeastScale, limits::kMostScale, false)),
      note_(makeParagraph()),
      estimate_(makeButton("Estimate it", "estimateScale", ButtonRole::Link)),
      zUp_(new QCheckBox("OBJ files have Z up")),
      revisits_(new QCheckBox("Revisit accepted suggestions")),
      again_(makeButton("Scan again", "scanAgain")),
      moved_(makeButton("It has moved…", "packMoved", ButtonRole::Link)) {
    source_->setMinimumWidth(1);
    scale_->setObjectName("packScale");
    scale_->setFixedWidth(80);
    scale_->setKeyboardTracking(false);
    scale_->setSingleStep(0.05);
    document.watchInput(scale_);
    note_->setObjectName("scaleNote");
    zUp_->setObjectName("objZUp");
    zUp_->setToolTip(tipOf("Tick this if the models lie on their backs."));
    revisits_->setObjectName("revisitAccepted");
    revisits_->setToolTip(
        tipOf("A scan always updates what is unassigned, and never a role that you chose."));
    QHBoxLayout* scale = makeRow();
    scale->addWidget(makeLabel("Metres a unit"));
    scale->addWidget(scale_);
    scale->addStretch();
    scale->addWidget(estimate_);
    QHBoxLayout* buttons = makeRow();
    buttons->addWidget(again_);
    buttons->addStretch();
    buttons->addWidget(moved_);
    body()->addWidget(source_);
    body()->addLayout(scale);
    body()->addWidget(note_);
    body()->addWidget(zUp_);
    body()->addWidget(revisits_);
    body()->addLayout(buttons);

    const auto ask = [this](const std::function<void(ScanRequest&)>& amend) {
        ScanRequest asked = request();
        amend(asked);
        emit scanRequested(asked);
    };
    connect(again_, &QPushButton::clicked, this, [this] { emit scanRequested(request()); });
    connect(estimate_, &QPushButton::clicked, this,
            [ask] { ask([](ScanRequest& one) { one.estimatesScale = true; }); });
    connect(zUp_, &QCheckBox::clicked, this,
            [ask](bool isZUp) { ask([isZUp](ScanRequest& one) { one.isObjZUp = isZUp; }); });
    connect(moved_, &QPushButton::clicked, this,
            [ask] { ask([](ScanRequest& one) { one.folder.clear(); }); });
    // Queued, since the scan's dialog takes the focus from the box while that is still signalling.
    connect(
        scale_, &NumberBox::valueChanged, this,
        [ask](double metres) { ask([metres](ScanRequest& one) { one.scale = metres; }); },
        Qt::QueuedConnection);
}

ScanRequest PackCard::request() const {
    const Project& project = document_.project();
    return {.folder = sourceOf(project, project.assets().registries.at(id_)),
            .revisit = revisits_->isChecked() ? Revisit::AlsoAccepted : Revisit::Unassigned,
            .registry = id_};
}

void PackCard::showRegistry(const std::string& id) {
    const Assets& assets = document_.project().assets();
    const auto found = assets.registries.find(id);
    setVisible(found != assets.registries.end());
    if (found == assets.registries.end()) return;
    id_ = id;
    const Registry& registry = found->second;
    const AssetKey key{AssetKind::Registry, id};
    const bool isPack = !isLevel(pathFrom(registry.source));
    setHeading(qt(displayName(assets, key)));
    source_->setText(source_->fontMetrics().elidedText(qt(registry.source), Qt::ElideLeft, 260));
    source_->setToolTip(tipOf(qt(textOf(sourceOf(document_.project(), registry)))));
    scale_->display(registry.scale);
    const Problem* damage = document_.project().folder().damage(key);
    setRole(note_, damage != nullptr ? TextRole::Error : TextRole::Muted);
    note_->setText(damage != nullptr
                       ? qt(describe(*damage))
                       : (registry.isScaleEstimated() ? qt(registry.estimate.reason) + " " : "") +
                             "If models look wrong beside the person, type another scale.");
    estimate_->setVisible(isPack && !registry.isScaleEstimated());
    zUp_->setChecked(registry.isObjZUp);
    zUp_->setVisible(std::ranges::any_of(registry.models, [](const Model& model) {
        return model.file.ends_with(".obj") || model.file.ends_with(".OBJ");
    }));
    revisits_->setVisible(isPack);
    moved_->setVisible(isPack);
    again_->setText(isPack ? "Scan again" : "Import it again…");
}

}  // namespace foe
