#include "support/studio_driver.h"
#include "support/test.h"

int main(int count, char** arguments) {
    const foe::test::TestApplication application(count, arguments);
    return foe::test::runTests(count, arguments);
}
