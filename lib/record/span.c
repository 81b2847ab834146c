#include "record/span.h"

struct span vci_trim(struct span span) {
    for (; span.length && is_space(span.text[0]); span.length--)
        span.text++;
    while (span.length && is_space(span.text[span.length - 1]))
        span.length--;
    return span;
}
