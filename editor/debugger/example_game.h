#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include "project/project.h"

namespace foe {

/// The example game, running on a project's assets for as long as this lasts.
class ExampleGame : public QObject {
    Q_OBJECT

public:
    ~ExampleGame() override;

    /// `options` are its own, such as `--wait`.
    void start(const Project& project, const QStringList& options);

signals:
    void listening(quint16 port);
    void ended();
    void failed(const QString& title, const foe::Problems& problems);

private:
    QTemporaryDir packFolder_;
    QProcess process_;
};

}  // namespace foe
