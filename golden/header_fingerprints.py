"""Writes the fingerprints by which bitbeat tells what arithmetic a project's headers have."""

import argparse
import re
import sys
from collections import defaultdict
from pathlib import Path

from old.items import fingerprint, tokens_by_name
from old.releases import RELEASES, ROOT, headers

# Under each header, the items that can decide bits: a name, the fingerprints of some of its
# versions, and after `=` how those differ from 1.3.0. releases/README.md explains the behaviours.
# `ceillog2` in nnet_mult.h is the `cast` for binary data and weights, named after its return type.
CLASSIFICATION = """
nnet_activation.h
  activ_config a7e83e80
  linear 51177210 efb94829
  relu 79894230 228256ab
  sigmoid_fcn_float 8d681b54
  init_sigmoid_table a32a0f1c
  sigmoid e47e06ee 5a5611b2
  softmax_implementation dadff15c 1f616d6a
  exp_fcn_float d684b67b
  softmax_real_val_from_idx 99b76579 249c3993
  softmax_idx_from_real_val b7fd9385 9773384e
  init_exp_table 2f207b34 = softmax-one-table-size
  init_exp_table d0454d16
  init_invert_table fece0886 = softmax-one-table-size
  init_invert_table 9df774c9
  softmax_latency 4b65a8c8 = softmax-sum-in-exp-type softmax-one-table-size
  softmax_latency 07e839c7
  softmax_stable 7981f926 = softmax-sum-in-exp-type softmax-signed-difference softmax-one-table-size
  softmax_stable a36d4b31
  init_exp_table_legacy bf35b94f
  init_invert_table_legacy ac350c7f
  softmax_legacy 48572592 e987bbce = softmax-one-table-size
  softmax_legacy 7e941ae0
  softmax 1af1322e 776dcfdf 639cc0b0
  init_tanh_table 05042fd7
  tanh fd9e422d 701f696f
  hard_sigmoid 7d2d8324 = hard-sigmoid-in-data-type
  hard_sigmoid 7eae695c
  leaky_relu 7034fd63 cec69042 = parameter-in-data-type
  leaky_relu d57df629
  thresholded_relu 78785ec5 d06fcdf7 = parameter-in-data-type
  thresholded_relu ee3ea4a9
  softplus_fcn_float fb617659
  init_softplus_table 247d7263
  softplus d48740af ef6e6425
  softsign_fcn_float a9975cba
  init_softsign_table ce7e6954
  softsign c3071372 6e1b8da2
  elu_fcn_float adcd4913
  init_elu_table ca3f27c6
  elu 674eec9e 6fa7aac7 = parameter-in-result-type
  elu 83b88cdb
  selu_fcn_float 543748d2
  init_selu_table 5c038e94
  selu 7dc430a5 d161d174 = selu-scale-in-result-type
  selu 47b861d4
  prelu 516430cb 9183788c = parameter-in-data-type
  prelu 5c75b3b1
  binary_tanh 717dfd2b 277a8590 = binary-tanh-strict
  binary_tanh 5e3d045f
  ternary_tanh 06273c3b 40574046
  softmax_argmax e33f9022 9f7c60e1
  hard_tanh b605d133
  softmax_multidim 1adf000b
nnet_activation_stream.h
  linear d3a22c8d 44101f0a
  relu 7d0b3188 c1e1ea2d
  sigmoid d98e2bd4 8c4536eb
  softmax_latency 2e56807d e02bba67 479fce5f = softmax-sum-in-exp-type softmax-one-table-size
  softmax_latency 75d78179
  softmax_stable 60cf0838 92cff90b be0579f4 = softmax-sum-in-exp-type softmax-signed-difference
      softmax-one-table-size
  softmax_stable 2494bb34
  softmax_legacy eb883880 da91d730 56533111
  softmax 943e2e3e 5facaa25 b2b0981d
  tanh 9a3060ae c0d8d3d4
  hard_sigmoid a4872b0a = hard-sigmoid-in-data-type
  hard_sigmoid c55f67f8
  leaky_relu 0e92f4c3 6706ebd7 = parameter-in-data-type
  leaky_relu 9b2ee38f
  thresholded_relu b5eb53ef 5193a94e = parameter-in-data-type
  thresholded_relu 3bcde4ab
  softplus eb1ea853 4a911853
  softsign 52dee7b3 bb8d383d
  elu 61390143 32109c3d = parameter-in-data-type
  elu 25e1e90e
  selu ed3b36c0 3c3a923f
  prelu b1b7c2a0 731619c4 = parameter-in-data-type
  prelu 9b8a206b
  softmax_argmax acb36614
  hard_tanh e554e493 b8842450
  binary_tanh a4c51afa = binary-tanh-strict
  binary_tanh df422c42
  ternary_tanh 239c148e
nnet_batchnorm.h
  batchnorm_config 0b599634 5283cebc
  normalize e5e50dc6 7e0de2af = product-in-result-type
  normalize d7264dff
  batchnorm_quantized_tanh_config 07ba5706 b0b518e6
  normalize_binary_tanh 1d6bdb27 fbedec16 118e78cf = threshold-strict
  normalize_binary_tanh 040d7363
  normalize_ternary_tanh b1ff89bd 9ef82dc2 e2fc5a00
nnet_batchnorm_stream.h
  normalize 1a067a28 4d214f72 = product-in-result-type
  normalize 7ea94bbd
  normalize_binary_tanh edd54f02 c9ad2873 a4cc5b78 = threshold-strict
  normalize_binary_tanh 7dd20b04
  normalize_ternary_tanh 68c76fe2 38567516 d1996809 b4af1d68
nnet_common.h
  reduce f6eaee2a 88e53b6f
  Op_add 3dca4b11
  Op_max 8db1c7de
nnet_conv1d.h
  conv1d_config 170cbaf6
  conv_1d_cl 20da1746 d07e1614 = kernel-by-strategy
  conv_1d_cl 4d9ebee0
  pointwise_conv_1d_cl b99fea07 = kernel-by-strategy
  pointwise_conv_1d_cl 2173e603
  Conv1DLatency a4aaf758 f85bc97e
  Conv1DResource 64b2a516 7c697a14
  BatchedDenseForConv1D a5f67880
nnet_conv1d_latency.h
  conv_1d_latency_cl a38499af = conv-channel-major conv-plain-product
  conv_1d_latency_cl 74e4f4b0 2129ef28 7f7f7969
  pointwise_conv_1d_cl 9e4dbc2b = conv-plain-product
  pointwise_conv_1d_latency_cl e7d9d82e = pointwise-split-by-reuse
  pointwise_conv_1d_latency_cl 99992e83
nnet_conv1d_resource.h
  im2col_1d_cl d9f6ec36 = im2col-channel-major
  im2col_1d_cl fe195b7a
  conv_1d_resource_cl f67a4a05 = conv-through-dense
  conv_1d_resource_cl 872d1c6f 241cc6d8 d17de5d9
nnet_conv2d.h
  conv2d_config eb8e80eb
  conv_2d_cl 1444ce39 fd6c25dc be2850f0 0c6f858b
  pointwise_conv_2d_cl 12de80c5 6f3d5d9b 56caa87e
nnet_conv2d_latency.h
  conv_2d_latency_cl 08f204d7 = conv-channel-major conv-plain-product
  conv_2d_latency_cl 3b47a531 985a9278 0c319b13
  pointwise_conv_2d_cl 58c9d07b = conv-plain-product
nnet_conv2d_resource.h
  im2col_2d_cl 781565cf = im2col-channel-major
  im2col_2d_cl d255b09d
  conv_2d_resource_cl f44a9da5 = conv-through-dense
  conv_2d_resource_cl ddd0deea bdefbe3c a4edd688 db4d920a
nnet_dense.h
  dense_config 8be05dc9 021e5742 75bb6920
  dense 2dc13a11 17661ffc = kernel-by-strategy
  dense d1b1141f
  DenseLatency 36c1f36e
  DenseResource_rf_leq_nin de2efeaf
  DenseResource_rf_gt_nin_rem0 faee2207
nnet_dense_latency.h
  dense_latency 3299106c 2a744fba 3130ef52
nnet_dense_resource.h
  dense_resource_rf_leq_nin cf45d22d 02fb57e2 6f77f043 1ff7b622
  dense_resource_rf_gt_nin_rem0 ff0059ca 7f5114d9 6f62bbcd 0925ffd2
  dense_resource_rf_gt_nin 9fe2552d 594435a8 c9bb2f88 fdad6a39
  dense_resource 606324ca
nnet_dense_stream.h
  dense_wrapper 2239d1c2 = kernel-by-strategy
  dense_wrapper f14e31f1 06505e27
  dense ceff0e90 77d80648 b79379fc 959e17cc
  dense_latency_wrapper 29017f69
  dense_resource_wrapper 195b31b3
  data_prepare 20650984
  res_write b56ffbc4
nnet_helpers.h
  load_weights_from_txt b4a6dc07 e4edf66a
  load_exponent_weights_from_txt 5e8ef89c
  ceillog2 52978087
  floorlog2 35d57db3
  pow2 f9932cc4
nnet_merge.h
  merge_config f0375fca 64626d90 b89154cd
  concat_config da4cad70
  add 0fa7afce 95c4e49d
  subtract ffcabd23 e0f4eaf2
  multiply e0f72849 ec5b21e5
  average febefe5f = average-of-product
  average bff4499c = average-divides
  average b26d583f 2240ea63
  maximum daa29cd8 4a8181ca dbd93f07
  minimum 170af864 b9549411 efcdd8af
  concatenate1d 331d1b9e
  concatenate2d_0 90378b9b
  concatenate2d_1 730675fb
  concatenate2d f7b4b465 = concat-axis-from-zero
  concatenate2d 19da61c4
  concatenate3d_0 f2a77855
  concatenate3d_1 f080edfc
  concatenate3d_2 63137eb9 = concat-stray-write concat-first-depth
  concatenate3d_2 29663d7c = concat-first-depth
  concatenate3d_2 a38f0312
  concatenate3d fb5dd07d = concat-axis-from-zero
  concatenate3d 13921058
nnet_mult.h
  both_binary eed95da8 fb5c8af1
  weight_binary 55b5b601 = negation-in-operand-type
  weight_binary 1cdbe8b6
  weight_ternary f9fe0adc = negation-in-operand-type
  weight_ternary 8209b274
  mult c8a7bf8b 35ea736d 6d287583
  weight_exponential 78589b30 = shift-in-result-type
  weight_exponential 86e3e093 = shift-in-data-type
  weight_exponential 8c3a6b7f = shift-in-wide-type
  weight_exponential 0d354d90
  ceillog2 f17706e4 20b3f2df = xnor-halved-count
  ceillog2 f2dcbf40
  data_binary 12d025a4 = negation-in-operand-type
  data_binary 64827943
  cast e504a1d8
nnet_padding.h
  padding1d_config bc3b7a8d
  zeropad1d_cl 2ec6c0a3
  padding2d_config 775a8871
  zeropad2d_cl 4bfdda3c
nnet_pooling.h
  max a8dfa16d = pool-in-data-type
  max 216260b0
  avg 3277242f = pool-in-data-type
  avg 08e67ba5
  pool_op 63057310 = pool-in-data-type
  pool_op c67e53ae
  pad_val b4b063aa
  pooling1d_config b40367e6 7ec2c06b 5ab73ba3
  pooling1d_cl 7fe23689 = pool-in-data-type pool-flat
  pooling1d_cl 507a9eba = pool-in-data-type pool-window-is-stride pool-pad-not-subtracted
      pool-rescale-integer pool-ignores-count-pad
  pooling1d_cl af3bbdaf = pool-in-data-type pool-window-is-stride pool-rescale-fixed
      pool-ignores-count-pad
  pooling1d_cl 4d263cf5 = pool-in-data-type pool-window-is-stride pool-rescale-fixed
  pooling1d_cl 372d9afb = pool-count-by-stride
  pooling1d_cl af42e0e8
  pooling2d_config c57a86fa 85268399 8dd3bf8f 1432b156
  pooling2d_cl 2d6661fe = pool-in-data-type pool-window-is-stride pool-pad-not-subtracted
      pool-rescale-integer pool-ignores-count-pad
  pooling2d_cl 39a72302 = pool-in-data-type pool-window-is-stride pool-rescale-fixed
      pool-ignores-count-pad
  pooling2d_cl 41315990 = pool-in-data-type pool-window-is-stride pool-rescale-fixed
  pooling2d_cl fdb9c6b4 = pool-window-is-stride
  pooling2d_cl ba473cb8
  global_pooling1d_cl 22d6762e = pool-in-data-type
  global_pooling1d_cl bc24b33a
  global_pooling2d_cl d5e404ee = pool-in-data-type
  global_pooling2d_cl ec1e28f6
nnet_sepconv1d.h
  depthwise_conv_1d_cl eb4dae5b 516c4df8
  separable_conv_1d_cl 0ffd89c2
nnet_sepconv1d_latency.h
  depthwise_conv_1d_latency_cl a739b334
nnet_sepconv2d.h
  depthwise_conv_2d_cl 2694629e f5aee049
  separable_conv_2d_cl c307132b
nnet_sepconv2d_latency.h
  depthwise_conv_2d_latency_cl bed2c456
"""

