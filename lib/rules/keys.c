#include "rules/keys.h"

#include "rules/kinds.h"
#include "rules/rules.h"

#define CHOICE(key, words, first)                                                                  \
    .name = (key), .form = KEY_FORM_CHOICE, .choices = (words), .initial = (first)
#define SWITCH(key, first) CHOICE(key, "false true", first)
#define RESULT(key, first) CHOICE(key, "loss draw win", (first)-VALUE_LOSS)
#define NUMBER(key, least, most, first)                                                            \
    .name = (key), .form = KEY_FORM_NUMBER, .low = (least), .high = (most), .initial = (first)
#define FILE_OF_BOARD(key, first) .name = (key), .form = KEY_FORM_FILE, .initial = (first)
#define TEXT(key) .name = (key), .form = KEY_FORM_TEXT
#define REGION(key) .name = (key), .form = KEY_FORM_REGION, .is_per_seat = true
#define PIECES(key, first) .name = (key), .form = KEY_FORM_PIECES, .initial = (int64_t)(first)
#define PIECE(key, first) .name = (key), .form = KEY_FORM_PIECE, .initial = (int64_t)(first)
#define PAIRS(key) .name = (key), .form = KEY_FORM_PAIRS
#define PER_SEAT .is_per_seat = true

#define PAWNS KIND_BIT(KIND_PAWN)
#define OFFICERS                                                                                   \
    (KIND_BIT(KIND_KNIGHT) | KIND_BIT(KIND_BISHOP) | KIND_BIT(KIND_ROOK) | KIND_BIT(KIND_QUEEN))

