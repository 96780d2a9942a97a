// Shared memory, initial values, repeats, a chain of descriptors, a parameter, and locks in a branch and a while.
// `y` is each of four rows of `x` times `gain`, plus row 0, 0, 1 and 1 of the table. The second and the fourth are negated.
aie.device(npu2) {
  %shim = aie.tile(0, 0)
  %memory = aie.tile(0, 1)
  %first = aie.tile(1, 2)
  %second = aie.tile(0, 2)
  %gain = aie.buffer(%first) {sym_name = "gain"} : memref<1xi32>
  aie.objectfifo @in(%shim, {%first}, 2 : i32) : !aie.objectfifo<memref<4xi32>>
  aie.objectfifo @table(%memory, {%first}, 2 : i32) {repeat_count = 2 : i32} : !aie.objectfifo<memref<4xi32>> = [dense<[1, 2, 3, 4]> : memref<4xi32>, dense<100> : memref<4xi32>]
  aie.objectfifo @between(%first, {%second}, 3 : i32) : !aie.objectfifo<memref<4xi32>>
  aie.objectfifo @out(%second, {%shim}, 2 : i32) : !aie.objectfifo<memref<4xi32>>

  aie.core(%first) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %true = arith.constant true
    scf.while : () -> () {
      scf.condition(%true)
    } do {
      %x = aie.objectfifo.acquire @in(Consume, 1) : memref<4xi32>
      %row = aie.objectfifo.acquire @table(Consume, 1) : memref<4xi32>
      %y = aie.objectfifo.acquire @between(Produce, 1) : memref<4xi32>
      %k = memref.load %gain[%c0] : memref<1xi32>
      scf.for %i = %c0 to %c4 step %c1 {
        %p = memref.load %x[%i] : memref<4xi32>
        %q = memref.load %row[%i] : memref<4xi32>
        %scaled = arith.muli %p, %k : i32
        %sum = arith.addi %scaled, %q : i32
        memref.store %sum, %y[%i] : memref<4xi32>
      }
      aie.objectfifo.release @in(Consume, 1)
      aie.objectfifo.release @table(Consume, 1)
      aie.objectfifo.release @between(Produce, 1)
      scf.yield
    }
    aie.end
  }

  func.func @pass_on(%sign: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %x = aie.objectfifo.acquire @between(Consume, 1) : memref<4xi32>
    %y = aie.objectfifo.acquire @out(Produce, 1) : memref<4xi32>
    scf.for %i = %c0 to %c4 step %c1 {
      %p = memref.load %x[%i] : memref<4xi32>
      %q = arith.muli %p, %sign : i32
      memref.store %q, %y[%i] : memref<4xi32>
    }
    aie.objectfifo.release @between(Consume, 1)
    aie.objectfifo.release @out(Produce, 1)
    return
  }

  aie.core(%second) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ever = arith.constant 9223372036854775807 : index
    %plus = arith.constant 1 : i32
    %minus = arith.constant -1 : i32
    scf.for %n = %c0 to %ever step %c1 {
      %parity = arith.andi %n, %c1 : index
      %is_odd = arith.cmpi eq, %parity, %c1 : index
      scf.if %is_odd {
        func.call @pass_on(%minus) : (i32) -> ()
      } else {
        func.call @pass_on(%plus) : (i32) -> ()
      }
    }
    aie.end
  }

  aie.runtime_sequence(%x: memref<16xi32>, %y: memref<16xi32>, %k: i32) {
    aiex.npu.rtp_write(@gain, 0, %k) : i32
    %fill = aiex.dma_configure_task_for @in {
      aie.dma_bd(%x : memref<16xi32> offset = 0 len = 4 sizes = [4, 1, 1, 4] strides = [4, 0, 0, 1])
      aie.end
    } {repeat_count = 3 : i32}
    %drain = aiex.dma_configure_task_for @out {
      aie.dma_bd(%y : memref<16xi32> offset = 0 len = 6)
      aie.next_bd ^bb1
    ^bb1:
      aie.dma_bd(%y : memref<16xi32> offset = 6 len = 10)
      aie.end
    } {issue_token = true}
    aiex.dma_start_task(%fill)
    aiex.dma_start_task(%drain)
    aiex.dma_await_task(%drain)
  }
}
