#!/bin/sh
# Builds ${top} with Peano and mlir-aie. Written by bitbeat.
{% if is_hsaco %}
# It needs a build of mlir-aie that has aie-hsaco, such as 1.4.4.dev91.
#
#   sh build.sh          puts the .hsaco file beside this folder, for GGML_HSA_KERNEL_DIR
#   sh build.sh cache    puts it in ggml-hsa's cache
{% else %}
# It needs mlir-aie ${version}, and writes design.xclbin and insts.bin into this folder. ggml-hsa does not load those.
{% endif %}
set -eu
cd "$(dirname "$0")"

{% raw %}
: "${MLIR_AIE_INSTALL_DIR:?set it, or source utils/env_setup.sh of mlir-aie}"
: "${PEANO_INSTALL_DIR:?set it, or source utils/env_setup.sh of mlir-aie}"
{% endraw %}

name=${top}
mkdir -p work

{% if is_python %}
python3 "$name.py" > "$name.mlir"
{% endif %}
# A fused multiply-add would change the last bit of a result.
"$PEANO_INSTALL_DIR/bin/clang++" -c kernel.cc -o kernel.o --target=${architecture}-none-unknown-elf \
    -std=c++20 -O2 -DNDEBUG -ffp-contract=off -fno-exceptions -D__AIE_API_AIE_ADF_HPP__ \
    -I ../../include -I "$MLIR_AIE_INSTALL_DIR/include"
aiecc "$name.mlir" --peano="$PEANO_INSTALL_DIR" --tmpdir=work \
{% if is_full_elf %}
    --get-full-elf --full-elf-name="$PWD/design.elf"
{% else %}
{% if has_subviews %}
    --no-compile-host --no-xchesscc --no-xbridge --aie-generate-xclbin --aie-generate-npu-insts \
{% else %}
    --get-xclbin --get-npu-insts \
{% endif %}
    --xclbin-name="$PWD/design.xclbin" --npu-insts-name="$PWD/insts.bin"
{% endif %}
{% if is_hsaco %}

# Each buffer takes 16 bytes of arguments: its address and its size.
rm -f work/packed.hsaco
aie-hsaco --hsaco work/packed.hsaco --arch ${architecture} \
{% if is_full_elf %}
    --kernel-elf design.elf --kernel-kernarg ${16 * buffers}
{% else %}
    --kernel-name "$name" --kernel-xclbin design.xclbin --kernel-insts insts.bin --kernel-kernarg ${16 * buffers}
{% endif %}

{% raw %}
if [ "${1:-}" != cache ]; then
    root=../..
elif [ -n "${GGML_HSA_KERNEL_CACHE_DIR:-}" ]; then
    root=$GGML_HSA_KERNEL_CACHE_DIR
elif [ -n "${XDG_CACHE_HOME:-}" ]; then
    root=$XDG_CACHE_HOME/ggml
elif [ -n "${HOME:-}" ]; then
    root=$HOME/.cache/ggml
else
    root=/tmp/ggml/ggml-hsa
fi
{% endraw %}
mkdir -p "$root/${architecture}"
mv work/packed.hsaco "$root/${architecture}/$name.hsaco"
{% endif %}
