// Two cores share each row: one doubles its left half, and the other triples its right half.
//
//                      +--to_left---> core --from_left---+
//   x --in--> memory tile                                 memory tile --out--> y
//                      +--to_right--> core --from_right--+
//
// A link's offsets say where each part starts in the wide object, in elements. Those of a join
// come first, and those of a split second.
module {
  aie.device(npu2_1col) {
    %shim = aie.tile(0, 0)
    %memory = aie.tile(0, 1)
    %left = aie.tile(0, 2)
    %right = aie.tile(0, 3)

    aie.objectfifo @in(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<16xi32>>
    aie.objectfifo @to_left(%memory, {%left}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
    aie.objectfifo @to_right(%memory, {%right}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
    aie.objectfifo.link [@in] -> [@to_left, @to_right] ([] [0, 8])

    aie.objectfifo @from_left(%left, {%memory}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
    aie.objectfifo @from_right(%right, {%memory}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
    aie.objectfifo @out(%memory, {%shim}, 2 : i32) : !aie.objectfifo<memref<16xi32>>
    aie.objectfifo.link [@from_left, @from_right] -> [@out] ([0, 8] [])

    func.func @scale(%in: memref<8xi32>, %out: memref<8xi32>, %factor: i32) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c8 = arith.constant 8 : index
      scf.for %i = %c0 to %c8 step %c1 {
        %x = memref.load %in[%i] : memref<8xi32>
        %y = arith.muli %x, %factor : i32
        memref.store %y, %out[%i] : memref<8xi32>
      }
      return
    }

    aie.core(%left) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %factor = arith.constant 2 : i32
      %ever = arith.constant 0xFFFFFFFF : index
      scf.for %row = %c0 to %ever step %c1 {
        %in = aie.objectfifo.acquire @to_left(Consume, 1) : memref<8xi32>
        %out = aie.objectfifo.acquire @from_left(Produce, 1) : memref<8xi32>
        func.call @scale(%in, %out, %factor) : (memref<8xi32>, memref<8xi32>, i32) -> ()
        aie.objectfifo.release @to_left(Consume, 1)
        aie.objectfifo.release @from_left(Produce, 1)
      }
      aie.end
    }

    aie.core(%right) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %factor = arith.constant 3 : i32
      %ever = arith.constant 0xFFFFFFFF : index
      scf.for %row = %c0 to %ever step %c1 {
        %in = aie.objectfifo.acquire @to_right(Consume, 1) : memref<8xi32>
        %out = aie.objectfifo.acquire @from_right(Produce, 1) : memref<8xi32>
        func.call @scale(%in, %out, %factor) : (memref<8xi32>, memref<8xi32>, i32) -> ()
        aie.objectfifo.release @to_right(Consume, 1)
        aie.objectfifo.release @from_right(Produce, 1)
      }
      aie.end
    }

    aie.runtime_sequence(%x: memref<12x16xi32>, %y: memref<12x16xi32>) {
      aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 192][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<12x16xi32>
      aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 192][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<12x16xi32>
      aiex.npu.dma_wait {symbol = @out}
    }
  }
}
