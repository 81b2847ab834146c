// Stories that between them make every call that allocates. The suites of the solver, the batches
// and the readers have others.
#include "trials.h"

static void keep_game(vc_game **game) {
    char fen[256];
    keep_text(fen, vc_game_fen(*game, fen, sizeof fen));
    vc_game_free(*game);
}

static void referee(const char *name) {
    char text[256];
    vc_game *made = NULL;
    uint64_t random = 1;
    begin_game(name);
    INSIST(vc_game_fen(own.game, text, sizeof text));
    INSIST(vc_game_perft(own.game, 2, &(uint64_t){0}, &error));
    INSIST(vc_game_from_fen(own.variant, text, &made, &error));
    keep_game(&made);
    INSIST(vc_setup_new(own.variant, &own.setup, &error));
    INSIST(vc_setup_read_fen(own.setup, text, &error));
    INSIST(vc_setup_faults(own.setup, NULL, 0));
    INSIST(vc_game_from_setup(own.setup, &made, &error));
    INSIST(vc_game_pass(made, &error));
    INSIST(vc_game_legal_moves_from(made, 0, NULL, 0));
    keep_game(&made);
    for (int ply = 0; ply < 20 && !outcome_of(own.game).result; ply++) {
        vc_move move = random_move(own.game, &random);
        INSIST(vc_game_move_effects(own.game, move, NULL, 0));
        INSIST(vc_game_move_text(own.game, move, VC_NOTATION_SAN, text, sizeof text));
        INSIST(vc_game_play_text(own.game, text, &error));
    }
    INSIST(vc_game_start_fen(own.game, text, sizeof text));
    struct blob saved = saved_game(own.game);
    INSIST(vc_game_save(own.game, NULL, 0));
    INSIST(vc_game_restore(own.catalog, saved.data, saved.size, &made, &error));
    keep_game(&made);
    INSIST(vc_game_restore_as(own.variant, saved.data, saved.size, &made, &error));
    keep_game(&made);
    free(saved.data);
}

static void annotate(const char *name) {
    vc_review review = {.size = sizeof review};
    vc_game *made = NULL;
    uint64_t random = 1;
    begin_game(name);
    INSIST(vc_record_from_game(own.game, &own.record, &error));
    for (vc_node node = VC_ROOT; node < 20 && !outcome_of(own.game).result;) {
        vc_move move = random_move(own.game, &random);
        INSIST(vc_record_add(own.record, node, move, &error));
        node = vc_record_end(own.record);
        // A searcher remembers the searches before the one that failed, so each review begins anew.
        TRY((vc_searcher_clear(own.searcher),
             vc_review_move(own.searcher, own.game, move, &review, &error)),
            true);
        INSIST(vc_review_annotate(&review, own.record, node, &error));
        INSIST(vc_record_set_clock(own.record, node, 1500, &error));
        INSIST(vc_game_play(own.game, move, &error));
    }
    INSIST(vc_record_set_tag(own.record, "Annotator", "nobody", &error));
    INSIST(vc_record_set_comment(own.record, 1, VC_COMMENT_BEFORE, "first [%clk 0:01:00]", &error));
    INSIST(vc_record_set_nags(own.record, 1, (int32_t[]){3, 14}, 2, &error));
    INSIST(vc_record_set_command(own.record, 2, "emt", "0:00:03", &error));
    INSIST(vc_record_pgn(own.record, NULL, 0));
    INSIST(vc_record_game(own.record, 2, &made, &error));
    keep_game(&made);
    INSIST(vc_record_delete(own.record, 1, &error));
}

