// ${top}, for mlir-aie ${version}. Written by bitbeat.
{% macro memref(words) %}memref<${words}xi32>{% endmacro %}
{% macro subview(words) %}!aie.objectfifosubview<${memref(words)}>{% endmacro %}
{% macro signature() %}({% for words in kernel.memrefs %}${memref(words)}, {% endfor %}${(["i32"] * kernel.numbers) | join(", ")}){% endmacro %}
{% macro names(prefix, items) %}{% for item in items %}${prefix}${item}${"" if loop.last else ", "}{% endfor %}{% endmacro %}
module {
  aie.device(${device}) {
    // `bitbeat.kernel` tells bitbeat what kernel.cc computes.
    func.func private @${kernel.symbol}${signature()} attributes {bitbeat.kernel = "${kernel.description}", link_with = "kernel.o"}

{% for tile in tiles %}
    %${tile.name} = aie.tile(${tile.column}, ${tile.row})
{% endfor %}
{% for buffer in locals %}
    %${buffer.name} = aie.buffer(%${buffer.tile}) {sym_name = "${buffer.name}"} : ${memref(buffer.words)}
{% endfor %}

{% for fifo in fifos %}
    aie.objectfifo @${fifo.name}(%${fifo.producer}, {${names("%", fifo.consumers)}}, [${fifo.depths | join(", ")}])${" {repeat_count = " ~ fifo.repeats ~ " : i32}" if fifo.repeats > 1 else ""} : !aie.objectfifo<${memref(fifo.words)}>
{% endfor %}
{% for link in links %}
    aie.objectfifo.link [${names("@", link.inputs)}] -> [${names("@", link.outputs)}] ([${link.join | join(", ")}] [${link.split | join(", ")}])
{% endfor %}
{% for core in cores %}

    aie.core(%${core.tile}) {
{% for value in core.indices %}
      %c${value} = arith.constant ${value} : index
{% endfor %}
{% for value in core.numbers %}
      %n${value} = arith.constant ${value} : i32
{% endfor %}
{% for it in core.lines %}
{% set indent = "  " * (3 + it.depth) %}
{% if it.kind == "for" %}
${indent}scf.for %${it.index} = %c0 to %c${it.trips} step %c1 {
{% elif it.kind == "end" %}
${indent}}
{% elif it.kind == "acquire" and has_subviews %}
${indent}%${it.object}_view = aie.objectfifo.acquire @${it.fifo}(${it.port}, 1) : ${subview(it.words)}
${indent}%${it.object} = aie.objectfifo.subview.access %${it.object}_view[0] : ${subview(it.words)} -> ${memref(it.words)}
{% elif it.kind == "acquire" %}
${indent}%${it.object} = aie.objectfifo.acquire @${it.fifo}(${it.port}, 1) : ${memref(it.words)}
{% elif it.kind == "release" %}
${indent}aie.objectfifo.release @${it.fifo}(${it.port}, 1)
{% elif it.kind == "cast" %}
${indent}%${it.to} = arith.index_cast %${it.index} : index to i32
{% else %}
${indent}func.call @${kernel.symbol}({% for argument in it.arguments %}%${"n" if argument is number else ""}${argument}${"" if loop.last else ", "}{% endfor %}) : ${signature()} -> ()
{% endif %}
{% endfor %}
      aie.end
    } {stack_size = ${core.stack} : i32}
{% endfor %}

    aie.runtime_sequence({% for buffer in buffers %}%${buffer.name}: ${memref(buffer.words)}${"" if loop.last else ", "}{% endfor %}) {
{% if loads_itself %}
      aiex.npu.load_pdi {device_ref = @main}
{% endif %}
{% for step in sequence %}
{% if step.buffer is defined %}
      aiex.npu.dma_memcpy_nd(%${step.buffer}[${step.offsets | join(", ")}][${step.sizes | join(", ")}][${step.strides | join(", ")}]) {id = ${step.id} : i64, issue_token = true, metadata = @${step.fifo}} : ${memref(step.words)}
{% else %}
      aiex.npu.dma_wait {symbol = @${step.fifo}}
{% endif %}
{% endfor %}
    }
  }
}
