#include "common/tables.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/whole_files.h"
#include "platform/folders.h"
#include "terminal/output.h"

// A table's file is `KRvK.chess.table`, so one folder serves many games. The caller frees the text.
static char *file_ending(const vc_variant *variant) {
    struct buffer ending = {0};
    buffer_format(&ending, ".");
    for (const unsigned char *at = (const unsigned char *)vc_variant_name(variant); *at; at++)
        buffer_format(&ending, isalnum(*at) || *at == '-' || *at == '_' ? "%c" : "%%%02x", *at);
    buffer_format(&ending, ".table");
    return ending.text;
}

static void load_table(void *solver, const char *path) {
    struct buffer file = read_whole_file(path);
    vc_error error;
    if (vc_solver_load_table(solver, file.text, file.length, &error) < 0)
        refuse(error_kind(error.status), "%s: %s", path, error.message);
    free(file.text);
}

vc_solver *open_solver(const vc_variant *variant, const char *folder, int64_t memory) {
    vc_solver *solver = NULL;
    vc_error error;
    require(vc_solver_new(variant, &solver, &error), &error);
    require(vc_solver_set(solver, VC_SOLVER_MEMORY, memory, &error), &error);
    char *ending = file_ending(variant);
    if (folder && !visit_folder(folder, ending, load_table, solver))
        refuse("file", "cannot read the folder %s: %s", folder, strerror(errno));
    free(ending);
    return solver;
}

void save_tables(const vc_solver *solver, const vc_variant *variant, const char *folder,
                 int32_t first) {
    char *ending = file_ending(variant);
    for (int32_t index = first; index < vc_solver_table_count(solver); index++) {
        struct buffer path = {0};
        buffer_format(&path, "%s/%s%s", folder, vc_solver_table_name(solver, index), ending);
        int32_t size = require(vc_solver_save_table(solver, index, NULL, 0), NULL);
        void *bytes = allocate((size_t)size, 1);
        vc_solver_save_table(solver, index, bytes, size);
        write_whole_file(path.text, bytes, (size_t)size);
        free(bytes);
        free(path.text);
    }
    free(ending);
}
