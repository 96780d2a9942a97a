// Each row of the result is the sum of three neighbouring rows of the image.
//
//   image --rows--> core --sums--> result
//
// An acquire says how many objects the core wants to hold in all. So acquiring 3 and releasing 1
// slides the window down by a row, and no row is sent twice. With one depth for all ends, the core
// gets a buffer more than its largest acquire, whatever that depth is: `plan` shows 4.
module {
  aie.device(npu1_1col) {
    %shim = aie.tile(0, 0)
    %worker = aie.tile(0, 2)

    aie.objectfifo @rows(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<16xi32>>
    aie.objectfifo @sums(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<16xi32>>

    aie.core(%worker) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c8 = arith.constant 8 : index
      %c16 = arith.constant 16 : index
      %ever = arith.constant 0xFFFFFFFF : index
      scf.for %image = %c0 to %ever step %c1 {
        scf.for %row = %c0 to %c8 step %c1 {
          %above, %here, %below = aie.objectfifo.acquire @rows(Consume, 3) : memref<16xi32>, memref<16xi32>, memref<16xi32>
          %out = aie.objectfifo.acquire @sums(Produce, 1) : memref<16xi32>
          scf.for %i = %c0 to %c16 step %c1 {
            %x = memref.load %above[%i] : memref<16xi32>
            %y = memref.load %here[%i] : memref<16xi32>
            %z = memref.load %below[%i] : memref<16xi32>
            %xy = arith.addi %x, %y : i32
            %sum = arith.addi %xy, %z : i32
            memref.store %sum, %out[%i] : memref<16xi32>
          }
          aie.objectfifo.release @rows(Consume, 1)
          aie.objectfifo.release @sums(Produce, 1)
        }
        // Without this, the next image would start with the last two rows of this one.
        aie.objectfifo.release @rows(Consume, 2)
      }
      aie.end
    }

    aie.runtime_sequence(%image: memref<10x16xi32>, %result: memref<8x16xi32>) {
      aiex.npu.dma_memcpy_nd(%image[0, 0, 0, 0][1, 1, 10, 16][0, 0, 16, 1]) {id = 0 : i64, metadata = @rows} : memref<10x16xi32>
      aiex.npu.dma_memcpy_nd(%result[0, 0, 0, 0][1, 1, 8, 16][0, 0, 16, 1]) {id = 1 : i64, metadata = @sums} : memref<8x16xi32>
      aiex.npu.dma_wait {symbol = @sums}
    }
  }
}
