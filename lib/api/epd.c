// The operations of a line of EPD.
#include "notation/epd.h"

#include "api/arguments.h"

int32_t vc_epd_opcode(const char *epd, int32_t index, char *text, int32_t capacity,
                      vc_error *error) {
    if (!epd)
        return vci_fail_null(error, "epd");
    struct epd read;
    vc_status status = vci_check_text(text, capacity, error);
    if (status == VC_OK)
        status = vci_check_range("an index", index, 0, INT32_MAX, error);
    if (status != VC_OK || (status = vci_read_epd(epd, &read, error)) != VC_OK)
        return status;
    if (index >= read.count)
        return vci_fail(error, VC_ERROR_STATE, "the EPD has no operation %d", (int)index);
    struct text out = text_over(text, (size_t)capacity);
    vci_text_add_bytes(&out, read.operations[index].opcode, read.operations[index].opcode_length);
    return vci_finish_text(&out, error);
}

int32_t vc_epd_operands(const char *epd, const char *opcode, int32_t *is_string, char *text,
                        int32_t capacity, vc_error *error) {
    if (!epd || !opcode)
        return vci_fail_null(error, !epd ? "epd" : "opcode");
    struct epd read;
    vc_status status = vci_check_text(text, capacity, error);
    if (status != VC_OK || (status = vci_read_epd(epd, &read, error)) != VC_OK)
        return status;
    const struct operation *operation = vci_find_operation(&read, opcode, strlen(opcode));
    if (!operation)
        return vci_fail(error, VC_ERROR_STATE, "the EPD has no operation '%s'",
                        vci_quote(opcode).text);
    struct text out = text_over(text, (size_t)capacity);
    bool was_quoted = vci_write_operands(operation, &out);
    if (is_string)
        *is_string = was_quoted;
    return vci_finish_text(&out, error);
}

int32_t vc_epd_add(const char *epd, const char *opcode, const char *operands, int32_t is_string,
                   char *text, int32_t capacity, vc_error *error) {
    if (!epd || !opcode || !operands)
        return vci_fail_null(error, !epd ? "epd" : !opcode ? "opcode" : "operands");
    struct text out = text_over(text, (size_t)capacity);
    vc_status status = vci_check_text(text, capacity, error);
    if (status == VC_OK)
        status = vci_check_range("is_string", is_string, 0, 1, error);
    if (status == VC_OK)
        status = vci_add_operation(epd, opcode, operands, is_string, &out, error);
    return status == VC_OK ? vci_finish_text(&out, error) : status;
}
