#include "notation/epd.h"

#include "base/error.h"

// In a string, each of the first is written as a backslash and the second. The last three are not
// in the standard, but python-chess writes them.
static const char escaped[] = "\\\"\t\r\n", escapes[] = "\\\"trn";

// `text` is at a string's opening quote. Returns its closing one, or the end of the text.
static const char *string_end(const char *text) {
    for (text++; *text && *text != '"'; text++)
        text += *text == '\\' && text[1];
    return text;
}

const char *vci_operation_end(const char *text, bool *is_unclosed) {
    bool is_cut = false;
    while (*text && *text != ';') {
        text = *text == '"' ? string_end(text) : text;
        is_cut = !*text;
        text += !is_cut;
    }
    if (is_unclosed)
        *is_unclosed = is_cut;
    return text;
}

static bool is_opcode(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (!is_letter(text[i]) && (i == 0 || !(is_digit(text[i]) || strchr("_-", text[i]))))
            return false;
    return length > 0;
}

// Without the white space at its end.
static size_t trimmed_length(const char *text, const char *end) {
    const char *last = text;
    for (const char *at = past_blanks(text); at < end; at = past_blanks(last))
        last = at + 1;
    return (size_t)(last - text);
}

// A position is four fields, and then any counts. Null if it has fewer.
static const char *past_position(const char *line) {
    const char *at = past_blanks(line);
    for (int field = 0; field < 4 || is_digit(*at) || *at == '+'; field++) {
        size_t length = word_length(at, ";");
        if (length == 0)
            return NULL;
        at = past_blanks(at + length);
    }
    return at;
}

const struct operation *vci_find_operation(const struct epd *epd, const char *opcode,
                                           size_t length) {
    for (const struct operation *each = epd->operations; each < epd->operations + epd->count;
         each++)
        if (each->opcode_length == length && !memcmp(each->opcode, opcode, length))
            return each;
    return NULL;
}

// Moves `cursor` past it, unless that fails.
static vc_status read_operation(const char **cursor, struct epd *epd, vc_error *error) {
    const char *opcode = *cursor;
    size_t length = word_length(opcode, ";");
    bool is_unclosed;
    const char *operands = past_blanks(opcode + length),
               *end = vci_operation_end(operands, &is_unclosed);
    if (!is_opcode(opcode, length))
        return vci_fail(error, VC_ERROR_FEN, "'%s' is not an opcode",
                        vci_excerpt(opcode, length).text);
    if (is_unclosed)
        return vci_fail(error, VC_ERROR_FEN, "the string of '%s' has no closing straight quote",
                        vci_excerpt(opcode, length).text);
    if (vci_find_operation(epd, opcode, length))
        return vci_fail(error, VC_ERROR_FEN, "it has the operation '%s' twice",
                        vci_excerpt(opcode, length).text);
    if (epd->count == MAX_OPERATIONS)
        return vci_fail(error, VC_ERROR_LIMIT, "it has over %d operations", MAX_OPERATIONS);
    epd->operations[epd->count++] =
        (struct operation){opcode, operands, length, trimmed_length(operands, end)};
    *cursor = end;
    return VC_OK;
}

vc_status vci_read_epd(const char *line, struct epd *epd, vc_error *error) {
    const char *at = past_position(line);
    if (!at)
        return vci_fail(error, VC_ERROR_FEN,
                        "bad EPD: it begins with the four fields of a position, not '%s'",
                        vci_quote(line).text);
    vc_status status = VC_OK;
    for (epd->count = 0; status == VC_OK && *(at = past_blanks(at));) {
        if (*at == ';')
            at++;
        else
            status = read_operation(&at, epd, error);
    }
    if (status != VC_OK)
        vci_error_prefix(error, "bad EPD: ");
    if (status != VC_OK && error && at - line < INT32_MAX)
        error->column = (int32_t)(at - line) + 1;
    return status;
}

bool vci_write_operands(const struct operation *operation, struct text *text) {
    const char *at = operation->operands, *end = at + operation->operands_length;
    bool is_string = *at == '"' && string_end(at) == end - 1;
    for (at += is_string, end -= is_string; at < end; at++) {
        const char *escape = is_string && *at == '\\' ? strchr(escapes, at[1]) : NULL;
        at += escape != NULL;
        text_add_char(text, *(escape ? escaped + (escape - escapes) : at));
    }
    return is_string;
}

static void write_string(const char *string, struct text *text) {
    text_add_char(text, '"');
    for (; *string; string++) {
        const char *special = strchr(escaped, *string);
        vci_text_add(text, special ? "\\" : "");
        text_add_char(text, *(special ? escapes + (special - escaped) : string));
    }
    text_add_char(text, '"');
}

static vc_status check_addition(const struct epd *epd, const char *opcode, const char *operands,
                                bool is_string, vc_error *error) {
    bool is_unclosed;
    if (!is_opcode(opcode, strlen(opcode)))
        return vci_fail(error, VC_ERROR_ARGUMENT, "'%s' cannot name an EPD operation",
                        vci_quote(opcode).text);
    if (vci_find_operation(epd, opcode, strlen(opcode)))
        return vci_fail(error, VC_ERROR_ARGUMENT, "the EPD has the operation '%s' already",
                        vci_quote(opcode).text);
    if (!is_string &&
        (*vci_operation_end(operands, &is_unclosed) || is_unclosed || strpbrk(operands, "\r\n")))
        return vci_fail(error, VC_ERROR_ARGUMENT, "EPD can hold '%s' only as a string",
                        vci_quote(operands).text);
    return epd->count < MAX_OPERATIONS
               ? VC_OK
               : vci_fail(error, VC_ERROR_LIMIT, "EPD has at most %d operations", MAX_OPERATIONS);
}

vc_status vci_add_operation(const char *line, const char *opcode, const char *operands,
                            bool is_string, struct text *text, vc_error *error) {
    struct epd epd;
    vc_status status = vci_read_epd(line, &epd, error);
    if (status != VC_OK || (status = check_addition(&epd, opcode, operands, is_string, error)))
        return status;
    size_t length = trimmed_length(line, line + strlen(line));
    for (size_t i = 0; i < length; i++)
        text_add_char(text, line[i]);
    vci_text_format(text, "%s %s%s", epd.count && line[length - 1] != ';' ? ";" : "", opcode,
                    is_string || *operands ? " " : "");
    if (is_string)
        write_string(operands, text);
    else
        vci_text_add(text, operands);
    text_add_char(text, ';');
    return VC_OK;
}
