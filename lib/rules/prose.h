// The rules in words, as they are being written: what a mechanic's `describe` is written with.
//
// The rules are told to one seat at a time, as "you", in paragraphs that are found by their titles.
// present/ first writes what every game has, then calls the mechanics, and at last merges the
// seats' tellings: a sentence that is not true of them all begins "As White, ".
#pragma once

#include "rules/phrases.h"

// As vc_topic.
enum topic { TOPIC_OVERVIEW, TOPIC_WINNING, TOPIC_DRAWING, TOPIC_PIECE, TOPIC_SPECIAL };

enum { MAX_TITLE = 48 };

// What one seat is told. Each sentence ends with a line feed.
struct telling {
    char *text;
    size_t length, capacity;
};

struct paragraph {
    char title[MAX_TITLE];
    enum topic topic;
    int type; // of TOPIC_PIECE; else 0
    struct telling seats[MAX_SEATS];
};

struct prose {
    const struct rules *rules;
    int seat;          // "you"
    bool has_tiebreak; // a mechanic decides what would be draws

    const vc_allocator *allocator;
    struct paragraph *paragraphs;
    size_t count, capacity;
    size_t current;
    bool is_out_of_memory; // and nothing more is written
};

// These begin a paragraph, or go on with the one that has the title. Every game may have "Board",
// "Check", "Checkmate", "Stalemate", "Repetition", "Drops", "Castling" and "En passant".

void vci_paragraph(struct prose *prose, enum topic topic, const char *title);
void vci_special_rule(struct prose *prose, const char *title);
void vci_ending(struct prose *prose, enum value value, const char *title);
void vci_piece_rule(struct prose *prose, int type);

// Takes back what the seat has been told in the paragraph. One that stays empty is left out.
void vci_unsay(struct prose *prose);

// Adds to the paragraph. A full stop in the format ends a sentence, and the next gets a capital.
// Each of these words in braces takes an argument:
//
//   {text}     const char *            as it is
//   {number}   int                     "three", "50"
//   {count}    int, const char *       "one move", "three moves"
//   {nth}      int                     "third"
//   {seat}     int                     "White"
//   {piece}    int, a type             "knight"; also {a piece} and {pieces}
//   {any}      type_set                "a knight or the king"; "any piece"
//   {all}      type_set                "knights and bishops"; "pieces"
//   {squares}  const struct region *   "your last rank", "d4, e4, d5 or e5"
//   {all squares}                      the same, with "and"
//   {you win}  enum value              "you win", "you lose" or "the game is drawn"
void vci_say(struct prose *prose, const char *format, ...);

void vci_prose_release(struct prose *prose);