Version = tuple[str, str, str]  # header, name, fingerprint


def classified() -> dict[Version, str]:
    behaviours: dict[Version, str] = {}
    header = ""
    for row in re.sub(r"\n {6}", " ", CLASSIFICATION).strip().splitlines():
        if not row.startswith(" "):
            header = row
            continue
        versions, _, differences = row.partition("=")
        name, *fingerprints = versions.split()
        for found in fingerprints:
            behaviours[header, name, found] = ",".join(differences.split()) or "-"
    return behaviours


def released(wanted: set[tuple[str, str]]) -> dict[Version, list[str]]:
    """The releases, oldest first, that have each version of the wanted items."""
    releases: dict[Version, list[str]] = defaultdict(list)
    files = {header for header, _ in wanted}
    for release in RELEASES:
        for path in {*headers(release, False).values(), *headers(release, True).values()}:
            if path.name in files:
                for name, tokens in tokens_by_name(path.read_text(encoding="utf-8")).items():
                    if (path.name, name) in wanted:
                        releases[path.name, name, fingerprint(tokens)].append(release)
    return releases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "src/hls/project/fingerprints.txt")
    args = parser.parse_args()
    behaviours = classified()
    releases = released({(header, name) for header, name, _ in behaviours})
    faults = [
        f"{'unclassified' if version in releases else 'in no release'}: {' '.join(version)}"
        for version in sorted(releases.keys() ^ behaviours.keys())
    ]
    if faults:
        sys.exit("\n".join(faults))
    lines = (
        f"{' '.join(version)} {having[0]}..{having[-1]} {behaviours[version]}\n"
        for version, having in releases.items()
    )
    args.out.write_text("".join(sorted(lines)))


if __name__ == "__main__":
    main()
