#include "author/arena_preview.h"

#include <QBoxLayout>
#include <QLabel>

#include "explain/pins.h"
#include "field/field_view.h"
#include "io/failure.h"
#include "project/fight_request.h"

namespace foe {
namespace {

FieldScene sceneOf(const Project& project, const AssetKey& key) {
    if (key.kind == AssetKind::Encounter) {
        Fight fight = prepareFight(project, {.encounter = key.id});
        return {std::move(fight.pack), std::move(fight.opening)};
    }
    const PackPtr pack = project.packFor({key});
    return {pack, {.mode = Mode::Grid, .arena = pack->indexOf(Domain::Arena, key.id)}, true};
}

}  // namespace

ArenaPreview::ArenaPreview() : FieldCard("Arena"), verdict_(makeParagraph()) {
    verdict_->setObjectName("pinVerdict");
    body()->insertWidget(body()->indexOf(view()), verdict_);
    verdict_->hide();
}

void ArenaPreview::showPin(const Project& project, const AssetKey& key) {
    PinVerdict verdict;
    try {
        const Pin& pin = project.assets().pins.at(key.id);
        const PackPtr pack = project.packFor({key});
        verdict = check(pin, pack, project.extensions().callbacks);
        if (const Result<Dilemma> moment = dilemmaOf(pin, pack, {}))
            view()->setScene({pack, moment->situation()});
    } catch (const Failure& failure) {
        verdict.message = describe(failure.problems().front());
    }
    setHeading(verdict.holds ? "The pin holds" : "The pin is broken");
    setHint("Point at a unit for its HP and statuses.");
    verdict_->setText(qt(verdict.message));
    setRole(verdict_, verdict.holds ? TextRole::Plain : TextRole::Warning);
    verdict_->show();
}

void ArenaPreview::showAsset(const Project& project, const AssetKey& key) {
    if (key.kind == AssetKind::Pin) {
        showPin(project, key);
        return;
    }
    const auto encounter = project.assets().encounters.find(key.id);
    const bool isOnAMap = key.kind == AssetKind::Encounter &&
                          encounter != project.assets().encounters.end() &&
                          isOnMap(encounter->second.mode);
    const bool isArena = key.kind == AssetKind::Arena && project.assets().arenas.contains(key.id);
    setVisible(isOnAMap || isArena);
    if (!isOnAMap && !isArena) return;
    if (std::exchange(shown_, key) != key) {
        view()->setScene({});
        view()->fit();
    }
    try {
        view()->setScene(sceneOf(project, key));
        const Terrain& terrain = *view()->scene().terrain();
        setHeading(isArena ? "Arena" : "As it begins",
                   QString("%1 × %2 tiles").arg(terrain.width()).arg(terrain.height()));
        setHint("Point at a tile for its column, row and role.");
    } catch (const Failure& failure) {
        setHint(qt(failure.problems().front().message), TextRole::Error);
    }
}

}  // namespace foe
