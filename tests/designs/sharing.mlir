// Three neighbouring cores use the buffers of the middle one, which sends %y to the host once all three have ended.
aie.device(npu1_1col) {
  %shim = aie.tile(0, 0)
  %south = aie.tile(0, 2)
  %middle = aie.tile(0, 3)
  %north = aie.tile(0, 4)
  %y = aie.buffer(%middle) {sym_name = "y"} : memref<64xi32> = dense<0>
  %ended = aie.lock(%middle, 0) {init = 0 : i32}
  %other = aie.lock(%middle, 1) {init = 0 : i32}
  aie.flow(%middle, DMA : 0, %shim, DMA : 0)
  aie.shim_dma_allocation @out(%shim, S2MM, 0)
  // DECLARATIONS
  aie.mem(%middle) {
    aie.dma_start(MM2S, 0, ^drain, ^end)
  ^drain:
    aie.use_lock(%ended, AcquireGreaterEqual, 3)
    aie.dma_bd(%y : memref<64xi32>, 0, 64)
    aie.use_lock(%other, Release, 1)
    aie.next_bd ^drain
  ^end:
    aie.end
  }
  aie.core(%south) {
    // SOUTH
    aie.use_lock(%ended, Release, 1)
    aie.end
  }
  aie.core(%middle) {
    // MIDDLE
    aie.use_lock(%ended, Release, 1)
    aie.end
  }
  aie.core(%north) {
    // NORTH
    aie.use_lock(%ended, Release, 1)
    aie.end
  }
  aie.runtime_sequence(%b: memref<64xi32>) {
    aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<64xi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
