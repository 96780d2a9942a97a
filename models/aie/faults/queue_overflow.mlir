// A shim's channel queues four tasks, and drops any more. Nothing drains the array here until all
// have been started.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %memory = aie.tile(0, 1)
  aie.objectfifo @in(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<256xi32>>
  aie.objectfifo @out(%memory, {%shim}, 2 : i32) : !aie.objectfifo<memref<256xi32>>
  aie.objectfifo.link [@in] -> [@out] ([] [])
  aie.runtime_sequence(%x: memref<3584xi32>, %y: memref<3584xi32>) {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    %c14 = arith.constant 14 : i64
    //+ aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 3584][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<3584xi32>
    scf.for %i = %c0 to %c14 step %c1 : i64 {
      aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 256][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<3584xi32> // broken
      //+ aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 256][0, 0, 0, 1]) {id = 0 : i64, issue_token = true, metadata = @in} : memref<3584xi32>
      //+ aiex.npu.dma_wait {symbol = @in}
    }
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 3584][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<3584xi32> // broken
    aiex.npu.dma_wait {symbol = @out}
  }
}
