// A 5 x 6 matrix times a 6 x 8 one, on a kernel that knows only 8 x 8.
//
//   a --a_in--> memory tile --a_padded--+
//                                        core --c_padded--> memory tile --c_out--> c
//   b --b_in--> memory tile --b_padded--+
//
// Only a memory tile can pad, as it sends. The FIFO's type has the padded size, the dimensions say
// what is really there, and each pair of `padDimensions` goes with one dimension. The padding of
// the result is dropped by a split, whose second part goes to a spare buffer.
module {
  aie.device(npu1_1col) {
    %shim = aie.tile(0, 0)
    %memory = aie.tile(0, 1)
    %worker = aie.tile(0, 2)

    aie.objectfifo @a_in(%shim, {%memory}, 1 : i32) : !aie.objectfifo<memref<5x6xi16>>
    aie.objectfifo @a_padded(%memory dimensionsToStream [<size = 5, stride = 6>, <size = 6, stride = 1>], {%worker}, 1 : i32) {padDimensions = #aie<bd_pad_layout_array[<const_pad_before = 0, const_pad_after = 3>, <const_pad_before = 0, const_pad_after = 2>]>} : !aie.objectfifo<memref<8x8xi16>>
    aie.objectfifo.link [@a_in] -> [@a_padded] ([] [])

    aie.objectfifo @b_in(%shim, {%memory}, 1 : i32) : !aie.objectfifo<memref<6x8xi16>>
    aie.objectfifo @b_padded(%memory dimensionsToStream [<size = 6, stride = 8>, <size = 8, stride = 1>], {%worker}, 1 : i32) {padDimensions = #aie<bd_pad_layout_array[<const_pad_before = 0, const_pad_after = 2>, <const_pad_before = 0, const_pad_after = 0>]>} : !aie.objectfifo<memref<8x8xi16>>
    aie.objectfifo.link [@b_in] -> [@b_padded] ([] [])

    aie.objectfifo @c_padded(%worker, {%memory}, 1 : i32) : !aie.objectfifo<memref<8x8xi32>>
    aie.objectfifo @c_out(%memory, {%shim}, 1 : i32) : !aie.objectfifo<memref<5x8xi32>>
    aie.objectfifo @c_rest(%memory, {%shim}, 1 : i32) : !aie.objectfifo<memref<3x8xi32>>
    aie.objectfifo.link [@c_padded] -> [@c_out, @c_rest] ([] [0, 40])

    // These are in mlir-aie's aie_kernels, and bitbeat knows them.
    func.func private @zero_scalar_i32(memref<8x8xi32>) attributes {link_with = "mm.o"}
    func.func private @matmul_scalar_i16_i32(memref<8x8xi16>, memref<8x8xi16>, memref<8x8xi32>) attributes {link_with = "mm.o"}

    aie.core(%worker) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %ever = arith.constant 0xFFFFFFFF : index
      scf.for %product = %c0 to %ever step %c1 {
        %a = aie.objectfifo.acquire @a_padded(Consume, 1) : memref<8x8xi16>
        %b = aie.objectfifo.acquire @b_padded(Consume, 1) : memref<8x8xi16>
        %c = aie.objectfifo.acquire @c_padded(Produce, 1) : memref<8x8xi32>
        func.call @zero_scalar_i32(%c) : (memref<8x8xi32>) -> ()
        func.call @matmul_scalar_i16_i32(%a, %b, %c) : (memref<8x8xi16>, memref<8x8xi16>, memref<8x8xi32>) -> ()
        aie.objectfifo.release @a_padded(Consume, 1)
        aie.objectfifo.release @b_padded(Consume, 1)
        aie.objectfifo.release @c_padded(Produce, 1)
      }
      aie.end
    }

    aie.runtime_sequence(%a: memref<5x6xi16>, %b: memref<6x8xi16>, %c: memref<5x8xi32>, %spare: memref<3x8xi32>) {
      aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, 30][0, 0, 0, 1]) {id = 0 : i64, metadata = @a_in} : memref<5x6xi16>
      aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, 48][0, 0, 0, 1]) {id = 1 : i64, metadata = @b_in} : memref<6x8xi16>
      aiex.npu.dma_memcpy_nd(%c[0, 0, 0, 0][1, 1, 1, 40][0, 0, 0, 1]) {id = 2 : i64, metadata = @c_out} : memref<5x8xi32>
      aiex.npu.dma_memcpy_nd(%spare[0, 0, 0, 0][1, 1, 1, 24][0, 0, 0, 1]) {id = 3 : i64, metadata = @c_rest} : memref<3x8xi32>
      aiex.npu.dma_wait {symbol = @c_out}
      aiex.npu.dma_wait {symbol = @c_rest}
    }
  }
}
