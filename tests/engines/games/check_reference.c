/* check_reference PACK REFERENCE: also starts the link, since that is what differs by system. */
#include <foecraft/foecraft.h>
#include <stdio.h>

int main(int argc, char** argv) {
    static char reference[1 << 22];
    FILE* file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (!file) return 2;
    const size_t size = fread(reference, 1, sizeof reference, file);
    fclose(file);

    const foe_runtime_def def = {sizeof def, .pack_path = argv[1]};
    const foe_link_def link = {sizeof link, .port = FOE_ANY_PORT};
    foe_error error = {sizeof error};
    foe_runtime* runtime = NULL;
    uint32_t decisions = 0;
    int32_t port = 0;
    const int failed = foe_runtime_create(&def, &runtime, &error) ||
                       foe_check_reference(runtime, reference, size, &decisions, &error) ||
                       foe_link_start(runtime, &link, &port, &error);
    foe_runtime_destroy(runtime);
    printf("> reference %u\n%s\n", decisions, error.message);
    return failed;
}
