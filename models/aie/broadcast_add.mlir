// Adds one row of biases to each row of a matrix.
//
//   x -----rows----+
//                   core --sums--> y
//   bias --biases--+
//
// A stride of 0 sends the same data again. Only the outermost of a shim's four dimensions may have
// it, and that one repeats at most 64 times. For more rows, let the core hold the biases instead.
module {
  aie.device(npu2_1col) {
    %shim = aie.tile(0, 0)
    %worker = aie.tile(0, 2)

    aie.objectfifo @rows(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<12xf32>>
    aie.objectfifo @biases(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<12xf32>>
    aie.objectfifo @sums(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<12xf32>>

    aie.core(%worker) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c12 = arith.constant 12 : index
      %ever = arith.constant 0xFFFFFFFF : index
      scf.for %row = %c0 to %ever step %c1 {
        %left = aie.objectfifo.acquire @rows(Consume, 1) : memref<12xf32>
        %right = aie.objectfifo.acquire @biases(Consume, 1) : memref<12xf32>
        %out = aie.objectfifo.acquire @sums(Produce, 1) : memref<12xf32>
        scf.for %i = %c0 to %c12 step %c1 {
          %p = memref.load %left[%i] : memref<12xf32>
          %q = memref.load %right[%i] : memref<12xf32>
          %sum = arith.addf %p, %q : f32
          memref.store %sum, %out[%i] : memref<12xf32>
        }
        aie.objectfifo.release @rows(Consume, 1)
        aie.objectfifo.release @biases(Consume, 1)
        aie.objectfifo.release @sums(Produce, 1)
      }
      aie.end
    }

    aie.runtime_sequence(%x: memref<6x12xf32>, %bias: memref<12xf32>, %y: memref<6x12xf32>) {
      aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 72][0, 0, 0, 1]) {id = 0 : i64, metadata = @rows} : memref<6x12xf32>
      aiex.npu.dma_memcpy_nd(%bias[0, 0, 0, 0][6, 1, 1, 12][0, 0, 0, 1]) {id = 1 : i64, metadata = @biases} : memref<12xf32>
      aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 72][0, 0, 0, 1]) {id = 2 : i64, metadata = @sums} : memref<6x12xf32>
      aiex.npu.dma_wait {symbol = @sums}
    }
  }
}
