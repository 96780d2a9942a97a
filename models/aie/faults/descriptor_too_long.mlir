// A memory tile's descriptor moves at most 131,071 words. This object fits the memory, but has one more.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %memory = aie.tile(0, 1)
  aie.objectfifo @in(%shim, {%memory}, 1 : i32) : !aie.objectfifo<memref<131072xi32>> // broken
  //+ aie.objectfifo @in(%shim, {%memory}, 1 : i32) : !aie.objectfifo<memref<65536xi32>>
  aie.objectfifo @out(%memory, {%shim}, 1 : i32) : !aie.objectfifo<memref<65536xi32>>
  aie.objectfifo.link [@in] -> [@out] ([] [])
  aie.runtime_sequence(%x: memref<131072xi32>, %y: memref<131072xi32>) {
    aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 131072][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<131072xi32>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 131072][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<131072xi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
