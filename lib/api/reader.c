#include "record/reader.h"
#include "api/arguments.h"

vc_status vc_reader_from_memory(const vc_catalog *catalog, const void *bytes, size_t length,
                                vc_reader **reader, vc_error *error) {
    if (!reader || (!bytes && length))
        return vci_fail_null(error, reader ? "bytes" : "reader");
    return vci_reader_new(catalog, NULL, NULL, (struct span){bytes, length}, reader, error);
}

vc_status vc_reader_from_callback(const vc_catalog *catalog, vc_read_callback callback, void *user,
                                  vc_reader **reader, vc_error *error) {
    if (!reader || !callback)
        return vci_fail_null(error, reader ? "callback" : "reader");
    return vci_reader_new(catalog, callback, user, (struct span){NULL, 0}, reader, error);
}

void vc_reader_free(vc_reader *reader) {
    if (reader)
        vci_reader_free(reader);
}

vc_status vc_reader_set(vc_reader *reader, int32_t key, int64_t value, vc_error *error) {
    if (!reader)
        return vci_fail_null(error, "reader");
    if (key != VC_READER_TAGS_ONLY && key != VC_READER_OFFSETS)
        return vci_fail(error, VC_ERROR_ARGUMENT, "%d is not a reader option", (int)key);
    bool is_offsets = key == VC_READER_OFFSETS;
    if (is_offsets && reader->has_begun)
        return vci_fail(error, VC_ERROR_STATE, "the offsets option is set before reading begins");
    vc_status status = vci_check_range(is_offsets ? "the offsets option" : "the tags-only option",
                                       value, 0, 1, error);
    if (status == VC_OK)
        *(is_offsets ? &reader->source.tracks_offsets : &reader->is_tags_only) = value;
    return status;
}

vc_status vc_reader_offset(const vc_reader *reader, int64_t *offset) {
    if (!reader || !offset)
        return VC_ERROR_NULL;
    if (!reader->source.tracks_offsets)
        return VC_ERROR_STATE;
    // The query advances the map of offsets, so even a const handle is for one thread at a time.
    *offset = vci_source_byte_offset(&((vc_reader *)reader)->source);
    return VC_OK;
}

vc_status vc_reader_set_variant(vc_reader *reader, const vc_variant *variant) {
    if (!reader || !variant)
        return VC_ERROR_NULL;
    vc_variant *old = reader->variants.untagged;
    reader->variants.untagged = vci_variant_retain(variant);
    vci_variant_release(old);
    return VC_OK;
}

int32_t vc_reader_next(vc_reader *reader, vc_record **record, vc_error *error) {
    if (record)
        *record = NULL;
    if (!reader || !record)
        return vci_fail_null(error, reader ? "record" : "reader");
    vc_error own;
    int status = vci_reader_next(reader, record, &own);
    if (status < 0 && error)
        *error = own;
    return status;
}