static void think(const char *name) {
    vc_search_result result = {.size = sizeof result};
    vc_match_report report = {.size = sizeof report};
    vc_move move = VC_NO_MOVE;
    int32_t score = 0;
    begin_game(name);
    INSIST(vc_game_legal_moves(own.game, &move, 1));
    INSIST(vc_searcher_evaluate(own.searcher, own.game, &score, &error));
    INSIST(vc_searcher_restrict(own.searcher, &move, 1, &error));
    INSIST(vc_searcher_run(own.searcher, own.game, &result, &error));
    ck_assert_uint_eq(result.move, move);
    INSIST(vc_match_new(own.variant, &own.match, &error));
    INSIST(vc_match_set_searcher(own.match, 0, own.searcher, &error));
    INSIST(vc_match_add_opening(own.match, own.game, &error));
    MUST(vc_match_set(own.match, VC_MATCH_GAMES, 2, &error));
    MUST(vc_match_set(own.match, VC_MATCH_MAX_PLIES, 2, &error));
    INSIST(vc_match_run(own.match, NULL, NULL, &error));
    MUST(vc_match_standing(own.match, &report));
    blob_add(&results, &report, sizeof report);
    blob_add(&results, &score, sizeof score);
}

static void train(void) {
    MUST(vc_trainer_set(own.trainer, VC_TRAINER_EPOCHS, 3, &error));
    for (int epoch = 0; epoch < 3; epoch++)
        INSIST(vc_trainer_step(own.trainer, &error));
}

static void learn(const char *name) {
    struct blob shard = {0};
    vc_network *trained = NULL;
    vc_search_result result = {.size = sizeof result};
    size_t kept = 0;
    begin_game(name);
    for (int game = 0; game < 3; game++) {
        vc_selfplay *selfplay = NULL;
        INSIST(vc_selfplay_new(own.variant, &selfplay, &error));
        vc_selfplay_free(own.selfplay);
        own.selfplay = selfplay;
        MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_NODES, 10, &error));
        MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_RANDOM_PLIES, 0, &error));
        INSIST(vc_selfplay_resume(selfplay, shard.data, shard.size, &kept, &error));
        ck_assert_uint_eq(kept, shard.size);
        INSIST(vc_selfplay_step(selfplay, write_to_blob, &shard, &error));
    }
    INSIST(vc_trainer_new(own.variant, &own.trainer, &error));
    INSIST(vc_trainer_add_shard(own.trainer, shard.data, shard.size, &error));
    train();
    INSIST(vc_trainer_network(own.trainer, &trained, &error));
    struct blob file = saved_network(trained);
    INSIST(vc_network_load(&heap_allocator, file.data, file.size, &own.network, &error));
    INSIST(vc_searcher_set_network(own.searcher, own.network, &error));
    INSIST(vc_searcher_run(own.searcher, own.game, &result, &error));
    blob_add(&results, shard.data, shard.size);
    blob_add(&results, file.data, file.size);
    free(shard.data);
    free(file.data);
    vc_network_free(trained);
}

// A network of another name is checked against the rules, which takes memory.
static void lend_a_network(const char *name) {
    static const char twin[] = "[twin:merels3]\n";
    vc_variant *variant = NULL;
    vc_game *game = NULL;
    begin_game(name);
    own.network = sample_network(own.variant, 0);
    struct blob shard = sample_shard(own.variant);
    INSIST(vc_catalog_define(own.catalog, twin, strlen(twin), &error));
    INSIST(vc_catalog_variant(own.catalog, "twin", &variant, &error));
    INSIST(vc_game_new(variant, 0, &game, &error));
    INSIST(vc_searcher_set_network(own.searcher, own.network, &error));
    INSIST(vc_searcher_start(own.searcher, game, &error));
    INSIST(vc_match_new(variant, &own.match, &error));
    INSIST(vc_match_set_searcher(own.match, 1, own.searcher, &error));
    INSIST(vc_selfplay_new(variant, &own.selfplay, &error));
    INSIST(vc_selfplay_set_network(own.selfplay, own.network, &error));
    INSIST(vc_trainer_new(variant, &own.trainer, &error));
    INSIST(vc_trainer_set_network(own.trainer, own.network, &error));
    INSIST(vc_trainer_add_shard(own.trainer, shard.data, shard.size, &error));
    train();
    free(shard.data);
    vc_game_free(game);
    vc_variant_free(variant);
}

