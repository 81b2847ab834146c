// A host written against release 1.0. It opens this folder's samples: `program FOLDER [untrained]`.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <variantchess.h>

static vc_error error;
static vc_catalog *catalog;
static const char *folder;
static char file[1 << 16], text[1 << 16];

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define MUST(call) EXPECT((call) >= 0)

static void expect(int holds, const char *condition, int line) {
    if (holds)
        return;
    fprintf(stderr, "line %d: %s\nthe last error: %s\n", line, condition, error.message);
    exit(EXIT_FAILURE);
}

static size_t read_sample(const char *name) {
    snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *stream = fopen(text, "rb");
    EXPECT(stream != NULL);
    size_t length = fread(file, 1, sizeof file - 1, stream);
    EXPECT(feof(stream) && fclose(stream) == 0);
    file[length] = '\0';
    return length;
}

static vc_variant *variant_named(const char *name) {
    vc_variant *variant;
    MUST(vc_catalog_variant(catalog, name, &variant, &error));
    return variant;
}

static int stands_at(const vc_game *game, int plies, const char *fen) {
    MUST(vc_game_fen(game, text, sizeof text));
    return vc_game_history(game, NULL, 0) == plies && !strcmp(text, fen);
}

// A line has the variant, `fen` or `sfen`, the number of legal moves, the key and the position.
static void open_positions(void) {
    read_sample("positions.tsv");
    int count = 0;
    for (char *name = strtok(file, "\t"); name; name = strtok(NULL, "\t"), count++) {
        int is_sfen = !strcmp(strtok(NULL, "\t"), "sfen");
        long moves = strtol(strtok(NULL, "\t"), NULL, 10);
        uint64_t expected_key = strtoull(strtok(NULL, "\t"), NULL, 16), key;
        const char *position = strtok(NULL, "\n");
        vc_variant *variant = variant_named(name);
        vc_game *game;
        MUST(vc_game_from_fen(variant, position, &game, &error));
        MUST((is_sfen ? vc_game_sfen : vc_game_fen)(game, text, sizeof text));
        MUST(vc_game_key(game, &key));
        EXPECT(!strcmp(text, position));
        EXPECT(key == expected_key && vc_game_legal_moves(game, NULL, 0) == moves);
        vc_game_free(game);
        vc_variant_free(variant);
    }
    EXPECT(count == 17);
}

#define SHOGI "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL[b] b - - 0 3"
#define POCKET_HOUSE "rwbqk/1pppp/1P3/2PPP/RWBQK[Pp] b - - 0 2"

static void check_annotations(const vc_record *record) {
    vc_node first[2];
    int32_t glyph;
    int64_t milliseconds;
    EXPECT(!strcmp(vc_record_tag(record, "Event"), "Caf\xc3\xa9 \"open\""));
    EXPECT(!strcmp(vc_record_comment(record, VC_ROOT, VC_COMMENT_AFTER), "Before"));
    EXPECT(vc_record_children(record, VC_ROOT, first, 2) == 2);
    EXPECT(!strcmp(vc_record_comment(record, first[0], VC_COMMENT_AFTER), "Weak {really}"));
    EXPECT(vc_record_nags(record, first[0], &glyph, 1) == 1 && glyph == 2);
    EXPECT(vc_record_clock(record, first[0], &milliseconds) == VC_OK && milliseconds == 298500);
    EXPECT(vc_record_children(record, first[1], NULL, 0) == 2);
}

