#include "platform/encoding.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/words.h"

enum { UTF8_GROWTH = 4 }; // no byte of another encoding takes more

#ifdef _WIN32

#include <windows.h>

// Windows does not say where a conversion fails, so it is given a character at a time.
static size_t convertible_length(const char *bytes, size_t length) {
    size_t valid = 0;
    for (int width = 1; width <= 4 && valid + (size_t)width <= length; width++)
        if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes + valid, width, NULL, 0)) {
            valid += (size_t)width;
            width = 0;
        }
    return valid;
}

// Windows knows encodings by their numbers.
static UINT code_page_of(const char *encoding) {
    static const struct {
        const char *name;
        UINT page;
    } pages[] = {{"Shift-JIS", 932}, {"Shift_JIS", 932}, {"SJIS", 932},
                 {"EUC-JP", 20932},  {"GBK", 936},       {"GB2312", 936},
                 {"GB18030", 54936}, {"Big5", 950},      {"UTF-8", CP_UTF8}};
    int64_t page = 0;
    if (starts_ignoring_case(encoding, "CP"))
        parse_integer(encoding + 2, 1, UINT16_MAX, &page);
    for (int i = 0; i < COUNT_OF(pages); i++)
        page = same_ignoring_case(encoding, pages[i].name) ? pages[i].page : page;
    return (UINT)page;
}

enum conversion convert_to_utf8(const struct buffer *bytes, const char *encoding,
                                struct buffer *text) {
    UINT page = code_page_of(encoding);
    *text = (struct buffer){.text = allocate(bytes->length + 1, UTF8_GROWTH)};
    if (!page || !IsValidCodePage(page))
        return ENCODING_UNKNOWN;
    wchar_t *wide = allocate(bytes->length + 1, sizeof *wide);
    int length = (int)bytes->length;
    int units = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes->text, length, wide, length);
    text->length = (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, units, text->text,
                                               UTF8_GROWTH * length, NULL, NULL);
    free(wide);
    return units || !length ? CONVERTED : ENCODING_WRONG;
}

#else

#include <iconv.h>

static size_t convertible_length(const char *bytes, size_t length) {
    iconv_t converter = iconv_open("UTF-16LE", "UTF-8");
    if ((intptr_t)converter == -1)
        return 0;
    char *input = (char *)bytes;
    size_t unread = length;
    for (bool has_more = true; has_more;) {
        char scratch[1024], *output = scratch;
        size_t room = sizeof scratch;
        has_more = iconv(converter, &input, &unread, &output, &room) == SIZE_MAX && errno == E2BIG;
    }
    iconv_close(converter);
    return length - unread;
}

enum conversion convert_to_utf8(const struct buffer *bytes, const char *encoding,
                                struct buffer *text) {
    *text = (struct buffer){.text = allocate(bytes->length + 1, UTF8_GROWTH)};
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return ENCODING_UNKNOWN;
    char *input = bytes->text, *output = text->text;
    size_t unread = bytes->length, room = UTF8_GROWTH * bytes->length;
    iconv(converter, &input, &unread, &output, &room);
    iconv_close(converter);
    text->length = (size_t)(output - text->text);
    return unread ? ENCODING_WRONG : CONVERTED;
}

#endif

size_t utf8_prefix_length(const char *bytes, size_t length) {
    size_t ascii = 0; // which is nearly everything, and needs no converter
    while (ascii < length && (unsigned char)bytes[ascii] < 0x80)
        ascii++;
    return ascii == length ? length : ascii + convertible_length(bytes + ascii, length - ascii);
}

char *mended_utf8(const char *text, const char *substitute) {
    struct buffer mended = {0};
    for (const char *end = text + strlen(text);; text++) {
        size_t valid = utf8_prefix_length(text, (size_t)(end - text));
        buffer_add(&mended, text, valid);
        text += valid;
        if (text == end)
            return mended.text;
        buffer_add(&mended, substitute, strlen(substitute));
    }
}
