#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "buffer.h"

static atomic_bool interrupted;
static void (*interrupt_handler)(void);

#ifdef _WIN32

#include <io.h>
#include <windows.h>

bool is_terminal(FILE *file) {
    return _isatty(_fileno(file));
}

static bool enable_escapes(void) {
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int terminal_columns(void) {
    CONSOLE_SCREEN_BUFFER_INFO console;
    bool is_known = GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &console);
    return is_known ? console.dwSize.X : 80;
}

int64_t microseconds_now(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (int64_t)((double)ticks.QuadPart * 1e6 / (double)frequency.QuadPart);
}

static void catch_once(int number, void (*handler)(int)) {
    signal(number, handler);
}

void make_binary(FILE *file) {
    _setmode(_fileno(file), _O_BINARY);
}

static char *resolve(const char *path) {
    return _fullpath(NULL, path, 0);
}

bool is_same_file(const char *one, const char *other) {
    char *a = resolve(one), *b = resolve(other);
    bool is_same = a && b && same_ignoring_case(a, b);
    free(a);
    free(b);
    return is_same;
}

static FILE *create_temporary(char *pattern, const struct stat *old) {
    (void)old;
    return _mktemp(pattern) ? fopen(pattern, "wb") : NULL;
}

static bool flush_to_disk(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

static bool move_over(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

#else

#include <sys/ioctl.h>
#include <unistd.h>

bool is_terminal(FILE *file) {
    return isatty(fileno(file));
}

static bool enable_escapes(void) {
    return !same_text(getenv("TERM"), "dumb");
}

int terminal_columns(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

int64_t microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void catch_once(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void make_binary(FILE *file) {
    (void)file;
}

static char *resolve(const char *path) {
    return realpath(path, NULL);
}

bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

// It has the permissions of the old file, or of any new one.
static FILE *create_temporary(char *pattern, const struct stat *old) {
    int descriptor = mkstemp(pattern);
    if (descriptor < 0)
        return NULL;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, old ? old->st_mode & 0777 : 0666 & ~mask);
    return fdopen(descriptor, "wb");
}

static bool flush_to_disk(FILE *file) {
    return fsync(fileno(file)) == 0;
}

static bool move_over(const char *from, const char *to) {
    return rename(from, to) == 0;
}

#endif

bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && *no_colour) && is_terminal(stdout) && enable_escapes();
}

static void note_interrupt(int number) {
    (void)number;
    interrupted = true;
    if (interrupt_handler)
        interrupt_handler();
}

void catch_interrupt(void (*handler)(void)) {
    interrupt_handler = handler;
    catch_once(SIGINT, note_interrupt);
    catch_once(SIGTERM, note_interrupt);
}

bool was_interrupted(void) {
    return interrupted;
}

static void replacement_free(struct replacement *replacement) {
    int cause = errno;
    free(replacement->path);
    free(replacement->temporary);
    *replacement = (struct replacement){0};
    errno = cause;
}

bool replacement_open(struct replacement *replacement, const char *path) {
    *replacement = (struct replacement){0};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        replacement->file = fopen(path, "wb");
        return replacement->file != NULL;
    }
    if (exists && access(path, W_OK) != 0)
        return false;
    char *target = resolve(path); // a link stays a link
    replacement->path = target ? target : copy_text(path);
    struct buffer temporary = {0};
    buffer_format(&temporary, "%s.XXXXXX", replacement->path);
    replacement->temporary = temporary.text;
    replacement->file = create_temporary(temporary.text, exists ? &old : NULL);
    if (!replacement->file)
        replacement_free(replacement);
    return replacement->file != NULL;
}

bool replacement_commit(struct replacement *replacement) {
    FILE *file = replacement->file;
    const char *temporary = replacement->temporary;
    bool is_done = fflush(file) == 0 && !ferror(file) && (!temporary || flush_to_disk(file));
    is_done = fclose(file) == 0 && is_done;
    is_done = is_done && (!temporary || move_over(temporary, replacement->path));
    int cause = errno;
    if (!is_done && temporary)
        remove(temporary);
    errno = cause;
    replacement_free(replacement);
    return is_done;
}

void replacement_abandon(struct replacement *replacement) {
    fclose(replacement->file);
    if (replacement->temporary)
        remove(replacement->temporary);
    replacement_free(replacement);
}

bool replace_file(const char *path, const void *bytes, size_t length) {
    struct replacement replacement;
    if (!replacement_open(&replacement, path))
        return false;
    fwrite(bytes, 1, length, replacement.file);
    return replacement_commit(&replacement);
}
