#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/buffer.h"
#include "common/words.h"

#ifdef _WIN32

#include <io.h>
#include <windows.h>

void make_binary(FILE *file) {
    _setmode(_fileno(file), _O_BINARY);
}

char *full_path(const char *path) {
    return _fullpath(NULL, path, 0);
}

bool is_same_file(const char *input, const char *output) {
    char *a = full_path(input), *b = full_path(output);
    bool is_same = a && b && same_ignoring_case(a, b);
    free(a);
    free(b);
    return is_same;
}

static bool lock_file(FILE *file) {
    // A byte that no file reaches, since Windows keeps readers from the bytes that are locked.
    return LockFile((HANDLE)_get_osfhandle(_fileno(file)), 0, MAXLONG, 1, 0);
}

void wait_for_lock(FILE *file) {
    LockFileEx((HANDLE)_get_osfhandle(_fileno(file)), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
               &(OVERLAPPED){.OffsetHigh = MAXLONG});
}

void release_lock(FILE *file) {
    UnlockFile((HANDLE)_get_osfhandle(_fileno(file)), 0, MAXLONG, 1, 0);
}

bool cut_file(FILE *file, size_t length) {
    return _chsize_s(_fileno(file), (long long)length) == 0 && fseek(file, 0, SEEK_END) == 0;
}

#else

#include <unistd.h>

void make_binary(FILE *file) {
    (void)file;
}

char *full_path(const char *path) {
    return realpath(path, NULL);
}

static bool is_regular(const char *path, int standard, struct stat *status) {
    bool exists = (same_text(path, "-") ? fstat(standard, status) : stat(path, status)) == 0;
    return exists && S_ISREG(status->st_mode);
}

bool is_same_file(const char *input, const char *output) {
    struct stat a, b;
    return is_regular(input, STDIN_FILENO, &a) && is_regular(output, STDOUT_FILENO, &b) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// A file system that has no locks is used without.
static bool lock_file(FILE *file) {
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(fileno(file), F_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

void wait_for_lock(FILE *file) {
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(fileno(file), F_SETLKW, &lock) != 0 && errno == EINTR)
        continue;
}

void release_lock(FILE *file) {
    fcntl(fileno(file), F_SETLK, &(struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
}

bool cut_file(FILE *file, size_t length) {
    return ftruncate(fileno(file), (off_t)length) == 0 && fseek(file, 0, SEEK_END) == 0;
}

#endif

bool has_contents(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

FILE *open_alone(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
        return NULL;
    }
    FILE *file = fopen(path, "a+b");
    if (file && !lock_file(file)) {
        fclose(file);
        errno = EAGAIN;
        return NULL;
    }
    return file && fseek(file, 0, SEEK_SET) == 0 ? file : NULL;
}

FILE *open_to_append(const char *path) {
    struct stat status;
    bool is_special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    FILE *file = fopen(path, is_special ? "ab" : "a+b");
    if (file)
        setvbuf(file, NULL, _IONBF, 0);
    return file;
}

int64_t regular_file_size(FILE *file) {
    struct stat status;
    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}
