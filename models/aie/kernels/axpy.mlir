// One core calls the kernel in axpy.cc on each of four objects.
//
//   host --x, y--> core --z--> host
aie.device(npu2) {
  %shim = aie.tile(0, 0)
  %worker = aie.tile(0, 2)
  aie.objectfifo @x(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<1024xbf16>>
  aie.objectfifo @y(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<1024xbf16>>
  aie.objectfifo @z(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<1024xbf16>>
  func.func private @axpy(memref<1024xbf16>, memref<1024xbf16>, memref<1024xbf16>, i32)
  aie.core(%worker) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ever = arith.constant 0xFFFFFFFF : index
    %len = arith.constant 1024 : i32
    scf.for %i = %c0 to %ever step %c1 {
      %x = aie.objectfifo.acquire @x(Consume, 1) : memref<1024xbf16>
      %y = aie.objectfifo.acquire @y(Consume, 1) : memref<1024xbf16>
      %z = aie.objectfifo.acquire @z(Produce, 1) : memref<1024xbf16>
      func.call @axpy(%x, %y, %z, %len) : (memref<1024xbf16>, memref<1024xbf16>, memref<1024xbf16>, i32) -> ()
      aie.objectfifo.release @x(Consume, 1)
      aie.objectfifo.release @y(Consume, 1)
      aie.objectfifo.release @z(Produce, 1)
    }
    aie.end
  } {link_with = "axpy.o"}
  aie.runtime_sequence(%x: memref<4096xbf16>, %y: memref<4096xbf16>, %z: memref<4096xbf16>) {
    aiex.npu.dma_memcpy_nd(%x[0, 0, 0, 0][1, 1, 1, 4096][0, 0, 0, 1]) {id = 0 : i64, metadata = @x} : memref<4096xbf16>
    aiex.npu.dma_memcpy_nd(%y[0, 0, 0, 0][1, 1, 1, 4096][0, 0, 0, 1]) {id = 1 : i64, metadata = @y} : memref<4096xbf16>
    aiex.npu.dma_memcpy_nd(%z[0, 0, 0, 0][1, 1, 1, 4096][0, 0, 0, 1]) {id = 2 : i64, metadata = @z} : memref<4096xbf16>
    aiex.npu.dma_wait {symbol = @z}
  }
}
