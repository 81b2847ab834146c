#include "rules/kinds.h"

#include <stdio.h>

#include "rules/ini.h"

static const struct kind kinds[KIND_CUSTOM] = {
    {"pawn", "pawn", "fmWfceF"},
    {"knight", "knight", "N"},
    {"bishop", "bishop", "B"},
    {"rook", "rook", "R"},
    {"queen", "queen", "Q"},
    {"fers", "fers", "F"},
    {"alfil", "alfil", "A"},
    {"fersAlfil", "fers-alfil", "FA"},
    {"silver", "silver", "FfW"},
    {"aiwok", "ai-wok", "RNF"},
    {"bers", "dragon", "RF"},
    [KIND_ARCHBISHOP] = {"archbishop", "archbishop", "BN"},
    {"chancellor", "chancellor", "RN"},
    {"amazon", "amazon", "QN"},
    {"knibis", "knibis", "mNcB"},
    {"biskni", "biskni", "mBcN"},
    {"kniroo", "kniroo", "mNcR"},
    {"rookni", "rookni", "mRcN"},
    [KIND_SHOGI_PAWN] = {"shogiPawn", "pawn", "fW"},
    {"lance", "lance", "fR"},
    {"shogiKnight", "knight", "fN"},
    {"gold", "gold", "WfF"},
    {"dragonHorse", "dragon horse", "BW"},
    {"clobber", "stone", "cW"},
    {"breakthrough", "pawn", "fmWfF"},
    {"immobile", "stone", ""},
    [KIND_CANNON] = {"cannon", "cannon", "mRcpR"},
    {"janggiCannon", "cannon", "pR"},
    {"soldier", "soldier", "fsW"},
    {"horse", "horse", "nN"},
    {"elephant", "elephant", "nA"},
    {"janggiElephant", "elephant", "nZ"},
    {"banner", "banner", "RcpRnN"},
    {"wazir", "wazir", "W"},
    {"commoner", "commoner", "K"},
    {"centaur", "centaur", "KN"},
};

struct kind vci_kind(int id) {
    if (id < KIND_CUSTOM)
        return kinds[id];
    if (id == KIND_KING)
        return (struct kind){"king", "king", "K"};
    struct kind custom = {.name = ""};
    snprintf(custom.key, sizeof custom.key, "customPiece%u", (id - KIND_CUSTOM + 1U) % 100);
    return custom;
}

int vci_find_kind(const char *key) {
    for (int id = 0; id < KIND_COUNT; id++)
        if (vci_same_name(key, vci_kind(id).key))
            return id;
    return -1;
}
