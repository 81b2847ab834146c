// Opening books.
#include "game/book.h"

#include "api/arguments.h"
#include "game/polyglot.h"
#include "record/book_builder.h"
#include "record/book_file.h"

vc_status vc_book_load(const vc_variant *variant, const void *bytes, size_t length, vc_book **book,
                       vc_error *error) {
    if (!variant || !book || (!bytes && length))
        return vci_fail_null(error, !variant ? "variant" : !book ? "book" : "bytes");
    return vci_book_load(variant, bytes ? bytes : "", length, book, error);
}

void vc_book_free(vc_book *book) {
    vci_book_release(book);
}

int32_t vc_book_save(const vc_book *book, void *bytes, int32_t capacity) {
    vc_status status = check_output(book, bytes, capacity);
    if (status != VC_OK)
        return status;
    struct text output = text_over(bytes, (size_t)capacity);
    vci_book_save(book, &output);
    return output.length <= INT32_MAX ? (int32_t)output.length : VC_ERROR_LIMIT;
}

int32_t vc_book_entries(const vc_book *book, const vc_game *game, vc_book_entry *entries,
                        int32_t capacity, vc_error *error) {
    if (!book || !game || (!entries && capacity > 0))
        return vci_fail_null(error, !book ? "book" : !game ? "game" : "entries");
    vc_status status = vci_check_range("a capacity", capacity, 0, INT32_MAX, error);
    if (status == VC_OK)
        status = vci_book_check(book, game->rules, error);
    if (status != VC_OK)
        return status;
    int32_t count = vci_book_entries(book, game, entries, capacity);
    return count < 0 ? vci_fail_memory(error) : count;
}

vc_status vc_book_choose(const vc_book *book, const vc_game *game, uint64_t seed, vc_move *move,
                         vc_error *error) {
    if (!book || !game || !move)
        return vci_fail_null(error, !book ? "book" : !game ? "game" : "move");
    vc_status status = vci_book_check(book, game->rules, error);
    if (status == VC_OK && vci_book_choose(book, game, &seed, move) != VC_OK)
        return vci_fail_memory(error);
    return status;
}

vc_status vc_game_polyglot_key(const vc_game *game, uint64_t *key, vc_error *error) {
    if (!game || !key)
        return vci_fail_null(error, !game ? "game" : "key");
    if (!vci_polyglot_suits(game->rules))
        return vci_fail(error, VC_ERROR_VARIANT, "Polyglot's key is for chess, not for %s",
                        game->rules->name);
    *key = vci_polyglot_key(game);
    return VC_OK;
}

vc_status vc_book_builder_new(const vc_variant *variant, int32_t plies, vc_book_builder **builder,
                              vc_error *error) {
    if (!variant || !builder)
        return vci_fail_null(error, !variant ? "variant" : "builder");
    vc_status status = vci_check_range("a book's plies", plies, 1, MAX_PLIES, error);
    if (status != VC_OK)
        return status;
    vc_book_builder *made = vci_book_builder_new(variant, plies);
    if (!made)
        return vci_fail_memory(error);
    *builder = made;
    return VC_OK;
}

void vc_book_builder_free(vc_book_builder *builder) {
    vci_book_builder_free(builder);
}

vc_status vc_book_builder_add(vc_book_builder *builder, const vc_record *record, vc_error *error) {
    if (!builder || !record)
        return vci_fail_null(error, !builder ? "builder" : "record");
    return vci_book_builder_add(builder, (vc_record *)record, error);
}

vc_status vc_book_builder_finish(vc_book_builder *builder, int32_t min_games, vc_book **book,
                                 vc_error *error) {
    if (!builder || !book)
        return vci_fail_null(error, !builder ? "builder" : "book");
    vc_status status = vci_check_range("the least number of games", min_games, 1, INT32_MAX, error);
    if (status != VC_OK)
        return status;
    vc_book *made = vci_book_builder_finish(builder, min_games);
    if (!made)
        return vci_fail_memory(error);
    *book = made;
    return VC_OK;
}
