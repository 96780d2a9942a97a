// A core copies objects of one value. The scaling benchmark puts their number in place of OBJECTS.
aie.device(npu1_1col) {
  %shim = aie.tile(0, 0)
  %worker = aie.tile(0, 2)
  aie.objectfifo @in(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<1xi32>>
  aie.objectfifo @out(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<1xi32>>

  aie.core(%worker) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %count = arith.constant OBJECTS : index
    scf.for %object = %c0 to %count step %c1 {
      %full = aie.objectfifo.acquire @in(Consume, 1) : !aie.objectfifosubview<memref<1xi32>>
      %x = aie.objectfifo.subview.access %full[0] : !aie.objectfifosubview<memref<1xi32>> -> memref<1xi32>
      %free = aie.objectfifo.acquire @out(Produce, 1) : !aie.objectfifosubview<memref<1xi32>>
      %y = aie.objectfifo.subview.access %free[0] : !aie.objectfifosubview<memref<1xi32>> -> memref<1xi32>
      %value = memref.load %x[%c0] : memref<1xi32>
      memref.store %value, %y[%c0] : memref<1xi32>
      aie.objectfifo.release @in(Consume, 1)
      aie.objectfifo.release @out(Produce, 1)
    }
    aie.end
  }

  aie.runtime_sequence(%a: memref<OBJECTSxi32>, %b: memref<OBJECTSxi32>) {
    aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, OBJECTS][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<OBJECTSxi32>
    aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, OBJECTS][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<OBJECTSxi32>
    aiex.npu.dma_wait {symbol = @out}
  }
}
