#include "platform/lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "platform/system.h"

enum { MAX_LINE_BYTES = 1 << 22, LONGEST_WAIT = 60000 };

#ifdef _WIN32

#include <io.h>
#include <windows.h>

// A console also reports the mouse and the focus, which a read would wait past.
static bool has_input(HANDLE handle) {
    DWORD count;
    INPUT_RECORD events[256];
    if (!PeekConsoleInput(handle, events, COUNT_OF(events), &count))
        return !PeekNamedPipe(handle, NULL, 0, NULL, &count, NULL) || count > 0;
    for (DWORD i = 0; i < count; i++)
        if (events[i].EventType == KEY_EVENT && events[i].Event.KeyEvent.bKeyDown)
            return true;
    return false;
}

static bool wait_for_input(int descriptor, int milliseconds) {
    int64_t deadline = milliseconds_now() + milliseconds;
    while (!has_input((HANDLE)_get_osfhandle(descriptor))) {
        if (milliseconds_now() >= deadline)
            return false;
        Sleep(1);
    }
    return true;
}

#else

#include <poll.h>
#include <unistd.h>

static bool wait_for_input(int descriptor, int milliseconds) {
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

#endif

static void drop_taken(struct line_reader *reader) {
    struct buffer *pending = &reader->pending;
    pending->length -= reader->taken;
    memmove(pending->text, pending->text + reader->taken, pending->length + 1);
    reader->taken = 0;
}

// False at the end of the input.
static bool read_more(struct line_reader *reader) {
    char block[1 << 14];
    int length = (int)read(reader->descriptor, block, sizeof block);
    if (length < 0 && (errno == EINTR || errno == EAGAIN))
        return true;
    for (int i = 0; i < length; i++)
        block[i] = block[i] ? block[i] : '?';
    if (reader->pending.length - reader->taken > MAX_LINE_BYTES) {
        reader->taken = reader->pending.length;
        reader->is_overlong = true;
    }
    drop_taken(reader);
    if (length > 0)
        buffer_add(&reader->pending, block, (size_t)length);
    else if (reader->pending.length > 0)
        buffer_add(&reader->pending, "\n", 1);
    return reader->pending.length > 0;
}

char *read_line(struct line_reader *reader, int64_t deadline) {
    buffer_add(&reader->pending, "", 0);
    for (bool is_late = false; !reader->is_closed;) {
        char *line = reader->pending.text + reader->taken, *end = strchr(line, '\n');
        if (end && reader->is_overlong) { // no part of it may pass for a command
            char *rest = copy_text(end);
            reader->pending.length = reader->taken = 0;
            buffer_format(&reader->pending, "(an-overlong-line)%s", rest);
            reader->is_overlong = false;
            free(rest);
        } else if (end) {
            *end = '\0';
            reader->taken += (size_t)(end + 1 - line);
            // An editor or a shell may put a byte-order mark before a script.
            return trim(line + (starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0));
        } else if (is_late) {
            break;
        } else {
            int64_t left = deadline - milliseconds_now();
            is_late = left <= 0;
            int wait = is_late ? 0 : left < LONGEST_WAIT ? (int)left : LONGEST_WAIT;
            if (wait_for_input(reader->descriptor, wait))
                reader->is_closed = !read_more(reader);
        }
    }
    return NULL;
}

void line_reader_free(struct line_reader *reader) {
    free(reader->pending.text);
}
