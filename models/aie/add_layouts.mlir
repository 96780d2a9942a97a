// Adds two 4 x 6 matrices that lie differently in memory: `a` is a part of a wider matrix, from row 1
// and column 2 on, and `b` is stored column by column.
//
//   a --window--+
//                core --sums--> y
//   b --turned--+
//
// The shim's patterns bring both into the order of rows, so the core only adds what arrives.
module {
  aie.device(npu2_1col) {
    %shim = aie.tile(0, 0)
    %worker = aie.tile(0, 2)

    aie.objectfifo @window(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<6xi32>>
    aie.objectfifo @turned(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<6xi32>>
    aie.objectfifo @sums(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<6xi32>>

    aie.core(%worker) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c6 = arith.constant 6 : index
      %ever = arith.constant 0xFFFFFFFF : index
      scf.for %row = %c0 to %ever step %c1 {
        %left = aie.objectfifo.acquire @window(Consume, 1) : memref<6xi32>
        %right = aie.objectfifo.acquire @turned(Consume, 1) : memref<6xi32>
        %out = aie.objectfifo.acquire @sums(Produce, 1) : memref<6xi32>
        scf.for %i = %c0 to %c6 step %c1 {
          %p = memref.load %left[%i] : memref<6xi32>
          %q = memref.load %right[%i] : memref<6xi32>
          %sum = arith.addi %p, %q : i32
          memref.store %sum, %out[%i] : memref<6xi32>
        }
        aie.objectfifo.release @window(Consume, 1)
        aie.objectfifo.release @turned(Consume, 1)
        aie.objectfifo.release @sums(Produce, 1)
      }
      aie.end
    }

    aie.runtime_sequence(%a: memref<6x10xi32>, %b: memref<6x4xi32>, %y: memref<4x6xi32>) {
      // The three lists are offsets, sizes and strides. Each offset counts in steps of its own stride.
      aiex.npu.dma_memcpy_nd(%a[0, 0, 1, 2][1, 1, 4, 6][0, 0, 10, 1]) {id = 0 : i64, metadata = @window} : memref<6x10xi32>
      aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 4, 6][0, 0, 1, 4]) {id = 1 : i64, metadata = @turned} : memref<6x4xi32>
      aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 24][0, 0, 0, 1]) {id = 2 : i64, metadata = @sums} : memref<4x6xi32>
      aiex.npu.dma_wait {symbol = @sums}
    }
  }
}
