// The host waits for four objects, but sends only three.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %worker = aie.tile(0, 2)
  aie.objectfifo @in(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<16xi32>>
  aie.objectfifo @out(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<16xi32>>
  func.func private @passThroughLine(memref<16xi32>, memref<16xi32>, i32)
  aie.core(%worker) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ever = arith.constant 0xFFFFFFFF : index
    %n = arith.constant 16 : i32
    scf.for %i = %c0 to %ever step %c1 {
      %in = aie.objectfifo.acquire @in(Consume, 1) : memref<16xi32>
      %out = aie.objectfifo.acquire @out(Produce, 1) : memref<16xi32>
      func.call @passThroughLine(%in, %out, %n) : (memref<16xi32>, memref<16xi32>, i32) -> ()
      aie.objectfifo.release @in(Consume, 1)
      aie.objectfifo.release @out(Produce, 1)
    }
    aie.end
  }
  aie.runtime_sequence(%x: memref<64xi32>, %y: memref<64xi32>) {
    aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 48][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<64xi32> // broken
    //+ aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<64xi32>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<64xi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
