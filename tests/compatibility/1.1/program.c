// A host written against release 1.1. It opens this folder's samples: `program FOLDER [PART...]`,
// where each part is one that the build leaves out: untrained, unpresented or unspoken.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <variantchess.h>

static vc_error error;
static vc_catalog *catalog;
static const char *folder;
static char file[1 << 16], text[1 << 17];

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

// A null `fen` is the start.
static vc_game *game_of(const char *name, const char *fen) {
    vc_variant *variant;
    vc_game *game;
    MUST(vc_catalog_variant(catalog, name, &variant, &error));
    MUST(fen ? vc_game_from_fen(variant, fen, &game, &error)
             : vc_game_new(variant, 0, &game, &error));
    vc_variant_free(variant);
    return game;
}

static vc_move move_of(const vc_game *game, const char *written) {
    vc_move move;
    MUST(vc_game_parse_move(game, written, &move, &error));
    return move;
}

static int stands_at(const vc_game *game, const char *fen) {
    MUST(vc_game_fen(game, text, sizeof text));
    return !strcmp(text, fen);
}

static int ends_at(const vc_record *record, const char *fen) {
    vc_game *game;
    MUST(vc_record_game(record, vc_record_end(record), &game, &error));
    int matches = stands_at(game, fen);
    vc_game_free(game);
    return matches;
}

// A line has the variant, the number of legal moves, the key and the position.
static void open_positions(void) {
    read_sample("positions.tsv");
    int count = 0;
    for (char *name = strtok(file, "\t"); name; name = strtok(NULL, "\t"), count++) {
        long moves = strtol(strtok(NULL, "\t"), NULL, 10);
        uint64_t expected_key = strtoull(strtok(NULL, "\t"), NULL, 16), key;
        const char *fen = strtok(NULL, "\n");
        vc_game *game = game_of(name, fen);
        MUST(vc_game_key(game, &key));
        EXPECT(stands_at(game, fen));
        EXPECT(key == expected_key && vc_game_legal_moves(game, NULL, 0) == moves);
        vc_game_free(game);
    }
    EXPECT(count == 23);
}

// The reader has no catalog, so the last game is played by the definition that it carries.
static void open_pgn(void) {
    vc_reader *reader;
    vc_record *record;
    MUST(vc_reader_from_memory(NULL, file, read_sample("games.pgn"), &reader, &error));
    for (int i = 0; i < 8; i++) {
        EXPECT(vc_reader_next(reader, &record, &error) == 1);
        EXPECT(ends_at(record, vc_record_tag(record, "FinalFEN")));
        EXPECT(vc_record_warnings(record, NULL, 0) == 0);
        if (i == 0) {
            vc_node first;
            EXPECT(vc_record_children(record, VC_ROOT, &first, 1) == 1);
            MUST(vc_record_command(record, first, "cal", 0, text, sizeof text));
            EXPECT(!strcmp(text, "Ge2e4"));
        }
        vc_record_free(record);
    }
    EXPECT(vc_reader_next(reader, &record, &error) == 0);
    vc_reader_free(reader);
}

static void open_shogi_records(void) {
    for (int format = VC_FORMAT_KIF; format <= VC_FORMAT_CSA; format++) {
        char name[16];
        snprintf(name, sizeof name, "shogi.%s", vc_format_name(format));
        vc_reader *reader;
        vc_record *record;
        vc_node first;
        MUST(vc_reader_from_memory(NULL, file, read_sample(name), &reader, &error));
        EXPECT(vc_reader_next(reader, &record, &error) == 1);
        EXPECT(ends_at(record, "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL[b] "
                               "b - - 0 3"));
        EXPECT(!strcmp(vc_record_tag(record, "Result"), "1-0"));
        EXPECT(vc_record_children(record, VC_ROOT, &first, 1) == 1);
        EXPECT(strlen(vc_record_comment(record, first, VC_COMMENT_AFTER)) == 18);
        MUST(
            vc_record_write(record, VC_FORMAT_PGN, VC_NOTATION_WESTERN, text, sizeof text, &error));
        EXPECT(strstr(text, "Bx2b+") != NULL);
        vc_record_free(record);
        vc_reader_free(reader);
    }
}

static void open_epd(void) {
    int32_t is_string;
    file[read_sample("suite.epd") - 1] = '\0';
    vc_game *game = game_of("chess", file);
    MUST(vc_epd_operands(file, "id", &is_string, text, sizeof text, &error));
    EXPECT(is_string && !strcmp(text, "a \"quiet\" start"));
    MUST(vc_epd_operands(file, "bm", NULL, text, sizeof text, &error));
    EXPECT(vc_game_move_flags(game, move_of(game, text)) == 0);
    vc_game_free(game);
}

