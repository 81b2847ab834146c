// Two defaults differ from Fairy-Stockfish's. There, a game with no parent has no promotions, and a
// promoted pawn goes to the hand as the last of the promotionPawnTypes. Here the first promotes to
// its orthodox pieces, and the second goes as the game's first type of pawn.
//
// Definitions that release 1.0 accepted must keep that. One that it refused, for a rule that only
// Fairy-Stockfish then had, is read as its author saw it played.
#include "base/compiler.h"
#include "rules/draft.h"

bool vci_has_fairy_defaults(const struct draft *draft) {
    static const char *const names[] = {"adjudicateFullBoard",
                                        "bikjangRule",
                                        "blastOnCapture",
                                        "cambodianMoves",
                                        "castlingDroppedPiece",
                                        "collinearN",
                                        "connectNxN",
                                        "countingRule",
                                        "dropOppositeColoredBishop",
                                        "dropPromoted",
                                        "dupleCheck",
                                        "enclosingDrop",
                                        "extinctionPseudoRoyal",
                                        "flagMove",
                                        "flagPieceSafe",
                                        "flipEnclosedPieces",
                                        "gating",
                                        "makpongRule",
                                        "materialCounting",
                                        "moveRepetitionIllegal",
                                        "mutuallyImmuneTypes",
                                        "oppositeCastling",
                                        "pass",
                                        "passOnStalemate",
                                        "petrifyOnCaptureTypes",
                                        "pieceDemotion",
                                        "piecePromotionOnCapture",
                                        "seirawanGating",
                                        "shatarMateRule",
                                        "sittuyinPromotion",
                                        "sittuyinRookDrop",
                                        "stalematePieceCount",
                                        "twoBoards",
                                        "wallingRule"};
    for (int key = 0; key < draft->key_count; key++) {
        int64_t initial = draft->keys[key]->initial;
        if (draft->entries[key][0].number == initial && draft->entries[key][1].number == initial)
            continue;
        for (int i = 0; i < COUNT_OF(names); i++)
            if (!strcmp(draft->keys[key]->name, names[i]))
                return true;
    }
    return false;
}

void vci_apply_fairy_defaults(struct draft *draft) {
    for (int seat = 0; seat < 2 && vci_has_fairy_defaults(draft); seat++)
        if (!draft->entries[KEY_PROMOTION_PIECE_TYPES][seat].text)
            draft->entries[KEY_PROMOTION_PIECE_TYPES][seat].number = 0;
}
