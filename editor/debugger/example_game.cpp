#include "debugger/example_game.h"

#include "io/failure.h"
#include "io/files.h"
#include "look/widgets.h"

namespace foe {

ExampleGame::~ExampleGame() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void ExampleGame::start(const Project& project, const QStringList& options) {
    constexpr const char* kTitle = "The example game cannot start.";
    const QString pack = packFolder_.filePath("example.foepack");
    try {
        FileTransaction transaction;
        transaction.write(pathFrom(pack.toStdString()), project.pack()->save());
        transaction.commit();
    } catch (const Failure& failure) {
        emit failed(kTitle, failure.problems());
        return;
    }
    // Its one line says where it listens.
    connect(&process_, &QProcess::readyReadStandardOutput, this, [this] {
        if (process_.canReadLine())
            emit listening(QString(process_.readLine()).trimmed().section(' ', -1).toUShort());
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failed(kTitle, {{.message = process_.errorString().toStdString(),
                                  .file = process_.program().toStdString()}});
    });
    connect(&process_, &QProcess::finished, this, [this] {
        emit ended();
        if (const QByteArray why = process_.readAllStandardError(); !why.isEmpty())
            emit failed("The example game has stopped.", {{why.trimmed().toStdString()}});
    });
    process_.start(qt(textOf(programFolder() / "foecraft-example-game")),
                   QStringList{pack, "--port", "any", "--quiet", "--extension",
                               qt(textOf(bundledExtension("example")))} +
                       options);
}

}  // namespace foe
