#pragma once

#include <QProcess>

#include "io/files.h"
#include "project/extensions.h"
#include "support/command_line.h"

namespace foe::test {

inline constexpr int kPatience = 60'000;

inline QString programCalled(const char* name) {
    return QString::fromStdString((programFolder() / name).string());
}

/// The example game, as a process of its own, with the sample's pack.
struct ExampleGame {
    ScratchProject scratch;
    QProcess process;
    std::uint16_t port = 0;

    explicit ExampleGame(QStringList options) {
        answerTo({"export", scratch.path(), "--target", "pack", "--out", scratch.beside("")});
        options << pathOf("emberfall.foepack") << "--port" << "any" << "--quiet" << "--extension"
                << bundledExtension("example").c_str();
        process.start(programCalled("foecraft-example-game"), options);
        process.waitForReadyRead(kPatience);
        port = QString(process.readLine()).trimmed().section(' ', -1).toUShort();
    }
    ExampleGame(const ExampleGame&) = delete;
    ExampleGame& operator=(const ExampleGame&) = delete;
    ~ExampleGame() { kill(); }

    QString pathOf(const std::string& name) const { return scratch.beside(name).c_str(); }
    void kill() {
        process.kill();
        process.waitForFinished();
    }
};

}  // namespace foe::test
