"""Holds the backend to GGML's own tests, to the perplexity on GGML's CPU, and to Verilator."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from programs import CACHE, PROGRAMS, ROOT, conda, model, with_native_ggml

BITBEAT = ROOT / "target/release/bitbeat"
LEAST_CASES = 8000
MOST_DRIFT = 0.01
MODELS = (("smollm2", "bf16"), ("smollm2", "Q8_0"), ("smollm2", "Q4_K_M"), ("distilgpt2", "bf16"))
# llama-perplexity scores the second half of each chunk, which makes 2,040 tokens.
CHUNKS = ("--ctx-size", "512", "--batch-size", "512", "--chunks", "8")
# The text is the manual of a past release, which neither changes nor was seen in training.
TEXT = tuple(f"d8def0b:docs/{page}.md" for page in ("aie", "diagnosis", "internals", "mlir"))


def output_of(*command: str | Path) -> str:
    """Both streams, without colours."""
    done = subprocess.run(command, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, check=False)
    return re.sub(r"\x1b\[[\d;]*m", "", done.stdout.decode(errors="replace"))


def run_tests(*command: str | Path) -> tuple[str, int]:
    """Also returns how many cases pass. It says OK even if none has run, so only that tells."""
    text = output_of(BITBEAT, "ggml", "--", *command, "-b", "BITBEAT0", "-j", "2")
    counts = re.search(r"(\d+)/\d+ tests passed", text)
    return text, int(counts[1]) if counts else 0


def operators_agree(name: str, *command: str | Path) -> bool:
    text, passed = run_tests(*command)
    (CACHE / f"{name}.log").write_text(text)
    declined = Counter(re.findall(r"  (\w+)\(.*\): not supported \[BITBEAT0", text))
    failed = re.findall(r"  (\w+\(.*\)): FAIL", text)
    print(f"{name}: {passed} cases pass, {len(failed)} fail; declined: {declined.most_common()}")
    # GGML's vector code rounds the ties of q8_0 unlike its reference code, which the tests build.
    for case in list(failed):
        if "dst=q8_0" in case and run_tests(PROGRAMS["test-backend-ops"](), "-o", case)[1] > 0:
            print(f"passes against GGML's reference quantiser: {case}")
            failed.remove(case)
    return passed >= LEAST_CASES and not failed


def perplexity(text: str) -> float:
    found = re.search(r"Final estimate: PPL = ([\d.]+)", text)
    if not found:
        sys.exit(text)
    return float(found[1])


def perplexities_agree(name: str, kind: str, flash_attention: str) -> bool:
    text = CACHE / "text.txt"
    text.write_bytes(subprocess.check_output(("git", "show", *TEXT), cwd=ROOT))
    flags = ("--model", model(name, kind), "--file", text, "--flash-attn", flash_attention, *CHUNKS)
    command = (conda("bin/llama-perplexity"), *flags)
    # conda-forge's GGML would hand large batches to BLAS, which has another arithmetic.
    on_cpu = perplexity(output_of(*with_native_ggml(), *command))
    output = output_of(BITBEAT, "ggml", "--", *command)
    on_array = perplexity(output)
    is_whole = "declined  nothing" in output
    drift = on_array / on_cpu - 1
    print(
        f"{name:<11}{kind:<7} flash attention {flash_attention:<4} CPU {on_cpu:8.3f}  "
        f"array {on_array:8.3f}  {drift:+.2%}{'' if is_whole else '  SOME NODES WERE DECLINED'}"
    )
    return is_whole and abs(drift) <= MOST_DRIFT


def a_layer_agrees_with_verilator() -> bool:
    prompt = ("-p", "The capital of France is", "-n", "1", "-c", "256", "-no-cnv", "--no-warmup")
    # The last layer goes to the array, and the large product for the logits does not.
    one_layer = ("-m", model("smollm2", "Q8_0"), "-ngl", "2", "-ot", "token_embd=CPU")
    with tempfile.TemporaryDirectory() as folder:
        program = (conda("bin/llama-completion"), *one_layer, *prompt)
        output_of(BITBEAT, "ggml", "--capture", folder, "--", *program)
        graph = Path(folder, "graph-1")
        cosim = (BITBEAT, "cosim", graph / "graph.json", "--input", graph / "tensors.gguf")
        return subprocess.run(cosim, check=False).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("operators", "newest-operators", "perplexity", "layer"))
    only = parser.parse_args().only
    verdicts = []
    if only in (None, "operators"):
        # The reference is several times faster with this machine's vector instructions.
        tests = PROGRAMS["conda-test-backend-ops"]()
        verdicts.append(operators_agree("operators", *with_native_ggml(), tests))
    if only in (None, "newest-operators"):
        verdicts.append(operators_agree("newest-operators", PROGRAMS["newest-test-backend-ops"]()))
    if only in (None, "perplexity"):
        verdicts += [perplexities_agree(*it, flash) for it in MODELS for flash in ("on", "off")]
    if only in (None, "layer"):
        verdicts.append(a_layer_agrees_with_verilator())
    if not all(verdicts):
        sys.exit(f"wanted: no failure, {LEAST_CASES} cases, perplexities within {MOST_DRIFT:.0%}")


if __name__ == "__main__":
    main()
