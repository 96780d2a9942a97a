// Four buffers of 16 KiB fill the core's memory, and the stack needs 1 KiB more.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %worker = aie.tile(0, 2)
  aie.objectfifo @in(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<4096xi32>>
  aie.objectfifo @out(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<4096xi32>> // broken
  //+ aie.objectfifo @out(%worker, {%shim}, 1 : i32) : !aie.objectfifo<memref<4096xi32>>
  func.func private @passThroughLine(memref<4096xi32>, memref<4096xi32>, i32)
  aie.core(%worker) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ever = arith.constant 0xFFFFFFFF : index
    %n = arith.constant 4096 : i32
    scf.for %i = %c0 to %ever step %c1 {
      %in = aie.objectfifo.acquire @in(Consume, 1) : memref<4096xi32>
      %out = aie.objectfifo.acquire @out(Produce, 1) : memref<4096xi32>
      func.call @passThroughLine(%in, %out, %n) : (memref<4096xi32>, memref<4096xi32>, i32) -> ()
      aie.objectfifo.release @in(Consume, 1)
      aie.objectfifo.release @out(Produce, 1)
    }
    aie.end
  }
  aie.runtime_sequence(%x: memref<4096xi32>, %y: memref<4096xi32>) {
    aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 4096][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<4096xi32>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 4096][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<4096xi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
