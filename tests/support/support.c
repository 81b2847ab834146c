#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TCase *add_case(Suite *suite, const char *name) {
    TCase *test_case = tcase_create(name);
    tcase_set_timeout(test_case, 300);
    suite_add_tcase(suite, test_case);
    return test_case;
}

vc_variant *new_variant(const char *name) {
    vc_variant *variant = NULL;
    MUST(vc_variant_new(name, &variant, &error));
    return variant;
}

vc_game *new_game(const char *variant, const char *fen) {
    vc_variant *rules = new_variant(variant);
    int32_t start = vc_variant_get(rules, VC_VARIANT_DEFAULT_START);
    vc_game *game = NULL;
    MUST(fen ? vc_game_from_fen(rules, fen, &game, &error)
             : vc_game_from_start(rules, start, &game, &error));
    vc_variant_free(rules);
    return game;
}

void play_moves(vc_game *game, const char *moves) {
    char move[64];
    for (int length = 0; sscanf(moves, "%63s%n", move, &length) == 1; moves += length)
        MUST(vc_game_play_text(game, move, &error));
}

char *fen_of(const vc_game *game) {
    int32_t length = vc_game_fen(game, NULL, 0);
    EXPECT(length > 0, "no FEN: %d", length);
    char *fen = malloc((size_t)length + 1);
    vc_game_fen(game, fen, length + 1);
    return fen;
}

vc_move *legal_moves_of(const vc_game *game, int *count) {
    *count = vc_game_legal_moves(game, NULL, 0);
    EXPECT(*count >= 0, "no list of moves: %d", *count);
    vc_move *moves = calloc((size_t)*count + 1, sizeof *moves);
    vc_game_legal_moves(game, moves, *count);
    return moves;
}

void expect_fen(const vc_game *game, const char *expected) {
    char *fen = fen_of(game);
    EXPECT(strcmp(fen, expected) == 0, "the FEN is %s, not %s", fen, expected);
    free(fen);
}

vc_square square_named(const vc_game *game, const char *name) {
    vc_square square = VC_NO_SQUARE;
    if (name)
        MUST(vc_variant_parse_square(vc_game_variant(game), name, &square, &error));
    return square;
}

char *read_text_file(const char *path) {
    FILE *file = fopen(path, "rb");
    EXPECT(file && fseek(file, 0, SEEK_END) == 0, "cannot read %s", path);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(length + 1, 1);
    EXPECT(fread(text, 1, length, file) == length, "cannot read %s", path);
    fclose(file);
    return text;
}

int random_index(uint64_t *state, int bound) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 33) % (uint64_t)bound);
}

vc_move random_move(const vc_game *game, uint64_t *state) {
    int count;
    vc_move *moves = legal_moves_of(game, &count);
    vc_move move = count ? moves[random_index(state, count)] : VC_NO_MOVE;
    free(moves);
    return move;
}

vc_outcome outcome_of(const vc_game *game) {
    vc_outcome outcome = {.size = sizeof outcome};
    MUST(vc_game_outcome(game, &outcome));
    return outcome;
}

static void *allocate_counted(void *user, size_t bytes) {
    struct counting_allocator *counter = user;
    if (++counter->calls == counter->fail_at)
        return NULL;
    counter->live++;
    counter->total_bytes += bytes;
    return malloc(bytes);
}

static void release_counted(void *user, void *memory) {
    struct counting_allocator *counter = user;
    counter->live--;
    free(memory);
}

void counting_allocator_init(struct counting_allocator *counter, long fail_at) {
    *counter = (struct counting_allocator){
        .allocator = {sizeof(vc_allocator), 0, allocate_counted, release_counted, counter},
        .fail_at = fail_at};
}
