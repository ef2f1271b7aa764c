#include "transfer/map_import_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "base/limits.h"
#include "field/field_card.h"
#include "field/field_view.h"
#include "io/failure.h"
#include "io/files.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "project/editing.h"
#include "project/level_import.h"

namespace foe {

MapImportDialog::MapImportDialog(Project project, const Plugins& plugins,
                                 std::filesystem::path file, ImportOptions options, QWidget* parent)
    : QDialog(parent),
      project_(std::make_shared<const Project>(std::move(project))),
      plugins_(plugins),
      file_(std::move(file)),
      options_(std::move(options)),
      layers_(makeColumn(nullptr, 4)),
      tileSize_(new NumberBox(0.1, 100, false)),
      scale_(new NumberBox(limits::kLeastScale, limits::kMostScale, false)),
      preview_(new FieldCard("Arena")),
      status_(makeParagraph()),
      import_(makeButton("Import", "confirmImport", ButtonRole::Primary)) {
    prepareDialog(this, "Import " + qt(textOf(file_.filename())), "mapImport");
    auto* page = new QWidget;
    scale_->setParent(page);
    QVBoxLayout* fields = makeColumn(page);
    fields->addWidget(makeParagraph(
        isLevel(file_) ? "Each node of the scene becomes a prop. Review their roles afterwards, "
                         "under Combat roles."
                       : "Choose what the map means in a fight. Its top layer comes first."));
    fields->addLayout(layers_);
    fields->addLayout(makeFieldLike("Tile size, in metres", tileSize_));
    if (isLevel(file_)) fields->addLayout(makeFieldLike("Metres a unit", scale_));
    scale_->setVisible(isLevel(file_));
    fields->addStretch();
    tileSize_->setObjectName("importTileSize");
    scale_->setObjectName("importScale");
    status_->setObjectName("importStatus");
    for (const auto& [box, option] :
         {std::pair{tileSize_, &options_.tileSize}, {scale_, &options_.scale}}) {
        box->setKeyboardTracking(false);
        box->display(option->value_or(1));
        connect(box, &NumberBox::valueChanged, this, [this, given = option](double metres) {
            *given = metres;
            replan();
        });
    }
    auto* choices = new Card;
    choices->setFixedWidth(420);
    choices->body()->addWidget(makeScroller(page));
    QHBoxLayout* row = makeRow();
    row->addWidget(choices);
    row->addWidget(preview_, 1);
    static_cast<QVBoxLayout*>(layout())->addLayout(row, 1);
    layout()->addWidget(status_);
    addDialogButtons(this, "Cancel", import_);
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    connect(import_, &QPushButton::clicked, this, [this] {
        accept();
        emit planAccepted(plan_);
    });
    resize(1040, 600);
    replan();
}

void MapImportDialog::replan() {
    import_->setEnabled(false);
    status_->setText("Reading…");
    setRole(status_, TextRole::Muted);
    const auto work = [this, project = project_, options = options_](const std::stop_token& stop,
                                                                     const Job::Deliver& deliver) {
        const auto plan = std::make_shared<ImportPlan>(
            planImport(*project, plugins_, file_, options, [&](double /*share*/) {
                if (stop.stop_requested()) throw Failure("It was cancelled.");
            }));
        Project trial = *project;
        applyIfSound(trial, plan->changes);
        const PackPtr pack = trial.packFor({{AssetKind::Arena, plan->imported.front()}});
        const double scale =
            isLevel(file_) ? trial.assets().registries.at(plan->supporting.front().id).scale : 1;
        deliver([this, plan, pack, scale] {
            plan_ = std::move(*plan);
            showPlan(pack, scale);
        });
    };
    job_.start(work, [this](const Problems& problems) {
        status_->setText(qt(describe(problems.front())));
        setRole(status_, TextRole::Error);
    });
}

void MapImportDialog::showPlan(const PackPtr& pack, double scale) {
    preview_->view()->setScene(
        {pack,
         {.mode = Mode::Grid, .arena = pack->indexOf(Domain::Arena, plan_.imported.front())},
         true});
    const Terrain& terrain = *preview_->view()->scene().terrain();
    preview_->setHeading(qt(plan_.imported.front()),
                         QString("%1 × %2 tiles").arg(terrain.width()).arg(terrain.height()));
    tileSize_->display(terrain.tileSize());
    scale_->display(scale);
    status_->setText(plan_.updated.empty() ? ""
                                           : "It was imported before, so this updates that arena.");
    import_->setEnabled(true);
    if (!layers_->isEmpty()) return;
    for (const MappedPart& part : plan_.parts) {
        auto* use = new Picker;
        use->setObjectName(qt("use " + part.name));
        use->offer(plan_.uses);
        use->choose(part.use);
        use->setToolTip(tipOf(qt(part.name + ": " + part.detail)));
        layers_->insertLayout(&part == &plan_.parts.back() ? -1 : 0,
                              makeFieldLike(qt(part.name), use));
        connect(use, &Picker::activated, this, [this, use, name = part.name] {
            options_.mapping[name] = use->key();
            replan();
        });
    }
}

}  // namespace foe