// Choices are in the order of the enums that they become.
const struct key vci_keys[KEY_COUNT] = {
    [KEY_TITLE] = {TEXT("title")},
    [KEY_STYLE] = {CHOICE("style", "chess shogi xiangqi counters", VC_STYLE_CHESS)},
    [KEY_MAX_FILE] = {FILE_OF_BOARD("maxFile", 8)},
    [KEY_MAX_RANK] = {NUMBER("maxRank", 1, MAX_SIDE, 8)},
    [KEY_SEATS] = {CHOICE("seats", "2 4", 0)},
    [KEY_START_FEN] = {TEXT("startFen")},
    [KEY_SHUFFLE] = {CHOICE("shuffle", "none chess960 kraton centari", SHUFFLE_NONE)},
    [KEY_MOVE_FAMILY] = {CHOICE("moveFamily", "steps anarch checkers", FAMILY_STEPS)},
    [KEY_SFEN] = {SWITCH("sfen", false)},
    [KEY_SAN_AS_COORDINATES] = {SWITCH("sanAsCoordinates", false)},
    [KEY_PIECE_NAMES] = {PAIRS("pieceNames")},
    [KEY_PIECE_ALIASES] = {PAIRS("pieceAliases")},

    [KEY_PROMOTION_REGION] = {REGION("promotionRegion")},
    [KEY_PROMOTION_PAWN_TYPES] = {PIECES("promotionPawnTypes", PAWNS), PER_SEAT},
    [KEY_PROMOTION_PIECE_TYPES] = {PIECES("promotionPieceTypes", OFFICERS), PER_SEAT},
    [KEY_PROMOTION_LIMIT] = {PAIRS("promotionLimit")},
    [KEY_PROMOTED_PIECE_TYPE] = {PAIRS("promotedPieceType")},
    [KEY_PROMOTED_ONLY] = {PIECES("promotedOnly", 0)},
    [KEY_MANDATORY_PAWN_PROMOTION] = {SWITCH("mandatoryPawnPromotion", true)},
    [KEY_MANDATORY_PIECE_PROMOTION] = {SWITCH("mandatoryPiecePromotion", false)},
    [KEY_PAWN_MAY_STAY] = {SWITCH("pawnMayStay", false)},
    [KEY_IMMOBILITY_ILLEGAL] = {SWITCH("immobilityIllegal", false)},

    [KEY_DOUBLE_STEP] = {SWITCH("doubleStep", true)},
    [KEY_DOUBLE_STEP_REGION] = {REGION("doubleStepRegion")},
    [KEY_TRIPLE_STEP_REGION] = {REGION("tripleStepRegion")},
    [KEY_PAWN_FIRST_RANGE] = {NUMBER("pawnFirstRange", 1, MAX_SIDE, 2)},
    [KEY_PAWN_RANGE] = {NUMBER("pawnRange", 1, MAX_SIDE, 1)},
    [KEY_EN_PASSANT_REGION] = {REGION("enPassantRegion")},
    [KEY_EN_PASSANT_TYPES] = {PIECES("enPassantTypes", PAWNS), PER_SEAT},
    [KEY_SOLDIER_PROMOTION_RANK] = {NUMBER("soldierPromotionRank", 1, MAX_SIDE, 1)},

    [KEY_CASTLING] = {SWITCH("castling", true)},
    [KEY_CHESS960] = {SWITCH("chess960", false)},
    [KEY_CASTLING_RANK] = {NUMBER("castlingRank", 1, MAX_SIDE, 1)},
    [KEY_CASTLING_KING_PIECE] = {PIECE("castlingKingPiece", KIND_BIT(KIND_KING))},
    [KEY_CASTLING_ROOK_PIECES] = {PIECES("castlingRookPieces", KIND_BIT(KIND_ROOK))},
    [KEY_CASTLING_KING_FILE] = {FILE_OF_BOARD("castlingKingFile", 5)},
    [KEY_CASTLING_ROOK_KINGSIDE_FILE] = {FILE_OF_BOARD("castlingRookKingsideFile", MAX_SIDE)},
    [KEY_CASTLING_ROOK_QUEENSIDE_FILE] = {FILE_OF_BOARD("castlingRookQueensideFile", 1)},
    [KEY_CASTLING_KINGSIDE_FILE] = {FILE_OF_BOARD("castlingKingsideFile", 7)},
    [KEY_CASTLING_QUEENSIDE_FILE] = {FILE_OF_BOARD("castlingQueensideFile", 3)},
    [KEY_CASTLING_KINGSIDE_ROOK_TO] = {FILE_OF_BOARD("castlingKingsideRookTo", 0)},
    [KEY_CASTLING_QUEENSIDE_ROOK_TO] = {FILE_OF_BOARD("castlingQueensideRookTo", 0)},
    [KEY_CASTLING_DISTANCE] = {NUMBER("castlingDistance", 0, MAX_SIDE, 0)},
    [KEY_CASTLING_AS_ROOK_CAPTURE] = {SWITCH("castlingAsRookCapture", false)},

    [KEY_CHECKING] = {SWITCH("checking", true)},
    [KEY_MUST_CAPTURE] = {SWITCH("mustCapture", false)},
    [KEY_FLYING_GENERAL] = {SWITCH("flyingGeneral", false)},

    [KEY_PIECE_DROPS] = {SWITCH("pieceDrops", false)},
    [KEY_CAPTURES_TO_HAND] = {SWITCH("capturesToHand", false)},
    [KEY_DROP_LOOP] = {SWITCH("dropLoop", false)},
    [KEY_DROP_REGION] = {REGION("dropRegion")},
    [KEY_DROP_CHECKS] = {SWITCH("dropChecks", true)},
    [KEY_MUST_DROP] = {SWITCH("mustDrop", false)},
    [KEY_FIRST_RANK_PAWN_DROPS] = {SWITCH("firstRankPawnDrops", false)},
    [KEY_PROMOTION_ZONE_PAWN_DROPS] = {SWITCH("promotionZonePawnDrops", false)},
    [KEY_DROP_NO_DOUBLED] = {PIECE("dropNoDoubled", 0)},
    [KEY_DROP_NO_DOUBLED_COUNT] = {NUMBER("dropNoDoubledCount", 0, MAX_SIDE, 1)},
    [KEY_PAWN_DROP_MATE_ILLEGAL] = {SWITCH("shogiPawnDropMateIllegal", false)},
    [KEY_HAND_ORDER] = {TEXT("handOrder")},

    [KEY_CHECKMATE_VALUE] = {RESULT("checkmateValue", VALUE_LOSS)},
    [KEY_STALEMATE_VALUE] = {RESULT("stalemateValue", VALUE_DRAW)},
    [KEY_ZUGZWANG_MATE] = {SWITCH("zugzwangMate", false)},
    [KEY_CHECK_COUNTING] = {SWITCH("checkCounting", false)},
    [KEY_INSUFFICIENT_MATERIAL] = {CHOICE(
        "insufficientMaterial", "never bareKings checks oneMinor orthodox", MATERIAL_ORTHODOX)},
    [KEY_N_MOVE_RULE] = {NUMBER("nMoveRule", 0, 10000, 50)},
    [KEY_N_MOVE_RULE_TYPES] = {PIECES("nMoveRuleTypes", PAWNS), PER_SEAT},
    [KEY_N_FOLD_RULE] = {NUMBER("nFoldRule", 0, 100, 3)},
    [KEY_N_FOLD_VALUE] = {RESULT("nFoldValue", VALUE_DRAW)},
    [KEY_N_FOLD_VALUE_ABSOLUTE] = {SWITCH("nFoldValueAbsolute", false)},
    [KEY_PERPETUAL_CHECK_ILLEGAL] = {SWITCH("perpetualCheckIllegal", false)},
    [KEY_CHASING_RULE] = {CHOICE("chasingRule", "none axf", 0)},
    [KEY_DECLARATION_POINTS] = {NUMBER("declarationPoints", 0, 10000, 0), PER_SEAT},
    [KEY_DECLARATION_VALUES] = {PAIRS("declarationValues")},

    [KEY_EXTINCTION_VALUE] = {CHOICE("extinctionValue", "loss draw win none", 3)},
    [KEY_EXTINCTION_PIECE_TYPES] = {PIECES("extinctionPieceTypes", 0)},
    [KEY_EXTINCTION_PIECE_COUNT] = {NUMBER("extinctionPieceCount", 0, MAX_SQUARES, 0)},
    [KEY_EXTINCTION_OPPONENT_PIECE_COUNT] = {NUMBER("extinctionOpponentPieceCount", 0, MAX_SQUARES,
                                                    0)},
    [KEY_EXTINCTION_CLAIM] = {SWITCH("extinctionClaim", false)},
    [KEY_FLAG_PIECE] = {PIECES("flagPiece", EVERY_KIND), PER_SEAT},
    [KEY_FLAG_REGION] = {REGION("flagRegion")},
    [KEY_FLAG_PIECE_COUNT] = {NUMBER("flagPieceCount", 1, MAX_SQUARES, 1)},
    [KEY_FLAG_PIECE_BLOCKED_WIN] = {SWITCH("flagPieceBlockedWin", false)},
    [KEY_CONNECT_N] = {NUMBER("connectN", 0, MAX_SIDE, 0)},
    [KEY_CONNECT_VERTICAL] = {SWITCH("connectVertical", true)},
    [KEY_CONNECT_HORIZONTAL] = {SWITCH("connectHorizontal", true)},
    [KEY_CONNECT_DIAGONAL] = {SWITCH("connectDiagonal", true)},
    [KEY_CONNECT_VALUE] = {RESULT("connectValue", VALUE_WIN)},
};

