// A core rounds down until something sets its mode, so these sums would all lean one way.
// `set_rounding` stands for a function of your own that calls `aie::set_rounding`; 12 is to even.
aie.device(npu1) {
  %shim = aie.tile(0, 0)
  %worker = aie.tile(0, 2)
  aie.objectfifo @a(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<1024xbf16>>
  aie.objectfifo @b(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<1024xbf16>>
  aie.objectfifo @out(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<1024xbf16>>
  func.func private @eltwise_add_bf16_vector(memref<1024xbf16>, memref<1024xbf16>, memref<1024xbf16>)
  func.func private @set_rounding(i32)
  aie.core(%worker) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ever = arith.constant 0xFFFFFFFF : index
    //+ %even = arith.constant 12 : i32
    //+ func.call @set_rounding(%even) : (i32) -> ()
    scf.for %i = %c0 to %ever step %c1 {
      %a = aie.objectfifo.acquire @a(Consume, 1) : memref<1024xbf16>
      %b = aie.objectfifo.acquire @b(Consume, 1) : memref<1024xbf16>
      %sum = aie.objectfifo.acquire @out(Produce, 1) : memref<1024xbf16>
      func.call @eltwise_add_bf16_vector(%a, %b, %sum) : (memref<1024xbf16>, memref<1024xbf16>, memref<1024xbf16>) -> ()
      aie.objectfifo.release @a(Consume, 1)
      aie.objectfifo.release @b(Consume, 1)
      aie.objectfifo.release @out(Produce, 1)
    }
    aie.end
  }
  aie.runtime_sequence(%a: memref<1024xbf16>, %b: memref<1024xbf16>, %y: memref<1024xbf16>) {
    aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, 1024][0, 0, 0, 1]) {id = 0 : i64, metadata = @a} : memref<1024xbf16>
    aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, 1024][0, 0, 0, 1]) {id = 1 : i64, metadata = @b} : memref<1024xbf16>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 1024][0, 0, 0, 1]) {id = 2 : i64, metadata = @out} : memref<1024xbf16>
    aiex.npu.dma_wait {symbol = @out}
  }
}
