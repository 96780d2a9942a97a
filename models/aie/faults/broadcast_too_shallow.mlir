// A broadcast goes at the pace of its slowest consumer. `other` starts on it only once `worker` has
// seen four objects, so it needs room for all four. The memory tile sends each object twice.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %memory = aie.tile(0, 1)
  %worker = aie.tile(0, 2)
  %other = aie.tile(0, 4)
  aie.objectfifo @in(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<256xi32>>
  aie.objectfifo @shared(%memory, {%worker, %other}, [2, 2, 2]) {repeat_count = 2 : i32} : !aie.objectfifo<memref<256xi32>> // broken
  //+ aie.objectfifo @shared(%memory, {%worker, %other}, [2, 2, 4]) {repeat_count = 2 : i32} : !aie.objectfifo<memref<256xi32>>
  aie.objectfifo.link [@in] -> [@shared] ([] [])
  aie.objectfifo @seen(%worker, {%other}, 2 : i32) : !aie.objectfifo<memref<1xi32>>
  aie.objectfifo @out(%other, {%shim}, 2 : i32) : !aie.objectfifo<memref<256xi32>>
  func.func private @passThroughLine(memref<256xi32>, memref<256xi32>, i32)
  aie.core(%worker) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ever = arith.constant 0xFFFFFFFF : index
    %c4 = arith.constant 4 : index
    scf.for %i = %c0 to %ever step %c1 {
      scf.for %j = %c0 to %c4 step %c1 {
        %in = aie.objectfifo.acquire @shared(Consume, 1) : memref<256xi32>
        aie.objectfifo.release @shared(Consume, 1)
      }
      %flag = aie.objectfifo.acquire @seen(Produce, 1) : memref<1xi32>
      aie.objectfifo.release @seen(Produce, 1)
    }
    aie.end
  }
  aie.core(%other) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ever = arith.constant 0xFFFFFFFF : index
    %c4 = arith.constant 4 : index
    %n = arith.constant 256 : i32
    scf.for %i = %c0 to %ever step %c1 {
      %flag = aie.objectfifo.acquire @seen(Consume, 1) : memref<1xi32>
      scf.for %j = %c0 to %c4 step %c1 {
        %in = aie.objectfifo.acquire @shared(Consume, 1) : memref<256xi32>
        %out = aie.objectfifo.acquire @out(Produce, 1) : memref<256xi32>
        func.call @passThroughLine(%in, %out, %n) : (memref<256xi32>, memref<256xi32>, i32) -> ()
        aie.objectfifo.release @shared(Consume, 1)
        aie.objectfifo.release @out(Produce, 1)
      }
      aie.objectfifo.release @seen(Consume, 1)
    }
    aie.end
  }
  aie.runtime_sequence(%x: memref<512xi32>, %y: memref<1024xi32>) {
    aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 512][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<512xi32>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 1024][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<1024xi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
