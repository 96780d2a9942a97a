"""Downloads a small language model from Hugging Face, and writes it as a GGUF file."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

MODELS = {"smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct", "distilgpt2": "distilbert/distilgpt2"}
Q8_0 = gguf.GGMLQuantizationType.Q8_0
Tensors = Iterator[tuple[str, Any]]


def llama(writer: gguf.GGUFWriter, config: dict[str, Any], weights: dict[str, Any]) -> Tensors:
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads["q_proj"])
    writer.add_tokenizer_pre("smollm")
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, values in weights.items():
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring values, and Hugging Face the two halves of a head.
            halves = values.reshape(count, 2, -1, values.shape[1])
            values = halves.swapaxes(1, 2).reshape(values.shape)
        yield str(names.get_name(name, (".weight",))), values


def gpt2(writer: gguf.GGUFWriter, config: dict[str, Any], weights: dict[str, Any]) -> Tensors:
    writer.add_context_length(config["n_positions"])
    writer.add_embedding_length(config["n_embd"])
    writer.add_feed_forward_length(4 * config["n_embd"])
    writer.add_block_count(config["n_layer"])
    writer.add_head_count(config["n_head"])
    writer.add_layer_norm_eps(config["layer_norm_epsilon"])
    writer.add_tokenizer_pre("gpt-2")
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.GPT2, config["n_layer"])
    for name, values in weights.items():
        # These are stored masks, and no weights.
        if not name.endswith((".attn.bias", ".attn.masked_bias")):
            is_transposed = name.endswith(("c_attn.weight", "c_proj.weight", "c_fc.weight"))
            yield (
                str(names.get_name(name, (".weight", ".bias"))),
                values.T if is_transposed else values,
            )


def add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: Any) -> None:
    ids = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(ids, key=ids.get)
    kinds = [gguf.TokenType.CONTROL if it in special else gguf.TokenType.NORMAL for it in tokens]
    merges = [it if isinstance(it, str) else " ".join(it) for it in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def convert(model: str, out: Path, kind: str) -> None:
    config, tokenizer = (
        json.loads(Path(hf_hub_download(MODELS[model], name)).read_bytes())
        for name in ("config.json", "tokenizer.json")
    )
    weights = load_file(hf_hub_download(MODELS[model], "model.safetensors"))
    architecture = config["model_type"]
    writer = gguf.GGUFWriter(out, architecture)
    add_tokenizer(writer, config, tokenizer)
    for name, values in {"llama": llama, "gpt2": gpt2}[architecture](writer, config, weights):
        if values.ndim == 1 or name.startswith("position_embd"):
            writer.add_tensor(name, values.astype(np.float32))
        elif kind == "q8_0":
            blocks = gguf.quantize(np.ascontiguousarray(values, np.float32), Q8_0)
            writer.add_tensor(name, blocks, raw_dtype=Q8_0)
        else:
            halves = np.ascontiguousarray(values, ml_dtypes.bfloat16)
            writer.add_tensor(name, halves.view(np.uint8), raw_dtype=gguf.GGMLQuantizationType.BF16)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("out", type=Path)
    parser.add_argument("--type", choices=("bf16", "q8_0"), default="bf16")
    args = parser.parse_args()
    convert(args.model, args.out, args.type)
