// The files that an engine may be told to read. Each is made when it is first asked for.
#include "samples.h"

static struct blob make_definitions(const vc_variant *variant) {
    (void)variant;
    struct blob file = {0};
    blob_add(&file, tiny_definition, strlen(tiny_definition));
    return file;
}

static struct blob make_network(const vc_variant *variant) {
    vc_network *network = sample_network(variant, 0);
    struct blob file = saved_network(network);
    vc_network_free(network);
    return file;
}

static struct blob make_book(const vc_variant *variant) {
    return sample_book(variant, 8);
}

static struct blob make_table(const vc_variant *variant) {
    vc_solver *solver;
    REQUIRE(vc_solver_new(variant, &solver, NULL) == VC_OK);
    REQUIRE(vc_solver_solve_material(solver, "KvK", 0, &(vc_census){.size = sizeof(vc_census)},
                                     NULL) == VC_OK);
    int32_t length = vc_solver_save_table(solver, 0, NULL, 0);
    REQUIRE(length > 0);
    struct blob file = {malloc((size_t)length), (size_t)length};
    REQUIRE(vc_solver_save_table(solver, 0, file.data, length) == length);
    vc_solver_free(solver);
    return file;
}

const char *read_sample_file(void *user, const char *path, const void **bytes, size_t *length) {
    static struct {
        const char *path;
        struct blob (*make)(const vc_variant *variant);
        struct blob contents;
    } files[] = {{"tiny.ini", make_definitions, {0}},
                 {"tiny.vcnn", make_network, {0}},
                 {"tiny.book", make_book, {0}},
                 {"tiny.table", make_table, {0}}};
    (void)user;
    for (int i = 0; i < COUNT(files); i++) {
        if (strcmp(path, files[i].path) != 0)
            continue;
        if (!files[i].contents.data)
            files[i].contents = files[i].make(variant_for(choice_of("tiny")));
        *bytes = files[i].contents.data;
        *length = files[i].contents.size;
        return NULL;
    }
    return "there is no such file";
}
