#include "rules/keys.h"

#include "rules/kinds.h"

#define PAWNS KIND_BIT(KIND_PAWN)
#define OFFICERS                                                                                   \
    (KIND_BIT(KIND_KNIGHT) | KIND_BIT(KIND_BISHOP) | KIND_BIT(KIND_ROOK) | KIND_BIT(KIND_QUEEN))

// Choices are in the order of the enums that they become.
const struct key vci_keys[KEY_COUNT] = {
    [KEY_TITLE] = {TEXT("title")},
    [KEY_DESCRIPTION] = {TEXT("description")},
    [KEY_STYLE] = {CHOICE("style", "chess shogi xiangqi counters", VC_STYLE_CHESS)},
    [KEY_MAX_FILE] = {FILE_OF_BOARD("maxFile", 8)},
    [KEY_MAX_RANK] = {NUMBER("maxRank", 1, MAX_SIDE, 8)},
    [KEY_SEATS] = {CHOICE("seats", "2 4", 0)},
    [KEY_START_FEN] = {TEXT("startFen")},
    [KEY_HOLES] = {SWITCH("holes", false)},
    [KEY_ANY_KINGS] = {SWITCH("anyKings", false)},
    [KEY_CYLINDER] = {SWITCH("cylinder", false)},
    [KEY_MOBILITY_REGION] = {REGION("mobilityRegion"), PER_SEAT},
    [KEY_VIRGIN_MOVES] = {SWITCH("virginMoves", false)},
    [KEY_SHUFFLE] = {CHOICE("shuffle", "none chess960 kraton centari castling", SHUFFLE_NONE)},
    [KEY_MOVE_FAMILY] = {CHOICE("moveFamily", "steps anarch checkers", FAMILY_STEPS)},
    [KEY_SFEN] = {SWITCH("sfen", false)},
    [KEY_SAN_AS_COORDINATES] = {SWITCH("sanAsCoordinates", false)},
    [KEY_PIECE_NAMES] = {PAIRS("pieceNames")},
    [KEY_PIECE_ALIASES] = {PAIRS("pieceAliases")},
    [KEY_MIDDLEGAME_VALUES] = {PAIRS("pieceValueMg")},
    [KEY_ENDGAME_VALUES] = {PAIRS("pieceValueEg")},

    [KEY_PROMOTION_REGION] = {REGION("promotionRegion"), PER_SEAT},
    [KEY_PROMOTION_RANK] = {NUMBER("promotionRank", 1, MAX_SIDE, 0), .may_be_off = true},
    [KEY_PROMOTION_PAWN_TYPES] = {PIECES("promotionPawnTypes", PAWNS), PER_SEAT},
    [KEY_PROMOTION_PIECE_TYPES] = {PIECES("promotionPieceTypes", OFFICERS), PER_SEAT},
    [KEY_PROMOTION_LIMIT] = {PAIRS("promotionLimit")},
    [KEY_PROMOTED_PIECE_TYPE] = {PAIRS("promotedPieceType")},
    [KEY_PROMOTED_ONLY] = {PIECES("promotedOnly", 0)},
    [KEY_MANDATORY_PAWN_PROMOTION] = {SWITCH("mandatoryPawnPromotion", true)},
    [KEY_MANDATORY_PIECE_PROMOTION] = {SWITCH("mandatoryPiecePromotion", false)},
    [KEY_PIECE_PROMOTION_ON_CAPTURE] = {SWITCH("piecePromotionOnCapture", false),
                                        .may_be_off = true},
    [KEY_PAWN_MAY_STAY] = {SWITCH("pawnMayStay", false)},
    [KEY_IMMOBILITY_ILLEGAL] = {SWITCH("immobilityIllegal", false)},

    [KEY_DOUBLE_STEP] = {SWITCH("doubleStep", true)},
    [KEY_DOUBLE_STEP_REGION] = {REGION("doubleStepRegion"), PER_SEAT},
    [KEY_DOUBLE_STEP_RANK] = {NUMBER("doubleStepRank", 1, MAX_SIDE, 0), .may_be_off = true},
    [KEY_DOUBLE_STEP_RANK_MIN] = {NUMBER("doubleStepRankMin", 1, MAX_SIDE, 0), .may_be_off = true},
    [KEY_TRIPLE_STEP_REGION] = {REGION("tripleStepRegion"), PER_SEAT},
    [KEY_PAWN_FIRST_RANGE] = {NUMBER("pawnFirstRange", 1, MAX_SIDE, 2)},
    [KEY_PAWN_RANGE] = {NUMBER("pawnRange", 1, MAX_SIDE, 1)},
    [KEY_EN_PASSANT_REGION] = {REGION("enPassantRegion"), PER_SEAT},
    [KEY_EN_PASSANT_TYPES] = {PIECES("enPassantTypes", PAWNS), PER_SEAT},
    [KEY_SOLDIER_PROMOTION_RANK] = {NUMBER("soldierPromotionRank", 1, MAX_SIDE, 1)},

    [KEY_CASTLING] = {SWITCH("castling", true)},
    [KEY_CHESS960] = {SWITCH("chess960", false)},
    [KEY_CASTLING_RANK] = {NUMBER("castlingRank", 1, MAX_SIDE, 1)},
    [KEY_CASTLING_KING_PIECE] = {PIECE("castlingKingPiece", KIND_BIT(KIND_KING)), PER_SEAT},
    [KEY_CASTLING_ROOK_PIECES] = {PIECES("castlingRookPieces", KIND_BIT(KIND_ROOK)), PER_SEAT},
    [KEY_CASTLING_KING_FILE] = {FILE_OF_BOARD("castlingKingFile", 5)},
    [KEY_CASTLING_ROOK_KINGSIDE_FILE] = {FILE_OF_BOARD("castlingRookKingsideFile", MAX_SIDE)},
    [KEY_CASTLING_ROOK_QUEENSIDE_FILE] = {FILE_OF_BOARD("castlingRookQueensideFile", 1)},
    [KEY_CASTLING_KINGSIDE_FILE] = {FILE_OF_BOARD("castlingKingsideFile", 7)},
    [KEY_CASTLING_QUEENSIDE_FILE] = {FILE_OF_BOARD("castlingQueensideFile", 3)},
    [KEY_CASTLING_KINGSIDE_ROOK_TO] = {FILE_OF_BOARD("castlingKingsideRookTo", 0)},
    [KEY_CASTLING_QUEENSIDE_ROOK_TO] = {FILE_OF_BOARD("castlingQueensideRookTo", 0)},
    [KEY_CASTLING_DISTANCE] = {NUMBER("castlingDistance", 0, MAX_SIDE, 0)},
    [KEY_CASTLING_AS_ROOK_CAPTURE] = {SWITCH("castlingAsRookCapture", false)},

    [KEY_FLYING_GENERAL] = {SWITCH("flyingGeneral", false)},

    [KEY_PIECE_DROPS] = {SWITCH("pieceDrops", false)},
    [KEY_FREE_DROPS] = {SWITCH("freeDrops", false)},
    [KEY_CAPTURES_TO_HAND] = {SWITCH("capturesToHand", false)},
    [KEY_DROP_LOOP] = {SWITCH("dropLoop", false)},
    [KEY_DROP_REGION] = {REGION("dropRegion"), PER_SEAT},
    [KEY_FIRST_RANK_PAWN_DROPS] = {SWITCH("firstRankPawnDrops", false)},
    [KEY_PROMOTION_ZONE_PAWN_DROPS] = {SWITCH("promotionZonePawnDrops", false)},
    [KEY_HAND_ORDER] = {TEXT("handOrder")},

    [KEY_CHECKMATE_VALUE] = {RESULT("checkmateValue", VALUE_LOSS), PER_SEAT},
    [KEY_STALEMATE_VALUE] = {RESULT("stalemateValue", VALUE_DRAW), PER_SEAT},
    [KEY_INSUFFICIENT_MATERIAL] = {CHOICE("insufficientMaterial",
                                          "never bareKings checks oneMinor orthodox general",
                                          MATERIAL_ORTHODOX),
                                   .why_shared = "a position is dead only if neither side can win"},
    [KEY_N_MOVE_RULE] = {NUMBER("nMoveRule", 0, 10000, 50), PER_SEAT},
    [KEY_N_MOVE_RULE_TYPES] = {PIECES("nMoveRuleTypes", PAWNS), PER_SEAT},
    [KEY_N_FOLD_RULE] = {NUMBER("nFoldRule", 0, 100, 3), PER_SEAT},
    [KEY_N_FOLD_VALUE] = {RESULT("nFoldValue", VALUE_DRAW), PER_SEAT},
    [KEY_N_FOLD_VALUE_ABSOLUTE] =
        {SWITCH("nFoldValueAbsolute", false),
         .why_shared = "it makes nFoldValue White's result; set nFoldValue by side instead"},
    [KEY_DECLARATION_VALUES] =
        {PAIRS("declarationValues"),
         .why_shared = "captured pieces change sides; set declarationPoints by side instead"},
};

const char *const vci_ignored_keys[] = {
    "pieceToCharTable",
    "pocketSize",
    "variantTemplate",
    NULL,
};

const char *const vci_renamed_keys[][2] = {
    {"whiteFlag", "flagRegionWhite"},
    {"blackFlag", "flagRegionBlack"},
    {"whiteDropRegion", "dropRegionWhite"},
    {"blackDropRegion", "dropRegionBlack"},
    {"castlingRookPiece", "castlingRookPieces"},
    {NULL, NULL},
};