static void open_saved_games(void) {
    vc_game *game;
    vc_move_parts parts = {.size = sizeof parts};
    MUST(vc_game_restore(NULL, file, read_sample("events.saved"), &game, &error));
    EXPECT(stands_at(game, "rnbqkbnr/pppppppp/5n2/8/4P3/8/1PPP1PPP/RNBQKBNR[] w KQkq - 0 2"));
    MUST(vc_move_split(vc_game_variant(game), vc_game_last_move(game), &parts));
    EXPECT(vc_game_history(game, NULL, 0) == 4 && parts.kind == VC_KIND_EVENT && parts.to == 8);
    vc_game_free(game);

    MUST(vc_game_restore(NULL, file, read_sample("masons.saved"), &game, &error));
    EXPECT(stands_at(game, "rNbgk/pppp*/*1*1p/PPPPP/R*BGK b - - 0 2"));
    MUST(vc_move_split(vc_game_variant(game), vc_game_last_move(game), &parts));
    EXPECT(parts.wall == 10 && vc_game_piece(game, parts.wall) == VC_WALL);
    vc_game_free(game);
}

static void open_book(const char *variant, const char *name, const char *favourite, int weight) {
    vc_game *game = game_of(variant, NULL);
    vc_book *book;
    vc_book_entry entries[2];
    MUST(vc_book_load(vc_game_variant(game), file, read_sample(name), &book, &error));
    EXPECT(vc_book_entries(book, game, entries, 2, &error) == 2);
    EXPECT(entries[0].move == move_of(game, favourite) && entries[0].weight == weight);
    vc_book_free(book);
    vc_game_free(game);
}

static void open_table(void) {
    vc_game *game = game_of("moat", "4K/5/2*2/1k3/R4 w - - 0 1");
    vc_solver *solver;
    vc_solution solution = {.size = sizeof solution};
    MUST(vc_solver_new(vc_game_variant(game), &solver, &error));
    MUST(vc_solver_load_table(solver, file, read_sample("KRvK.moat.table"), &error));
    MUST(vc_solver_probe(solver, game, &solution, &error));
    EXPECT(solution.value == 1 && solution.plies == 17);
    vc_solver_free(solver);
    vc_game_free(game);
}

static int32_t read_at(void *bytes, int64_t offset, void *buffer, int32_t length) {
    memcpy(buffer, (char *)bytes + offset, (size_t)length);
    return 0;
}

static void open_shard(const vc_variant *moat) {
    enum { ROW_BYTES = 14 + 25 + 4 + 8 };
    size_t length = read_sample("moat.shard");
    EXPECT(vc_shard_read(NULL, file, length, text, sizeof text, &error) == 1516 * ROW_BYTES);

    vc_trainer *trainer;
    vc_trainer_report report = {.size = sizeof report};
    MUST(vc_trainer_new(moat, &trainer, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_FORM, VC_FORM_STANDALONE, &error));
    MUST(vc_trainer_set(trainer, VC_TRAINER_UNITS, 16, &error));
    MUST(vc_trainer_stream_shard(trainer, read_at, file, (int64_t)length, &error));
    MUST(vc_trainer_step(trainer, &error));
    MUST(vc_trainer_standing(trainer, &report));
    EXPECT(report.epoch == 1 && report.positions > 0);
    vc_trainer_free(trainer);
}

// Scores may change between releases, so the network has only to play.
static void open_network(const vc_game *moat) {
    size_t length = read_sample("moat.network");
    vc_network *network;
    MUST(vc_network_load(NULL, file, length, &network, &error));
    EXPECT(vc_network_save(network, text, sizeof text) == (int32_t)length);
    EXPECT(!memcmp(text, file, length));

    vc_searcher *searcher;
    vc_search_result best = {.size = sizeof best};
    vc_chances chances = {.size = sizeof chances};
    MUST(vc_searcher_new(NULL, &searcher, &error));
    MUST(vc_searcher_set(searcher, VC_SEARCH_DEPTH, 3, &error));
    MUST(vc_searcher_set(searcher, VC_SEARCH_STYLE, VC_PLAY_BOLD, &error));
    MUST(vc_searcher_set(searcher, VC_SEARCH_ELO, VC_ELO_HIGHEST, &error));
    MUST(vc_searcher_set_network(searcher, network, &error));
    MUST(vc_searcher_run(searcher, moat, &best, &error));
    MUST(vc_game_move_flags(moat, best.move));
    MUST(vc_game_chances(moat, best.score, &chances));
    EXPECT(chances.win + chances.draw + chances.loss == 1000);
    vc_searcher_free(searcher);
    vc_network_free(network);
}

