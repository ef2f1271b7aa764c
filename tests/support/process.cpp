#include "support/process.h"

#include <QProcess>

namespace foe::test {

Finished runProgram(const std::string& program, const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments) words << QString::fromStdString(argument);
    QProcess process;
    process.start(QString::fromStdString(program), words);
    constexpr int kPatienceMilliseconds = 120'000;
    if (!process.waitForFinished(kPatienceMilliseconds)) {
        return {.error = program + ": " + process.errorString().toStdString()};
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

}  // namespace foe::test
