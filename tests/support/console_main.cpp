#include <QCoreApplication>

#include "support/test.h"

int main(int count, char** arguments) {
    const QCoreApplication application(count, arguments);
    return foe::test::runTests(count, arguments);
}
