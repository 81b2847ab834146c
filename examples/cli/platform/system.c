#include "platform/system.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "common/buffer.h"
#include "common/words.h"

static atomic_bool interrupted;
static bool catches_interrupts;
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

bool terminal_has_unicode(void) {
    return GetConsoleOutputCP() == CP_UTF8;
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

int processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

static void catch_once(int number, void (*handler)(int)) {
    signal(number, handler);
}

#else

#include <langinfo.h>
#include <locale.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool is_terminal(FILE *file) {
    return isatty(fileno(file));
}

static bool enable_escapes(void) {
    return !same_text(getenv("TERM"), "dumb");
}

bool terminal_has_unicode(void) {
    // Not setlocale(), which would change what letters are for the whole program.
    locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    if (!locale)
        return false;
    bool is_utf8 = same_text(nl_langinfo_l(CODESET, locale), "UTF-8");
    freelocale(locale);
    return is_utf8;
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

int processor_count(void) {
#ifdef _SC_NPROCESSORS_ONLN
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
#else
    return 1;
#endif
}

static void catch_once(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

#endif

int64_t milliseconds_now(void) {
    return microseconds_now() / 1000;
}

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
    catches_interrupts = true;
    catch_once(SIGINT, note_interrupt);
    catch_once(SIGTERM, note_interrupt);
}

bool is_caught_as_interrupt(int signal_number) {
    return catches_interrupts && (signal_number == SIGINT || signal_number == SIGTERM);
}

bool was_interrupted(void) {
    return interrupted;
}
