// Only the outermost dimension can repeat data. The order changes with the cure.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %memory = aie.tile(0, 1)
  aie.objectfifo @in(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<32xi32>>
  aie.objectfifo @out(%memory, {%shim}, 2 : i32) : !aie.objectfifo<memref<32xi32>>
  aie.objectfifo.link [@in] -> [@out] ([] [])
  aie.runtime_sequence(%x: memref<128xi32>, %y: memref<256xi32>) {
    aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][2, 2, 2, 32][32, 0, 64, 1]) {id = 0 : i64, metadata = @in} : memref<128xi32> // broken
    //+ aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][2, 2, 2, 32][0, 32, 64, 1]) {id = 0 : i64, metadata = @in} : memref<128xi32>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 256][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<256xi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
