// Each task takes one of the shim's 16 descriptors until it is freed.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %memory = aie.tile(0, 1)
  aie.objectfifo @in(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<16xi32>>
  aie.objectfifo @out(%memory, {%shim}, 2 : i32) : !aie.objectfifo<memref<16xi32>>
  aie.objectfifo.link [@in] -> [@out] ([] [])
  aie.runtime_sequence(%x: memref<256xi32>, %y: memref<256xi32>) {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    %c16 = arith.constant 16 : i64
    %drain = aiex.dma_configure_task_for @out {
      aie.dma_bd(%y : memref<256xi32> offset = 0 len = 256)
      aie.end
    } {issue_token = true}
    aiex.dma_start_task(%drain)
    scf.for %row = %c0 to %c16 step %c1 : i64 {
      %start = arith.muli %row, %c16 : i64
      %fill = aiex.dma_configure_task_for @in {
        aie.dma_bd(%x : memref<256xi32> offset = %start len = 16)
        aie.end
      } {issue_token = true}
      aiex.dma_start_task(%fill)
      //+ aiex.dma_await_task(%fill)
    }
    aiex.dma_await_task(%drain)
  }
}