static void open_pgn(void) {
    static const struct {
        int plies;
        const char *fen;
    } ends[] = {
        {4, "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"},
        {10, "rnbqkb2/pppp4/3p2p1/8/8/1n1P1PPN/PP1PPPK1/RNBQ1B1R w q - 0 6"},
        {4, "nnbrkrqb/2pppppp/1p6/p7/8/1N5P/PPPPPPP1/1NBRKRQB w KQkq - 0 3"},
        {5, SHOGI},
        {3, POCKET_HOUSE},
    };
    vc_reader *reader;
    vc_record *record;
    MUST(vc_reader_from_memory(catalog, file, read_sample("games.pgn"), &reader, &error));
    for (size_t i = 0; i < sizeof ends / sizeof ends[0]; i++) {
        vc_game *game;
        EXPECT(vc_reader_next(reader, &record, &error) == 1);
        MUST(vc_record_game(record, vc_record_end(record), &game, &error));
        EXPECT(stands_at(game, ends[i].plies, ends[i].fen));
        if (i == 0)
            check_annotations(record);
        vc_game_free(game);
        vc_record_free(record);
    }
    EXPECT(vc_reader_next(reader, &record, &error) == 0);
    vc_reader_free(reader);
}

static void open_saved_games(void) {
    vc_game *game;
    vc_time_control control = {.size = sizeof control};
    vc_clock clock = {.size = sizeof clock};
    MUST(vc_game_restore(NULL, file, read_sample("shogi.saved"), &game, &error));
    EXPECT(stands_at(game, 5, SHOGI) && vc_game_get(game, VC_GAME_STRICT) == 1);
    MUST(vc_game_time_control(game, 1, &control));
    EXPECT(control.moves_per_period == 40 && control.base == 300000 && control.increment == 2000 &&
           control.delay == 500 && control.byoyomi == 10000);
    MUST(vc_game_clock(game, 1, &clock));
    EXPECT(clock.remaining == 295000 && clock.moves_to_go == 38 && clock.until_flag == 305000);
    MUST(vc_game_undo(game, &error));
    EXPECT(vc_game_clock(game, 0, &clock) == VC_OK && clock.remaining == 301000);
    MUST(vc_game_set_time_control(game, 0, &control, &error));
    EXPECT(vc_game_clock(game, 0, &clock) == VC_OK && clock.remaining == 300000);
    vc_game_free(game);

    vc_outcome outcome = {.size = sizeof outcome};
    MUST(vc_game_restore(NULL, file, read_sample("pocket-house.saved"), &game, &error));
    EXPECT(stands_at(game, 3, POCKET_HOUSE) && vc_game_get(game, VC_GAME_FIDE_DRAWS) == 1);
    EXPECT(!strcmp(vc_variant_title(vc_game_variant(game)), "Pocket house"));
    MUST(vc_game_outcome(game, &outcome));
    EXPECT(outcome.result == VC_RESULT_WHITE_WINS && outcome.reason == VC_REASON_RESIGNATION);
    vc_game_free(game);
}

static void open_shard(const vc_variant *pocket) {
    size_t length = read_sample("pocket.shard"), kept;
    vc_selfplay *selfplay;
    MUST(vc_selfplay_new(pocket, &selfplay, &error));
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_SEED, 1, &error));
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_NODES, 100, &error));
    MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_RANDOM_PLIES, 6, &error));
    MUST(vc_selfplay_resume(selfplay, file, length, &kept, &error));
    EXPECT(kept == length && vc_selfplay_positions(selfplay) == 672);
    vc_selfplay_free(selfplay);

    vc_trainer *trainer;
    vc_trainer_report report = {.size = sizeof report};
    MUST(vc_trainer_new(pocket, &trainer, &error));
    MUST(vc_trainer_add_shard(trainer, file, length, &error));
    MUST(vc_trainer_step(trainer, &error));
    MUST(vc_trainer_standing(trainer, &report));
    EXPECT(report.epoch == 1 && report.positions > 0 && report.baseline_loss > 0);
    vc_trainer_free(trainer);
}

