// 5005 values of 16 bits end within a word.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %memory = aie.tile(0, 1)
  aie.objectfifo @in(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<5006xbf16>>
  aie.objectfifo @out(%memory, {%shim}, 2 : i32) : !aie.objectfifo<memref<5006xbf16>>
  aie.objectfifo.link [@in] -> [@out] ([] [])
  aie.runtime_sequence(%x: memref<5006xbf16>, %y: memref<5006xbf16>) {
    aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 5005][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<5006xbf16> // broken
    //+ aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 5006][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<5006xbf16>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 5006][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<5006xbf16>
    aiex.npu.dma_wait {symbol = @out}
  }
}
