// Doubles 64 numbers in blocks of 8, with the locks, flows and DMA programs that two objectFIFOs of depth 1 would become.
//
//   shim MM2S 0 --> S2MM 0 --> %x --> core --> %y --> MM2S 0 --> shim S2MM 0
aie.device(npu1_1col) {
  %shim = aie.tile(0, 0)
  %worker = aie.tile(0, 2)
  %x = aie.buffer(%worker) : memref<8xi32>
  %y = aie.buffer(%worker) : memref<8xi32>
  %x_free = aie.lock(%worker, 0) {init = 1 : i32}
  %x_full = aie.lock(%worker, 1) {init = 0 : i32}
  %y_free = aie.lock(%worker, 2) {init = 1 : i32}
  %y_full = aie.lock(%worker, 3) {init = 0 : i32}
  aie.flow(%shim, DMA : 0, %worker, DMA : 0)
  aie.flow(%worker, DMA : 0, %shim, DMA : 0)
  aie.shim_dma_allocation @in(%shim, MM2S, 0)
  aie.shim_dma_allocation @out(%shim, S2MM, 0)

  aie.mem(%worker) {
    aie.dma_start(S2MM, 0, ^fill, ^output)
  ^fill:
    aie.use_lock(%x_free, AcquireGreaterEqual, 1)
    aie.dma_bd(%x : memref<8xi32>, 0, 8)
    aie.use_lock(%x_full, Release, 1)
    aie.next_bd ^fill
  ^output:
    aie.dma_start(MM2S, 0, ^drain, ^end)
  ^drain:
    aie.use_lock(%y_full, AcquireGreaterEqual, 1)
    aie.dma_bd(%y : memref<8xi32>, 0, 8)
    aie.use_lock(%y_free, Release, 1)
    aie.next_bd ^drain
  ^end:
    aie.end
  }

  aie.core(%worker) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %forever = arith.constant 4294967295 : index
    scf.for %block = %c0 to %forever step %c1 {
      aie.use_lock(%x_full, AcquireGreaterEqual, 1)
      aie.use_lock(%y_free, AcquireGreaterEqual, 1)
      scf.for %i = %c0 to %c8 step %c1 {
        %value = memref.load %x[%i] : memref<8xi32>
        %twice = arith.addi %value, %value : i32
        memref.store %twice, %y[%i] : memref<8xi32>
      }
      aie.use_lock(%x_free, Release, 1)
      aie.use_lock(%y_full, Release, 1)
    }
    aie.end
  }

  aie.runtime_sequence(%a: memref<64xi32>, %b: memref<64xi32>) {
    aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<64xi32>
    aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<64xi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
