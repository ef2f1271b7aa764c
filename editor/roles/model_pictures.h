#pragma once

#include <QCache>
#include <QPixmap>

#include "assets/registry.h"
#include "props/model_cache.h"

namespace foe {

class Document;

/// The thumbnails of a project's models, read from its cache as they come into view.
class ModelPictures {
public:
    explicit ModelPictures(const Document& document) : document_(document) {}

    /// Forgets them all. While `isScanning`, none is read, since the scan has the cache.
    void reset(bool isScanning = false);

    /// As large as it fits. False, with nothing drawn, if it has no thumbnail on this machine.
    bool paint(QPainter& painter, const QRectF& box, const Registry& registry, const Model& model);
    /// To scale, beside a person. Without a thumbnail it is an outline of its size.
    void paintBesidePerson(QPainter& painter, const QRectF& box, const Registry& registry,
                           const Model& model);

private:
    struct Picture {
        QPixmap pixmap;
        double unitsAPixel = 1;
        double groundRow = 0;
    };

    const Picture& pictureOf(const Registry& registry, const Model& model);

    static constexpr int kKept = 300;

    const Document& document_;
    std::optional<ModelCache> cache_;
    bool isScanning_ = false;
    QCache<QString, Picture> pictures_{kKept};
};

}  // namespace foe
