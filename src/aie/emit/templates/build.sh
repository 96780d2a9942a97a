#!/bin/sh
# Builds ${top} with mlir-aie ${version} and Peano. Written by bitbeat.
#
#   sh build.sh          puts the two files beside this folder, for GGML_HSA_KERNEL_DIR
#   sh build.sh cache    puts them in ggml-hsa's cache
set -eu
cd "$(dirname "$0")"

{% raw %}
: "${MLIR_AIE_INSTALL_DIR:?set it, or source utils/env_setup.sh of mlir-aie}"
: "${PEANO_INSTALL_DIR:?set it, or source utils/env_setup.sh of mlir-aie}"

if [ "${1:-}" != cache ]; then
    root=$(cd ../.. && pwd)
elif [ -n "${GGML_HSA_KERNEL_CACHE_DIR:-}" ]; then
    root=$GGML_HSA_KERNEL_CACHE_DIR
elif [ -n "${XDG_CACHE_HOME:-}" ]; then
    root=$XDG_CACHE_HOME/ggml
elif [ -n "${HOME:-}" ]; then
    root=$HOME/.cache/ggml
else
    root=${TMPDIR:-/tmp}/ggml/ggml-hsa
fi
{% endraw %}
name=${top}
out=$root/${architecture}
mkdir -p "$out" work

{% if is_python %}
python3 "$name.py" > "$name.mlir"
{% endif %}
# A fused multiply-add would change the last bit of a result.
"$PEANO_INSTALL_DIR/bin/clang++" -c kernel.cc -o kernel.o --target=${architecture}-none-unknown-elf \
    -std=c++20 -O2 -DNDEBUG -ffp-contract=off -fno-exceptions -D__AIE_API_AIE_ADF_HPP__ \
    -I ../../include -I "$MLIR_AIE_INSTALL_DIR/include"
aiecc "$name.mlir" --peano="$PEANO_INSTALL_DIR" --tmpdir=work \
{% if has_subviews %}
    --no-compile-host --no-xchesscc --no-xbridge --alloc-scheme=basic-sequential \
    --aie-generate-pdi --aie-generate-npu-insts \
{% else %}
    --get-pdi --get-npu-insts \
{% endif %}
    --pdi-name="$out/$name.pdi" --npu-insts-name="$out/$name"_insts.bin
