// The transpose of a 6 x 8 matrix, by the DMA alone.
//
//   a --rows--> memory tile --columns--> t
//
// A pattern lists loops from the outermost to the innermost. The memory tile reads its buffer down a
// column (6 elements, 8 apart), and does that for each column (8 times, 1 apart). This works only
// for elements of 32 bits, since a DMA moves whole words.
module {
  aie.device(npu1_1col) {
    %shim = aie.tile(0, 0)
    %memory = aie.tile(0, 1)

    aie.objectfifo @rows(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<6x8xi32>>
    aie.objectfifo @columns(%memory dimensionsToStream [<size = 8, stride = 1>, <size = 6, stride = 8>], {%shim}, 2 : i32) : !aie.objectfifo<memref<6x8xi32>>
    aie.objectfifo.link [@rows] -> [@columns] ([] [])

    aie.runtime_sequence(%a: memref<6x8xi32>, %t: memref<8x6xi32>) {
      aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, 48][0, 0, 0, 1]) {id = 0 : i64, metadata = @rows} : memref<6x8xi32>
      aiex.npu.dma_memcpy_nd(%t[0, 0, 0, 0][1, 1, 1, 48][0, 0, 0, 1]) {id = 1 : i64, metadata = @columns} : memref<8x6xi32>
      aiex.npu.dma_wait {symbol = @columns}
    }
  }
}
