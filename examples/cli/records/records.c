#include "records/records.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/whole_files.h"
#include "common/words.h"
#include "platform/encoding.h"
#include "platform/files.h"
#include "terminal/output.h"

enum { MAX_CONVERTED_BYTES = 1 << 28 };

bool has_pgn_name(const char *path) {
    return path && same_ignoring_case(strrchr(path, '.'), ".pgn");
}

static int32_t read_block(void *file, void *buffer, int32_t capacity) {
    size_t length = fread(buffer, 1, (size_t)capacity, file);
    return ferror((FILE *)file) ? -1 : (int32_t)length;
}

static void convert_input(struct pgn_input *input, const char *encoding) {
    struct buffer bytes = {0};
    if (!buffer_read_stream(&bytes, input->file, MAX_CONVERTED_BYTES))
        refuse("file", "cannot read %s: %s", input->name, strerror(errno));
    enum conversion conversion = convert_to_utf8(&bytes, encoding, &input->converted);
    free(bytes.text);
    if (conversion == ENCODING_UNKNOWN)
        refuse_usage("this system knows no encoding '%s'", encoding);
    if (conversion == CONVERTED)
        return;
    int64_t line = 1;
    for (size_t i = 0; i < input->converted.length; i++)
        line += input->converted.text[i] == '\n';
    refuse("file", "%s: from line %" PRId64 " on, the text is not %s", input->name, line, encoding);
}

struct pgn_input pgn_open(const char *path, const char *encoding, const vc_catalog *catalog,
                          const vc_variant *variant) {
    bool is_standard = same_text(path, "-");
    struct pgn_input input = {
        .name = is_standard ? "standard input" : path,
        .file = is_standard ? stdin : fopen(path, "rb"),
    };
    if (!input.file)
        refuse("file", "cannot read %s: %s", path, strerror(errno));
    make_binary(input.file);
    vc_error error;
    if (encoding)
        convert_input(&input, encoding);
    require(encoding
                ? vc_reader_from_memory(catalog, input.converted.text, input.converted.length,
                                        &input.reader, &error)
                : vc_reader_from_callback(catalog, read_block, input.file, &input.reader, &error),
            &error);
    require(vc_reader_set_variant(input.reader, variant), NULL);
    return input;
}

void pgn_close(struct pgn_input *input) {
    vc_reader_free(input->reader);
    free(input->converted.text);
    if (input->file != stdin)
        fclose(input->file);
}

int list_warnings(const vc_record *record, vc_error warnings[MAX_WARNINGS]) {
    int count = require(vc_record_warnings(record, warnings, MAX_WARNINGS), NULL);
    return count < MAX_WARNINGS ? count : MAX_WARNINGS;
}

vc_record *pgn_next(struct pgn_input *input, vc_error *error) {
    vc_record *record = NULL;
    error->status = VC_OK;
    int32_t result = vc_reader_next(input->reader, &record, error);
    if (ferror(input->file))
        refuse("file", "cannot read %s: %s", input->name, strerror(errno));
    if (result < 0 && !record)
        refuse(error_kind(result), "%s: %s", input->name, error->message);
    input->number += record != NULL;
    vc_error warnings[MAX_WARNINGS];
    for (int i = 0, count = record ? list_warnings(record, warnings) : 0; i < count; i++)
        warn_user("%s: warning: %s", input->name, warnings[i].message);
    return record;
}

bool next_in_main_line(const vc_record *record, vc_node *node) {
    vc_node child;
    if (require(vc_record_children(record, *node, &child, 1), NULL) == 0)
        return false;
    *node = child;
    return true;
}

char *record_text_as(const vc_record *record, int format, int notation) {
    vc_error error;
    char usual[1 << 14]; // spares most games being written twice
    int32_t length = vc_record_write(record, format, notation, usual, sizeof usual, &error);
    if (require(length, &error) < (int32_t)sizeof usual)
        return copy_text(usual);
    char *text = allocate((size_t)length + 1, 1);
    require(vc_record_write(record, format, notation, text, length + 1, &error), &error);
    return text;
}

char *record_text(const vc_record *record) {
    return record_text_as(record, VC_FORMAT_PGN, VC_NOTATION_SAN);
}

void set_tag(vc_record *record, const char *name, const char *value) {
    vc_error error;
    if (vc_record_set_tag(record, name, value, &error) < 0)
        warn_user("the %s tag is left out: %s", name, error.message);
}

vc_record *record_of(const vc_game *game, const char *event, const char *const names[2]) {
    vc_error error;
    vc_record *record;
    require(vc_record_from_game(game, &record, &error), &error);
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y.%m.%d", localtime(&now));
    set_tag(record, "Event", event);
    set_tag(record, "Date", date);
    set_tag(record, "White", names[0]);
    set_tag(record, "Black", names[1]);
    return record;
}
