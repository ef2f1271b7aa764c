#include "roles/model_pictures.h"

#include <QPainter>
#include <QPainterPath>

#include "document/document.h"
#include "io/files.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "project/scanning.h"

namespace foe {
namespace {

/// In metres.
constexpr double kPersonWidth = 0.56;

/// In metres from between the feet, with Y up.
const QPainterPath& person() {
    static const QPainterPath path = [] {
        QPainterPath figure;
        figure.setFillRule(Qt::WindingFill);
        figure.addEllipse(QPointF(0, kUnitHeight - 0.13), 0.115, 0.13);
        figure.addRoundedRect(QRectF(-0.18, 0.82, 0.36, 0.68), 0.07, 0.07);
        for (const double side : {-1.0, 1.0}) {
            figure.addRoundedRect(QRectF(side * 0.1 - 0.08, 0, 0.16, 1), 0.06, 0.06);
            figure.addRoundedRect(QRectF(side * 0.235 - 0.045, 0.8, 0.09, 0.67), 0.045, 0.045);
        }
        return figure;
    }();
    return path;
}

}  // namespace

void ModelPictures::reset(bool isScanning) {
    isScanning_ = isScanning;
    cache_.reset();
    if (!isScanning) pictures_.clear();
}

const ModelPictures::Picture& ModelPictures::pictureOf(const Registry& registry,
                                                       const Model& model) {
    static const Picture none;
    const QString key = qt(registry.source + "/" + model.file);
    if (const Picture* kept = pictures_.object(key)) return *kept;
    if (isScanning_) return none;
    if (!cache_) cache_.emplace(document_.project().folder().path(), Database::Access::Read);
    auto* picture = new Picture;
    if (const std::optional<Thumbnail> drawn =
            cache_->thumbnail(sourceOf(document_.project(), registry) / pathFrom(model.file))) {
        const QImage image(reinterpret_cast<const uchar*>(drawn->pixels.data()), Thumbnail::kSide,
                           Thumbnail::kSide, QImage::Format_RGBA8888_Premultiplied);
        *picture = {QPixmap::fromImage(image.copy()), drawn->unitsAPixel, drawn->groundRow};
    }
    pictures_.insert(key, picture);
    return *picture;  // NOLINT(clang-analyzer-cplusplus.NewDelete): one picture always fits
}

bool ModelPictures::paint(QPainter& painter, const QRectF& box, const Registry& registry,
                          const Model& model) {
    const QPixmap& pixmap = pictureOf(registry, model).pixmap;
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!pixmap.isNull()) painter.drawPixmap(box, pixmap, pixmap.rect());
    return !pixmap.isNull();
}

void ModelPictures::paintBesidePerson(QPainter& painter, const QRectF& box,
                                      const Registry& registry, const Model& model) {
    if (model.size.size() != 3) return;
    const Picture& picture = pictureOf(registry, model);
    // In metres from the person's feet, with Y down.
    const double pixel = picture.unitsAPixel * registry.scale;
    const double left = kPersonWidth * 0.75;
    const QRectF prop = picture.pixmap.isNull()
                            ? QRectF(left, -model.size[1] * registry.scale,
                                     std::max(model.size[0], model.size[2]) * registry.scale,
                                     model.size[1] * registry.scale)
                            : QRectF(left, -picture.groundRow * pixel, Thumbnail::kSide * pixel,
                                     Thumbnail::kSide * pixel);
    const QRectF both = prop | QRectF(-kPersonWidth / 2, -kUnitHeight, kPersonWidth, kUnitHeight);
    const double zoom = std::min(box.width() / both.width(), box.height() / both.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(zoom, zoom);
    painter.translate(-both.center());
    if (!paint(painter, prop, registry, model)) {
        painter.setPen(QPen(theme().faint, 0, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(prop);
    }
    painter.scale(1, -1);
    painter.fillPath(person(), theme().muted);
    painter.restore();
}

}  // namespace foe