// A new game has no room for moves yet, so each question is the first to ask for it.
#define ASK(call)                                                                                  \
    do {                                                                                           \
        vc_game *game = NULL;                                                                      \
        int32_t answer = 0;                                                                        \
        MUST(vc_game_from_fen(own.variant, fen, &game, &error));                                   \
        INSIST(answer = (call));                                                                   \
        blob_add(&results, &answer, sizeof answer);                                                \
        keep_game(&game);                                                                          \
    } while (0)

static void host(const char *name) {
    static const char fen[] = "r3k3/8/2n5/3p4/4P3/8/8/4KB1R w - - 0 1";
    vc_selection selection = {.size = sizeof selection};
    vc_game *made = NULL;
    vc_move move = VC_NO_MOVE;
    int32_t gain = 0;
    begin_game(name);
    ASK(vc_game_parse_move_as(game, "exd5", VC_NOTATION_XBOARD, &move, &error));
    ASK(vc_game_move_text(game, move, VC_NOTATION_LAN, NULL, 0));
    ASK(vc_game_move_flags(game, move));
    ASK(vc_game_legal_moves_with(game, VC_MOVE_CAPTURES, NULL, 0));
    ASK(vc_game_exchange(game, move, NULL, 0, &gain, &error));
    ASK(vc_game_premoves(game, square_named(game, "c6"), NULL, 0));
    ASK(vc_game_next_clicks(game, &selection, NULL, 0));
    ASK(vc_game_click(game, &selection, square_named(game, "e4"), &error));
    ASK(vc_game_sprites(game, move, 0.5, NULL, 0));
    ASK(vc_game_replay(game, move, &error));
    blob_add(&results, &gain, sizeof gain);
    for (int i = 0; i < 20; i++)
        INSIST(vc_game_add_to_hand(own.game, VC_PIECE(0, 2), 1, &error));
    INSIST(vc_game_set_piece(own.game, 30, VC_PIECE(1, 2), &error));
    INSIST(vc_game_copy(own.game, &made, &error));
    keep_game(&made);
    INSIST(vc_game_slice(own.game, 3, 21, &made, &error));
    keep_game(&made);
    struct blob saved = saved_game(own.game);
    INSIST(vc_game_restore_as(own.variant, saved.data, saved.size, &made, &error));
    keep_game(&made);
    free(saved.data);
}

// A long game has an index of its keys, and a long way through its record needs a list.
static void play_long(const char *name) {
    vc_game *made = NULL;
    begin_game(name);
    INSIST(vc_game_from_fen(own.variant, "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1", &made, &error));
    for (int cycle = 0; cycle < 80; cycle++)
        play_moves(made, "Rb1 Rb8 Ra1 Ra8");
    vc_outcome outcome = {.size = sizeof outcome};
    INSIST(vc_game_outcome(made, &outcome));
    ck_assert_int_eq(outcome.result, VC_RESULT_DRAW);
    INSIST(vc_record_from_game(made, &own.record, &error));
    keep_game(&made);
    INSIST(vc_record_add(own.record, VC_ROOT, VC_PASS, &error));
    INSIST(vc_record_add(own.record, vc_record_end(own.record), VC_PASS, &error));
}

static void lint(const char *name) {
    int32_t count = 0;
    begin_game(name);
    INSIST(count = vc_variant_warnings(own.variant, NULL, 0));
    blob_add(&results, &count, sizeof count);
}

// A reader that has failed has lost its game, so each attempt has a new one.
static int32_t read_anew(const char *text, vc_record **record, vc_error *error) {
    vc_reader *reader = NULL;
    vc_record *found = NULL;
    int32_t status = vc_reader_from_memory(own.catalog, text, strlen(text), &reader, error);
    if (status == VC_OK && (status = vc_reader_set(reader, VC_READER_OFFSETS, 1, error)) == VC_OK)
        status = vc_reader_next(reader, &found, error);
    vc_reader_free(reader);
    if (status > 0)
        *record = found;
    else
        vc_record_free(found);
    return status;
}

