#include "terminal/saved.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/whole_files.h"
#include "common/words.h"
#include "platform/files.h"
#include "platform/replacement.h"
#include "terminal/output.h"

#define SIGNATURE "variantchess-play-"

enum { VERSION = 2, MAX_HEADER = 256, MAX_NUMBERS = 10 };

// A header's numbers. The first version ends before `variety`.
struct header {
    int version, count;
    int64_t people, *numbers[MAX_NUMBERS];
};

static void open_header(struct header *header, int version, struct search_settings *settings) {
    *header = (struct header){
        .version = version,
        .count = version == 1 ? 7 : MAX_NUMBERS,
        .numbers = {&header->people, &settings->level, &settings->movetime, &settings->nodes,
                    &settings->depth, &settings->threads, &settings->hash, &settings->variety,
                    &settings->style, &settings->elo},
    };
}

// The last number is the sum of the others, so that damage shows here as it does in the game.
static void add_header(struct buffer *file, const struct header *header) {
    int64_t sum = 0;
    buffer_format(file, SIGNATURE "%d ", header->version);
    for (int i = 0; i < header->count; i++) {
        buffer_format(file, "%" PRId64 " ", *header->numbers[i]);
        sum += *header->numbers[i];
    }
    buffer_format(file, "%" PRId64 "\n", sum);
}

// Returns the header's length, or 0 if it is damaged.
static size_t read_header(struct table *table, const struct buffer *file) {
    char line[MAX_HEADER], *cursor = line;
    snprintf(line, sizeof line, "%s", file->text + strlen(SIGNATURE));
    int64_t version;
    if (!parse_integer(next_word(&cursor), 1, VERSION, &version))
        return 0;
    struct header header;
    open_header(&header, (int)version, &table->settings);
    for (int i = 0; i < header.count; i++)
        if (!parse_integer(next_word(&cursor), 0, MAX_SETTING, header.numbers[i]))
            return 0;
    table->people = (uint32_t)header.people;
    struct buffer expected = {0};
    add_header(&expected, &header);
    size_t length = starts_with(file->text, expected.text) ? expected.length : 0;
    free(expected.text);
    return length;
}

static bool may_replace(const char *path) {
    struct buffer old = {0};
    vc_game *game = NULL;
    bool is_ours = !has_contents(path) ||
                   (buffer_read_file(&old, path) &&
                    (starts_with(old.text, SIGNATURE) ||
                     vc_game_restore(NULL, old.text, old.length, &game, NULL) == VC_OK));
    vc_game_free(game);
    free(old.text);
    return is_ours;
}

bool save_table(struct table *table, const char *path) {
    if (!may_replace(path)) {
        tell("Not saved: %s holds something other than a saved game.", path);
        return false;
    }
    int32_t length = require(vc_game_save(table->game, NULL, 0), NULL);
    char *bytes = allocate((size_t)length, 1);
    require(vc_game_save(table->game, bytes, length), NULL);
    struct buffer file = {0};
    struct header header;
    open_header(&header, VERSION, &table->settings);
    header.people = table->people;
    add_header(&file, &header);
    buffer_add(&file, bytes, (size_t)length);
    bool is_saved = replace_file(path, file.text, file.length);
    if (is_saved)
        table->is_unsaved = false;
    else
        tell("Not saved: cannot write %s: %s.", path, strerror(errno));
    free(file.text);
    free(bytes);
    return is_saved;
}

void resume_table(struct table *table, const char *path, const vc_catalog *catalog) {
    struct buffer file = read_whole_file(path);
    bool has_header = starts_with(file.text, SIGNATURE);
    size_t skipped = has_header ? read_header(table, &file) : 0;
    if (has_header && !skipped)
        refuse("data", "%s: the saved game is damaged, or from a later release", path);
    vc_error error;
    if (vc_game_restore(catalog, file.text + skipped, file.length - skipped, &table->game, &error))
        refuse(error_kind(error.status), "%s: %s", path, error.message);
    if (!has_header)
        table->people = UINT32_C(1) << vc_game_turn(table->game);
    free(file.text);
}
