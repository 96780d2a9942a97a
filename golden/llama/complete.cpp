// Goes on with a sentence, as llama-simple does, but with two settings that only llama-completion has.
// That program would double the time of the tests' build.
//
// Usage: complete MODEL PROMPT TOKENS GPU_LAYERS FLASH_ATTENTION [TENSORS_ON_CPU]

#include <cstdio>
#include <string>
#include <vector>

#include "llama.h"

static void print(const llama_vocab *vocab, llama_token token) {
    char piece[128];
    const int length = llama_token_to_piece(vocab, token, piece, sizeof piece, 0, false);
    std::printf("%.*s", length, piece);
}

int main(int argc, char **argv) {
    if (argc < 6) return 2;
    const std::string prompt = argv[2];
    ggml_backend_load_all();

    // The list ends at a null pattern, and so does argv.
    const llama_model_tensor_buft_override on_cpu[] = {{argv[6], ggml_backend_cpu_buffer_type()}, {}};
    llama_model_params model_params = llama_model_default_params();
    model_params.n_gpu_layers = std::stoi(argv[4]);
    model_params.tensor_buft_overrides = on_cpu;
    llama_model *model = llama_model_load_from_file(argv[1], model_params);
    if (!model) return 1;

    llama_context_params context_params = llama_context_default_params();
    context_params.n_ctx = 256;
    const bool has_flash_attention = std::string(argv[5]) == "on";
    context_params.flash_attn_type = has_flash_attention ? LLAMA_FLASH_ATTN_TYPE_ENABLED : LLAMA_FLASH_ATTN_TYPE_DISABLED;
    llama_context *context = llama_init_from_model(model, context_params);
    if (!context) return 1;

    const llama_vocab *vocab = llama_model_get_vocab(model);
    std::vector<llama_token> tokens(context_params.n_ctx);
    tokens.resize(llama_tokenize(vocab, prompt.data(), prompt.size(), tokens.data(), tokens.size(), true, false));
    std::printf("%s", prompt.c_str());
    llama_sampler *greedy = llama_sampler_init_greedy();
    for (int left = std::stoi(argv[3]); left > 0; left--) {
        if (llama_decode(context, llama_batch_get_one(tokens.data(), tokens.size())) != 0) return 1;
        tokens = {llama_sampler_sample(greedy, context, -1)};
        print(vocab, tokens[0]);
    }
    llama_sampler_free(greedy);
    llama_free(context);
    llama_model_free(model);
}