const char *const vci_unsupported_keys[] = {"adjudicateFullBoard",
                                            "bikjangRule",
                                            "blastImmuneTypes",
                                            "blastOnCapture",
                                            "cambodianMoves",
                                            "castlingDroppedPiece",
                                            "castlingWins",
                                            "collinearN",
                                            "connectNxN",
                                            "connectPieceTypes",
                                            "connectRegion1Black",
                                            "connectRegion1White",
                                            "connectRegion2Black",
                                            "connectRegion2White",
                                            "countingRule",
                                            "diagonalLines",
                                            "doubleStepRank",
                                            "doubleStepRankMin",
                                            "dropOppositeColoredBishop",
                                            "dropPromoted",
                                            "dupleCheck",
                                            "enclosingDrop",
                                            "enclosingDropStart",
                                            "extinctionPseudoRoyal",
                                            "flagMove",
                                            "flagPieceSafe",
                                            "flipEnclosedPieces",
                                            "gating",
                                            "makpongRule",
                                            "materialCounting",
                                            "moveRepetitionIllegal",
                                            "mustDropType",
                                            "mutuallyImmuneTypes",
                                            "oppositeCastling",
                                            "pass",
                                            "passBlack",
                                            "passOnStalemate",
                                            "passOnStalemateBlack",
                                            "passOnStalemateWhite",
                                            "passWhite",
                                            "petrifyBlastPieces",
                                            "petrifyOnCaptureTypes",
                                            "pieceDemotion",
                                            "piecePromotionOnCapture",
                                            "promotionRank",
                                            "seirawanGating",
                                            "shatarMateRule",
                                            "sittuyinPromotion",
                                            "sittuyinRookDrop",
                                            "stalematePieceCount",
                                            "twoBoards",
                                            "wallOrMove",
                                            "wallingRegionBlack",
                                            "wallingRegionWhite",
                                            "wallingRule",
                                            NULL};

const char *const vci_ignored_keys[] = {
    "pieceToCharTable", "pieceValueEg", "pieceValueMg", "pocketSize", "variantTemplate", NULL,
};

const char *const vci_renamed_keys[][2] = {
    {"whiteFlag", "flagRegionWhite"},
    {"blackFlag", "flagRegionBlack"},
    {"whiteDropRegion", "dropRegionWhite"},
    {"blackDropRegion", "dropRegionBlack"},
    {"castlingRookPiece", "castlingRookPieces"},
    {NULL, NULL},
};
