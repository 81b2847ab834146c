// Succeeds only with a library built with -Dtraining=false -Dnetworks=false.
#include <stdio.h>
#include <variantchess.h>

int main(void) {
    vc_variant *anarch;
    vc_network *network;
    vc_trainer *trainer;
    vc_selfplay *selfplay;
    vc_error error;
    if (vc_variant_new("anarch", &anarch, NULL) ||
        vc_network_builtin(anarch, &network, NULL) == VC_OK ||
        vc_trainer_new(anarch, &trainer, NULL) != VC_ERROR_UNSUPPORTED ||
        vc_selfplay_new(anarch, &selfplay, &error) != VC_ERROR_UNSUPPORTED)
        return 1;
    puts(error.message);
    vc_variant_free(anarch);
    return 0;
}