static void convert(const char *name) {
    static char text[1 << 14];
    uint64_t random = 1;
    begin_game(name);
    for (int ply = 0; ply < 4; ply++)
        MUST(vc_game_play(own.game, random_move(own.game, &random), &error));
    MUST(vc_record_from_game(own.game, &own.record, &error));
    MUST(vc_record_set_comment(own.record, 1, VC_COMMENT_AFTER, "[%emt 0:00:07] slow", &error));
    MUST(vc_record_set_tag(own.record, "Result", "1-0", &error));
    for (int format = 0; vc_format_name(format); format++) {
        vc_record *again = NULL;
        if (vc_record_write(own.record, format, VC_NOTATION_SAN, NULL, 0, NULL) < 0)
            continue;
        INSIST(vc_record_write(own.record, format, VC_NOTATION_SAN, text, sizeof text, &error));
        INSIST(read_anew(text, &again, &error));
        keep_text(text, vc_record_pgn(again, text, sizeof text));
        vc_record_free(again);
    }
    vc_record *doubted = NULL;
    INSIST(read_anew("[Result \"1-0\"] 1. e4 (1. d4) 0-1", &doubted, &error));
    ck_assert_int_eq(vc_record_warnings(doubted, NULL, 0), 1);
    vc_record_free(doubted);
}

// A book or a table for a game of another name is checked against the rules, which takes memory.
static vc_game *new_twin_game(void) {
    vc_variant *variant = NULL;
    vc_game *game = NULL;
    MUST(vc_catalog_variant(own.catalog, "twin", &variant, &error));
    MUST(vc_game_new(variant, 0, &game, &error));
    vc_variant_free(variant);
    return game;
}

static void open_by_book(const char *name) {
    char bytes[1024];
    vc_book_builder *builder = NULL;
    vc_book *built = NULL, *book = NULL;
    vc_search_result result = {.size = sizeof result};
    begin_game(name);
    vc_game *twin = new_twin_game();
    vc_move move = random_move(own.game, &(uint64_t){0});
    MUST(vc_record_from_game(own.game, &own.record, &error));
    MUST(vc_record_add(own.record, VC_ROOT, move, &error));
    INSIST(vc_book_builder_new(vc_game_variant(twin), 4, &builder, &error));
    INSIST(vc_book_builder_add(builder, own.record, &error));
    INSIST(vc_book_builder_finish(builder, 1, &built, &error));
    int32_t length = vc_book_save(built, bytes, sizeof bytes);
    keep_text(bytes, length);
    INSIST(vc_book_load(own.variant, bytes, (size_t)length, &book, &error));
    INSIST(vc_book_entries(book, twin, NULL, 0, &error));
    INSIST(vc_searcher_set_book(own.searcher, book, &error));
    TRY(vc_searcher_run(own.searcher, twin, &result, &error), true);
    ck_assert(result.move == move && result.nodes == 0);
    vc_book_free(book);
    vc_book_free(built);
    vc_book_builder_free(builder);
    vc_game_free(twin);
}

static void solve(const char *name) {
    static char bytes[1 << 14];
    const char *material = strcmp(name, "rooks") ? "WWvW" : "KRvK";
    vc_solver *solver = NULL, *loaded = NULL;
    vc_census census = {.size = sizeof census};
    vc_solution solution = {.size = sizeof solution};
    vc_search_result result = {.size = sizeof result};
    begin_game(name);
    vc_game *game = strcmp(name, "rooks") ? random_game(own.variant, 0, 0) : new_twin_game();
    INSIST(vc_solver_new(own.variant, &solver, &error));
    INSIST(vc_solver_solve_material(solver, material, 0, &census, &error));
    INSIST(vc_solver_new(vc_game_variant(game), &loaded, &error));
    for (int table = 0; table < vc_solver_table_count(solver); table++) {
        int32_t length = vc_solver_save_table(solver, table, bytes, sizeof bytes);
        keep_text(bytes, length);
        INSIST(vc_solver_load_table(loaded, bytes, (size_t)length, &error));
    }
    ck_assert_int_eq(vc_solver_table_count(loaded), vc_solver_table_count(solver));
    INSIST(vc_solver_longest_win(loaded, material, 0, NULL, 0));
    INSIST(vc_solver_probe(loaded, own.game, &solution, &error));
    INSIST(vc_solver_line(loaded, own.game, NULL, 0));
    INSIST(vc_searcher_set_tables(own.searcher, loaded, &error));
    TRY(vc_searcher_run(own.searcher, own.game, &result, &error), true);
    blob_add(&results, &census, sizeof census);
    blob_add(&results, &solution, sizeof solution);
    vc_solver_free(loaded);
    vc_solver_free(solver);
    vc_game_free(game);
}

