#include "record/shelf.h"

#include <string.h>

#include "record/tags.h"

void vci_shelf_release(struct shelf *shelf) {
    for (int i = 0; i < SHELF_SIZE; i++)
        vci_variant_release(shelf->items[i].variant);
    vci_variant_release(shelf->usual);
    vci_catalog_release(&shelf->catalog);
}

vc_status vci_shelf_find(struct shelf *shelf, const char *name, const vc_variant **variant,
                         vc_error *error) {
    if (!name && shelf->usual) {
        *variant = shelf->usual;
        return VC_OK;
    }
    name = name ? name : "chess";
    for (int i = 0; i < SHELF_SIZE; i++) {
        *variant = shelf->items[i].variant;
        if (*variant && !strcmp(shelf->items[i].name, name))
            return VC_OK;
    }
    vc_variant *made;
    vc_status status = vci_variant_new(&shelf->catalog, name, &made, error);
    if (status != VC_OK)
        return status;
    struct shelved *item = &shelf->items[shelf->oldest];
    shelf->oldest = (shelf->oldest + 1) % SHELF_SIZE;
    vci_variant_release(item->variant);
    // A name too long to keep is never found again.
    size_t length = strlen(name) < sizeof item->name ? strlen(name) : 0;
    memcpy(item->name, name, length);
    item->name[length] = '\0';
    *variant = item->variant = made;
    return VC_OK;
}

static const char *next_field(const char *fen) {
    fen += strcspn(fen, " ");
    return fen + strspn(fen, " ");
}

// Many programs write Chess960 games with no Variant tag. They show by castling rights that name a
// file, or that come with a full, shuffled array whose king or rooks are not at home.
static bool is_chess960_fen(const char *fen) {
    static const char middle[] = "/pppppppp/8/8/8/8/PPPPPPPP/";
    fen += strspn(fen, " ");
    const char *rights = next_field(next_field(fen));
    if (strcspn(rights, "ABCDEFGHabcdefgh") < strcspn(rights, " "))
        return true;
    return !strncmp(rights, "KQkq", 4) && strspn(fen, "rnbqk") == 8 &&
           !strncmp(fen + 8, middle, sizeof middle - 1) &&
           (fen[0] != 'r' || fen[4] != 'k' || fen[7] != 'r');
}

vc_status vci_shelf_equip(struct shelf *shelf, vc_record *record, vc_error *error) {
    const char *name = vci_record_start_tag(record, "Variant");
    const char *fen = vci_record_start_tag(record, "FEN");
    bool is_chess = !name && (!shelf->usual || !vci_variant_tag(shelf->usual));
    const vc_variant *variant;
    vc_status status = vci_shelf_find(
        shelf, is_chess && fen && is_chess960_fen(fen) ? "chess960" : name, &variant, error);
    if (status != VC_OK)
        return status;
    record->variant = vci_variant_retain(variant);
    if (name || !vci_variant_tag(variant))
        return VC_OK;
    return vci_record_set_tag(record, "Variant", vci_variant_tag(variant), error);
}
