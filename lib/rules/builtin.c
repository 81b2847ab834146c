#include "rules/builtin.h"

#include "rules/ini.h"

struct builtin {
    const char *name;
    const char *parent;
    const char *aliases;  // separated by commas
    const char *settings; // null in Missoum's games, whose name gives their size
};

#define MISSOUM(size)                                                                              \
    { "missoum" #size, "chess", "missoum" #size "x" #size, NULL }

static const struct builtin builtins[] = {
    {"chess", "", "standard,normal,classical,orthodox,from position",
     "title = Standard\n"
     "pawn = p\n"
     "knight = n\n"
     "bishop = b\n"
     "rook = r\n"
     "queen = q\n"
     "king = k\n"},
    {"chess960", "chess", "960,fischerandom,fischerrandom,fischer random chess,frc,freestyle",
     "title = Chess960\n"
     "shuffle = chess960\n"
     "chess960 = true\n"},
    {"kingofthehill", "chess", "koth",
     "title = King of the Hill\n"
     "flagPiece = k\n"
     "flagRegion = d4 e4 d5 e5\n"},
    {"3check", "chess", "three-check,three-check chess",
     "title = Three-check\n"
     "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1\n"
     "checkCounting = true\n"},
    {"kraton", "chess", "kraton chess",
     "title = Kraton\n"
     "shuffle = kraton\n"
     "chess960 = true\n"
     "promotionRegionWhite = *-1\n"
     "doubleStepRegionBlack = *-2\n"
     "promotionPieceTypes = *\n"},
    {"centari", "kraton", "centari chess",
     "title = Centari\n"
     "chancellor = m\n"
     "archbishop = c\n"
     "pieceNames = m:marshal c:chancellor\n"
     "shuffle = centari\n"
     "castlingDistance = 2\n"
     "zugzwangMate = true\n"},
    {"anarch", "chess", "anarch chess",
     "title = Anarch\n"
     "moveFamily = anarch\n"
     "insufficientMaterial = oneMinor\n"},
    MISSOUM(5),
    MISSOUM(6),
    MISSOUM(7),
    MISSOUM(9),
    MISSOUM(10),
    MISSOUM(11),
    MISSOUM(12),
    MISSOUM(13),
    MISSOUM(14),
    MISSOUM(15),
    MISSOUM(16),
    MISSOUM(17),
    MISSOUM(18),
    MISSOUM(19),
    MISSOUM(20),
    MISSOUM(21),
    MISSOUM(22),
    MISSOUM(23),
    MISSOUM(24),
    MISSOUM(25),
    MISSOUM(26),
    MISSOUM(27),
    MISSOUM(28),
    MISSOUM(29),
    MISSOUM(30),
    MISSOUM(31),
    MISSOUM(32),
    MISSOUM(33),
    MISSOUM(34),
    MISSOUM(35),
    MISSOUM(36),
    MISSOUM(37),
    MISSOUM(38),
    MISSOUM(39),
    MISSOUM(40),
    MISSOUM(41),
    {"merels3", "", "",
     "title = Merels 3\n"
     "style = counters\n"
     "maxFile = 3\n"
     "maxRank = 3\n"
     "customPiece1 = p:mK\n"
     "pieceNames = p:pawn\n"
     "startFen = 3/3/3[PPPppp] w - - 0 1\n"
     "pieceDrops = true\n"
     "mustDrop = true\n"
     "connectN = 3\n"
     "stalemateValue = loss\n"
     "sanAsCoordinates = true\n"},
    {"merels5", "merels3", "",
     "title = Merels 5\n"
     "maxFile = 5\n"
     "maxRank = 5\n"
     "startFen = 5/5/5/5/5[PPPPPppppp] w - - 0 1\n"
     "connectN = 5\n"},
    {"checkers5", "", "",
     "title = Checkers 5\n"
     "style = counters\n"
     "moveFamily = checkers\n"
     "maxFile = 5\n"
     "maxRank = 5\n"
     "customPiece1 = p:fF\n"
     "customPiece2 = k:F\n"
     "pieceNames = p:man k:king\n"
     "pawnTypes = p\n"
     "promotionPieceTypes = k\n"
     "promotionRegionWhite = *-1\n"
     "startFen = p1p1p/1p1p1/5/1P1P1/P1P1P w - - 0 1\n"
     "stalemateValue = loss\n"},
    {"fourhanded17", "chess", "",
     "title = Four-handed 17\n"
     "seats = 4\n"
     "maxFile = 17\n"
     "maxRank = 17\n"
     "startFen = "
     "nRnNnBnQnKnBnNnR7ePeR/nPnPnPnPnPnPnPnP7ePeN/15ePeB/15ePeQ/15ePeK/15ePeB/15ePeN/15ePeR/17/"
     "wRwP15/wNwP15/wBwP15/wKwP15/wQwP15/wBwP15/wNwP7sPsPsPsPsPsPsPsP/wRwP7sRsNsBsKsQsBsNsR s "
     "j1,q1,a8,a1,h17,a17,q10,q17 - 0 1\n"
     "promotionRegionWhite = *-1\n"
     "promotionPieceTypes = *\n"
     "castlingDistance = 2\n"
     "castlingAsRookCapture = true\n"},
    {"fourhanded19", "fourhanded17", "",
     "title = Four-handed 19\n"
     "maxFile = 19\n"
     "maxRank = 19\n"
     "bishop = b:B2\n"
     "startFen = "
     "nRnNnBnQnKnQnBnNnR8ePeR/nPnPnPnPnPnPnPnPnP8ePeN/17ePeB/17ePeQ/17ePeK/17ePeQ/17ePeB/17ePeN/"
     "17ePeR/19/wRwP17/wNwP17/wBwP17/wQwP17/wKwP17/wQwP17/wBwP17/wNwP8sPsPsPsPsPsPsPsPsP/"
     "wRwP8sRsNsBsQsKsQsBsNsR s k1,s1,a9,a1,i19,a19,s11,s19 - 0 1\n"
     "castlingDistance = 3\n"},
    {"capablanca", "chess", "capablanca chess",
     "title = Capablanca\n"
     "maxFile = 10\n"
     "archbishop = a\n"
     "chancellor = c\n"
     "startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1\n"
     "castlingKingsideFile = i\n"
     "promotionPieceTypes = qcarbn\n"},
    {"shogi", "minishogi", "japanese chess",
     "title = Shogi\n"
     "handOrder = rbgsnlp\n"
     "maxFile = 9\n"
     "maxRank = 9\n"
     "lance = l\n"
     "shogiKnight = n\n"
     "promotedPieceType = l:g n:g\n"
     "promotionRegionWhite = *7 *8 *9\n"
     "promotionRegionBlack = *1 *2 *3\n"
     "startFen = lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1\n"
     "nFoldValue = draw\n"
     "nFoldValueAbsolute = false\n"
     "declarationPointsWhite = 28\n"
     "declarationPointsBlack = 27\n"
     "declarationValues = r:5 b:5\n"},
    {"xiangqi", "", "chinese chess",
     "title = Xiangqi\n"
     "style = xiangqi\n"
     "maxFile = 9\n"
     "maxRank = 10\n"
     "soldier = p\n"
     "horse = n\n"
     "elephant = b\n"
     "fers = a\n"
     "cannon = c\n"
     "rook = r\n"
     "king = k:W\n"
     "pieceNames = a:advisor r:chariot k:general\n"
     "pieceAliases = n:h b:e\n"
     "mobilityRegionWhiteKing = d1 e1 f1 d2 e2 f2 d3 e3 f3\n"
     "mobilityRegionBlackKing = d8 e8 f8 d9 e9 f9 d10 e10 f10\n"
     "mobilityRegionWhiteFers = d1 e1 f1 d2 e2 f2 d3 e3 f3\n"
     "mobilityRegionBlackFers = d8 e8 f8 d9 e9 f9 d10 e10 f10\n"
     "mobilityRegionWhiteElephant = *1 *2 *3 *4 *5\n"
     "mobilityRegionBlackElephant = *6 *7 *8 *9 *10\n"
     "soldierPromotionRank = 6\n"
     "startFen = rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1\n"
     "castling = false\n"
     "flyingGeneral = true\n"
     "stalemateValue = loss\n"
     "perpetualCheckIllegal = true\n"
     "chasingRule = axf\n"},
    {"antichess", "giveaway", "",
     "title = Antichess\n"
     "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1\n"
     "castling = false\n"},
    {"breakthrough", "", "",
     "title = Breakthrough\n"
     "breakthrough = p\n"
     "startFen = pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1\n"
     "stalemateValue = loss\n"
     "flagPiece = p\n"
     "flagRegionWhite = *8\n"
     "flagRegionBlack = *1\n"},
    {"crazyhouse", "chess", "zh",
     "title = Crazyhouse\n"
     "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1\n"
     "pieceDrops = true\n"
     "capturesToHand = true\n"},
    {"extinction", "chess", "",
     "title = Extinction\n"
     "commoner = k\n"
     "pieceNames = k:king\n"
     "castlingKingPiece = k\n"
     "promotionPieceTypes = kqrbn\n"
     "extinctionValue = loss\n"
     "extinctionPieceTypes = kqrbnp\n"},
    {"gardner", "chess", "",
     "title = Gardner\n"
     "maxFile = 5\n"
     "maxRank = 5\n"
     "startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1\n"
     "promotionRegionWhite = *5\n"
     "doubleStep = false\n"
     "castling = false\n"},
    {"giveaway", "chess", "",
     "title = Giveaway\n"
     "commoner = k\n"
     "pieceNames = k:king\n"
     "castlingKingPiece = k\n"
     "promotionPieceTypes = kqrbn\n"
     "mustCapture = true\n"
     "stalemateValue = win\n"
     "extinctionValue = win\n"
     "extinctionPieceTypes = *\n"},
    {"gorogoro", "minishogi", "",
     "title = Gorogoro\n"
     "maxRank = 6\n"
     "startFen = sgkgs/5/1ppp1/1PPP1/5/SGKGS[] w - - 0 1\n"
     "promotionRegionWhite = *5 *6\n"
     "promotionRegionBlack = *1 *2\n"
     "nFoldValue = draw\n"},
    {"grand", "capablanca", "",
     "title = Grand\n"
     "maxRank = 10\n"
     "startFen = r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1\n"
     "promotionRegionWhite = *8 *9 *10\n"
     "promotionRegionBlack = *1 *2 *3\n"
     "promotionLimit = q:1 c:1 a:1 r:2 b:2 n:2\n"
     "mandatoryPawnPromotion = false\n"
     "immobilityIllegal = true\n"
     "doubleStepRegionWhite = *3\n"
     "doubleStepRegionBlack = *8\n"
     "castling = false\n"},
    {"janus", "chess", "",
     "title = Janus\n"
     "maxFile = 10\n"
     "archbishop = j\n"
     "pieceNames = j:janus\n"
     "startFen = rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1\n"
     "castlingKingsideFile = i\n"
     "castlingQueensideFile = b\n"
     "promotionPieceTypes = qjrbn\n"},
    {"losalamos", "chess", "",
     "title = Los Alamos\n"
     "maxFile = 6\n"
     "maxRank = 6\n"
     "bishop = -\n"
     "startFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1\n"
     "promotionRegionWhite = *6\n"
     "doubleStep = false\n"
     "castling = false\n"},
    {"makruk", "chess", "",
     "title = Makruk\n"
     "bishop = -\n"
     "queen = -\n"
     "silver = s\n"
     "fers = m\n"
     "pieceNames = s:khon m:met\n"
     "startFen = rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1\n"
     "promotionRegionWhite = *6 *7 *8\n"
     "promotionRegionBlack = *1 *2 *3\n"
     "promotionPieceTypes = m\n"
     "nMoveRule = 64\n"
     "insufficientMaterial = bareKings\n"
     "doubleStep = false\n"
     "castling = false\n"},
    {"minishogi", "", "",
     "title = Minishogi\n"
     "style = shogi\n"
     "maxFile = 5\n"
     "maxRank = 5\n"
     "shogiPawn = p\n"
     "silver = s\n"
     "gold = g\n"
     "bishop = b\n"
     "rook = r\n"
     "king = k\n"
     "dragonHorse = h\n"
     "bers = d\n"
     "promotedPieceType = p:g s:g b:h r:d\n"
     "promotedOnly = hd\n"
     "promotionRegionWhite = *5\n"
     "startFen = rbsgk/4p/5/P4/KGSBR[] w - - 0 1\n"
     "sfen = true\n"
     "pieceDrops = true\n"
     "capturesToHand = true\n"
     "dropNoDoubled = p\n"
     "shogiPawnDropMateIllegal = true\n"
     "immobilityIllegal = true\n"
     "doubleStep = false\n"
     "castling = false\n"
     "stalemateValue = loss\n"
     "nMoveRule = 0\n"
     "nFoldRule = 4\n"
     "nFoldValue = loss\n"
     "nFoldValueAbsolute = true\n"
     "perpetualCheckIllegal = true\n"},
    {"shatranj", "chess", "",
     "title = Shatranj\n"
     "alfil = b\n"
     "fers = q\n"
     "startFen = rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1\n"
     "promotionPieceTypes = q\n"
     "doubleStep = false\n"
     "castling = false\n"
     "stalemateValue = loss\n"
     "extinctionValue = loss\n"
     "extinctionPieceTypes = *\n"
     "extinctionPieceCount = 1\n"
     "extinctionOpponentPieceCount = 2\n"
     "extinctionClaim = true\n"
     "nMoveRule = 70\n"},
};

int vci_builtin_count(void) {
    return COUNT_OF(builtins);
}

const char *vci_builtin_name(int index) {
    return builtins[index].name;
}

static bool is_alias(const char *name, const char *aliases) {
    for (const char *at = aliases; *at; at++)
        if ((at == aliases || at[-1] == ',') && vci_same_name(name, at))
            return true;
    return false;
}

int vci_builtin_find(const char *name) {
    for (int i = 0; i < COUNT_OF(builtins); i++)
        if (vci_same_name(name, builtins[i].name) || is_alias(name, builtins[i].aliases))
            return i;
    return -1;
}

void vci_builtin_write(int index, struct text *definition) {
    const struct builtin *builtin = &builtins[index];
    vci_text_format(definition, "[%s:%s]\n", builtin->name, builtin->parent);
    if (builtin->settings) {
        vci_text_add(definition, builtin->settings);
        return;
    }
    int64_t size;
    vci_read_digits(builtin->name + sizeof "missoum" - 1, 2, &size);
    vci_missoum_write((int)size, definition);
}