static void step_a_batch(const char *name) {
    vc_batch *batch = NULL;
    int32_t actions[3];
    begin_game(name);
    INSIST(vc_batch_new(own.variant, LENGTH(actions), 1, &batch, &error));
    INSIST(vc_batch_set(batch, VC_BATCH_THREADS, 2, &error));
    INSIST(vc_batch_set(batch, VC_BATCH_MASK, 1, &error));
    INSIST(vc_batch_reset(batch, 2, &error));
    INSIST(vc_batch_set_game(batch, 1, own.game, &error));
    MUST(vc_batch_random_actions(batch, actions, LENGTH(actions)));
    blob_add(&results, actions, sizeof actions);
    vc_batch_free(batch);
}

static void stream(const char *name) {
    static char rows[1 << 14];
    begin_game(name);
    for (int format = 1; format <= 2; format++) {
        struct blob shard = {0};
        vc_selfplay *selfplay = quick_selfplay(own.variant);
        MUST(vc_selfplay_set(selfplay, VC_SELFPLAY_FORMAT, format, &error));
        for (int game = 0; game < 2; game++)
            INSIST(vc_selfplay_step(selfplay, write_to_blob, &shard, &error));
        INSIST(vc_shard_read(&heap_allocator, shard.data, shard.size, rows, sizeof rows, &error));
        INSIST(vc_trainer_new(own.variant, &own.trainer, &error));
        MUST(vc_trainer_set(own.trainer, VC_TRAINER_FORM, format, &error));
        MUST(vc_trainer_set(own.trainer, VC_TRAINER_UNITS, 16, &error));
        INSIST(vc_trainer_stream_shard(own.trainer, read_from_blob, &shard, (int64_t)shard.size,
                                       &error));
        train();
        MUST(vc_trainer_network(own.trainer, &own.network, &error));
        struct blob file = saved_network(own.network);
        blob_add(&results, file.data, file.size);
        blob_add(&results, shard.data, shard.size);
        free_handles(&(struct handles){
            .selfplay = selfplay, .trainer = own.trainer, .network = own.network});
        own.trainer = NULL;
        own.network = NULL;
        free(file.data);
        free(shard.data);
    }
}

static const struct {
    void (*tell)(const char *name);
    const char *variant;
} stories[] = {
    {referee, "tiny"},    {referee, "anarch"},    {referee, "checkers5"},
    {referee, "duck"},    {referee, "janggi"},    {referee, "missoum13"},
    {referee, "atomic"},  {annotate, "missoum5"}, {think, "chess"},
    {think, "tiny"},      {learn, "merels3"},     {lend_a_network, "merels3"},
    {host, "crazyhouse"}, {lint, "tiny"},         {play_long, "chess"},
    {convert, "shogi"},   {convert, "tiny"},      {open_by_book, "rooks"},
    {solve, "rooks"},     {solve, "hands"},       {step_a_batch, "tiny"},
    {stream, "missoum5"},
};

START_TEST(a_failed_allocation_loses_nothing)
{ check_story(stories[_i].tell, stories[_i].variant); }
END_TEST

void add_allocation_tests(Suite *suite) {
    TCase *tests = add_case(suite, "allocations");
    tcase_add_loop_test(tests, a_failed_allocation_loses_nothing, 0, LENGTH(stories));
}