// Scores may change between releases, so the network has only to play.
static void open_network(const vc_variant *pocket) {
    size_t length = read_sample("pocket.network");
    vc_network *network;
    MUST(vc_network_load(NULL, file, length, &network, &error));
    EXPECT(!strcmp(vc_network_variant_name(network), "pocket"));
    EXPECT(vc_network_save(network, text, sizeof text) == (int32_t)length);
    EXPECT(!memcmp(text, file, length));

    vc_searcher *searcher;
    vc_match *match;
    vc_match_report report = {.size = sizeof report};
    MUST(vc_searcher_new(NULL, &searcher, &error));
    MUST(vc_searcher_set(searcher, VC_SEARCH_DEPTH, 2, &error));
    MUST(vc_searcher_set_network(searcher, network, &error));
    MUST(vc_match_new(pocket, &match, &error));
    MUST(vc_match_set(match, VC_MATCH_GAMES, 2, &error));
    MUST(vc_match_set_searcher(match, 0, searcher, &error));
    MUST(vc_match_run(match, NULL, NULL, &error));
    MUST(vc_match_standing(match, &report));
    EXPECT(report.wins + report.draws + report.losses == 2 && report.plies > 0);
    EXPECT(vc_match_endings(match, VC_REASON_FORFEIT) == 0);
    vc_match_free(match);
    vc_searcher_free(searcher);
    vc_network_free(network);
}

static void referee_and_search(void) {
    vc_variant *chess = variant_named("chess");
    vc_game *game;
    MUST(vc_game_from_fen(chess, "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1", &game, &error));
    EXPECT(vc_game_piece(game, 62) == VC_PIECE(1, VC_PIECE_TYPE(vc_game_piece(game, 4))));
    vc_move move;
    EXPECT(vc_game_find_move(game, 0, 7, 0, &move, &error) == VC_ERROR_ILLEGAL_MOVE);
    EXPECT(error.detail == VC_REFUSAL_BLOCKED && error.square == 4);

    vc_move_parts parts = {.size = sizeof parts};
    vc_effect effects[2];
    MUST(vc_game_parse_move(game, "O-O-O", &move, &error));
    MUST(vc_move_split(chess, move, &parts));
    EXPECT(parts.from == 4 && parts.to == 2 && parts.rook == 0);
    EXPECT(vc_game_move_effects(game, move, effects, 2) == 2 && effects[1].kind == VC_EFFECT_MOVE);

    vc_searcher *searcher;
    vc_search_result best = {.size = sizeof best};
    vc_review review = {.size = sizeof review};
    MUST(vc_searcher_new(NULL, &searcher, &error));
    MUST(vc_searcher_set(searcher, VC_SEARCH_DEPTH, 3, &error));
    MUST(vc_searcher_run(searcher, game, &best, &error));
    MUST(vc_game_move_text(game, best.move, VC_NOTATION_SAN, text, sizeof text));
    EXPECT(best.mate == 1 && !strcmp(text, "Ra8#"));
    MUST(vc_review_move(searcher, game, move, &review, &error));
    EXPECT(review.best == best.move);
    vc_searcher_free(searcher);
    vc_game_free(game);
    vc_variant_free(chess);
}

static void *allocate(void *blocks, size_t bytes) {
    ++*(long *)blocks;
    return malloc(bytes);
}

static void release(void *blocks, void *memory) {
    --*(long *)blocks;
    free(memory);
}

int main(int argc, char **argv) {
    EXPECT(argc > 1);
    folder = argv[1];
    long blocks = 0;
    vc_allocator allocator = {
        .size = sizeof allocator, .allocate = allocate, .release = release, .user = &blocks};
    MUST(vc_catalog_new(&allocator, &catalog, &error));
    MUST(vc_catalog_define(catalog, file, read_sample("definitions.ini"), &error));
    vc_variant *pocket = variant_named("pocket");
    EXPECT(blocks > 0);

    open_positions();
    open_pgn();
    open_saved_games();
    if (argc == 2)
        open_shard(pocket);
    open_network(pocket);
    referee_and_search();

    vc_variant_free(pocket);
    vc_catalog_free(catalog);
    EXPECT(blocks == 0);
    return EXIT_SUCCESS;
}
