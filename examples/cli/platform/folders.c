#include "platform/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/buffer.h"

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#else
#include <dirent.h>
#include <sys/stat.h>
#endif

static void visit_file(const char *folder, const char *name, const char *ending,
                       void (*visit)(void *, const char *), void *user) {
    if (strlen(name) <= strlen(ending) || strcmp(name + strlen(name) - strlen(ending), ending) != 0)
        return;
    struct buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    visit(user, path.text);
    free(path.text);
}

#ifdef _WIN32

bool make_folder(const char *path) {
    return _mkdir(path) == 0 || errno == EEXIST;
}

bool visit_folder(const char *path, const char *ending, void (*visit)(void *user, const char *path),
                  void *user) {
    struct buffer pattern = {0};
    struct _finddata_t file;
    buffer_format(&pattern, "%s/*", path);
    intptr_t search = _findfirst(pattern.text, &file);
    free(pattern.text);
    if (search == -1)
        return false;
    do
        visit_file(path, file.name, ending, visit, user);
    while (_findnext(search, &file) == 0);
    _findclose(search);
    return true;
}

#else

bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

bool visit_folder(const char *path, const char *ending, void (*visit)(void *user, const char *path),
                  void *user) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *file; (file = readdir(folder));)
        visit_file(path, file->d_name, ending, visit, user);
    closedir(folder);
    return true;
}

#endif