static void click_and_look(void) {
    vc_game *game = game_of("chess", "4k3/8/2n5/1B2p3/8/5N2/8/4K3 w - - 0 1");
    vc_selection selection = {.size = sizeof selection};
    vc_square square;
    vc_sprite sprites[8];
    int32_t gain, values[] = {100, 300, 300, 500, 900, 0};
    EXPECT(vc_game_pinned_by(game, 33, &square, 1) == 1 && square == 42);
    EXPECT(vc_game_click(game, &selection, 21, &error) == 0);
    EXPECT(vc_game_click(game, &selection, 36, &error) == 1);
    MUST(vc_game_exchange(game, selection.move, values, 6, &gain, &error));
    EXPECT(gain == 100 && vc_game_move_flags(game, selection.move) & VC_MOVE_CAPTURES);
    EXPECT(vc_game_sprites(game, selection.move, 0.5, sprites, 8) == 6 && sprites[5].file == 4.5F);
    vc_game_free(game);
}

static void step_a_batch(void) {
    vc_game *game = game_of("chess", NULL);
    vc_batch *batch;
    int32_t action = 796;
    MUST(vc_batch_new(vc_game_variant(game), 1, 0, &batch, &error));
    if (vc_batch_get(batch, VC_BATCH_ENCODING) == 1) {
        EXPECT(vc_batch_get(batch, VC_BATCH_ACTIONS) == 4354);
        EXPECT(vc_batch_action(batch, 0, move_of(game, "e4"), &error) == action);
    }
    MUST(vc_batch_random_actions(batch, &action, 1));
    MUST(vc_batch_step(batch, &action, 1, &error));
    EXPECT(*(const int32_t *)vc_batch_array(batch, VC_ARRAY_TURNS) == 1);
    vc_batch_free(batch);
    vc_game_free(game);
}

static void present(const vc_game *moat) {
    vc_rulebook *rulebook;
    int gryphons = 0;
    MUST(vc_rulebook_new(vc_game_variant(moat), NULL, &rulebook, &error));
    for (int i = 0; i < vc_rulebook_count(rulebook); i++)
        gryphons += vc_rulebook_topic(rulebook, i) == VC_TOPIC_PIECE &&
                    !strcmp(vc_rulebook_title(rulebook, i), "Gryphon");
    EXPECT(gryphons == 1);
    vc_rulebook_free(rulebook);

    vc_picture *picture;
    MUST(vc_picture_from_game(moat, &picture, &error));
    MUST(vc_picture_arrow(picture, 5, 10, VC_USUAL_COLOUR, &error));
    MUST(vc_picture_svg(picture, text, sizeof text));
    EXPECT(strstr(text, "<svg") && strstr(text, "class=\"arrow\""));
    vc_picture_free(picture);
}

static void speak_uci(void) {
    vc_engine *engine;
    MUST(vc_engine_new(catalog, NULL, 0, &engine, &error));
    MUST(vc_engine_send(engine, "position startpos moves f2f3 e7e5 g2g4", &error));
    MUST(vc_engine_send(engine, "go depth 2", &error));
    MUST(vc_engine_send(engine, NULL, &error));
    int answers = 0;
    for (int32_t state = VC_ENGINE_BUSY; state != VC_ENGINE_FINISHED;) {
        MUST(state = vc_engine_step(engine, 5000, &error));
        for (const char *line; (line = vc_engine_receive(engine));)
            answers += !strcmp(line, "bestmove d8h4");
    }
    EXPECT(answers == 1);
    vc_engine_free(engine);
}

static int is_among(char **words, const char *word) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

int main(int argc, char **argv) {
    EXPECT(argc > 1);
    folder = argv[1];
    MUST(vc_catalog_new(NULL, &catalog, &error));
    MUST(vc_catalog_define(catalog, file, read_sample("definitions.ini"), &error));
    vc_game *moat = game_of("moat", NULL);

    open_positions();
    open_pgn();
    open_shogi_records();
    open_epd();
    open_saved_games();
    open_book("chess", "chess.book", "e4", 3);
    open_book("shogi", "shogi.book", "7g7f", 2);
    open_table();
    open_network(moat);
    click_and_look();
    step_a_batch();
    if (!is_among(argv, "untrained"))
        open_shard(vc_game_variant(moat));
    if (!is_among(argv, "unpresented"))
        present(moat);
    if (!is_among(argv, "unspoken"))
        speak_uci();

    vc_game_free(moat);
    vc_catalog_free(catalog);
    return EXIT_SUCCESS;
}
