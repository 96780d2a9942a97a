// It follows a user's file, and has an entry for each function that the design declares.

#if AIE_API_EMULATE_BFLOAT16_MMUL_WITH_BFP16
static_assert(aie::host::ASKS_FOR_BFP16, "give AIE_API_EMULATE_BFLOAT16_MMUL_WITH_BFP16 with --define, and not in the file");
#endif

const bitbeat::Entry bitbeat::ENTRIES[] = {
{% for kernel in kernels %}
    bitbeat::entry<${kernel.has_result | lower}{% for kind in kernel.arguments %}, bitbeat::${kind}{% endfor %}>(
        [](auto... given) -> decltype(${kernel.name}(given...)) { return ${kernel.name}(given...); }),
{% endfor %}
    {},
};
const unsigned bitbeat::ENTRY_COUNT = ${kernels | length};
