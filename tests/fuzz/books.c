// A byte for the variant, then a book. One in our own format lacks its checksum, which is put
// right.
#include "base/bytes.h"
#include "samples.h"

enum { PLIES = 8 };

static bool is_polyglot(const struct blob *file) {
    return file->size < SIGNATURE_BYTES || memcmp(file->data, "VCBK", SIGNATURE_BYTES) != 0;
}

// Whatever it offers must be legal.
static void follow(const vc_book *book, const vc_variant *variant, uint64_t seed) {
    vc_game *game;
    vc_move move;
    REQUIRE(vc_game_new(variant, 0, &game, NULL) == VC_OK);
    for (int ply = 0; ply < PLIES; ply++) {
        REQUIRE(vc_book_choose(book, game, seed, &move, NULL) == VC_OK);
        REQUIRE((move != VC_NO_MOVE) == (vc_book_entries(book, game, NULL, 0, NULL) > 0));
        REQUIRE(move == VC_NO_MOVE || vc_game_play(game, move, NULL) == VC_OK);
    }
    vc_game_free(game);
}

static bool run(const uint8_t *data, size_t size) {
    if (size == 0)
        return false;
    struct blob file = {0};
    blob_add(&file, data + 1, size - 1);
    if (!is_polyglot(&file))
        seal(&file, 0);
    vc_book *book = NULL;
    vc_error error;
    if (succeeded(vc_book_load(variant_for(data[0]), file.data, file.size, &book, &error), &error))
        follow(book, variant_for(data[0]), size);
    bool is_good = book != NULL;
    vc_book_free(book);
    free(file.data);
    return is_good;
}

static void make_seeds(seed_sink *sink) {
    for (int i = 0; i < SAMPLE_VARIANTS; i++) {
        struct blob file = sample_book(variant_for((uint8_t)i), PLIES), seed = {0};
        blob_add(&seed, &(uint8_t){(uint8_t)i}, 1);
        blob_add(&seed, file.data, file.size - (is_polyglot(&file) ? 0 : CHECKSUM_BYTES));
        sink(seed);
        free(file.data);
    }
}

const struct target books_target = {"books", run, make_seeds};
