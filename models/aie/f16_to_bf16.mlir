// Turns f16 into bf16, as GGML's tensors need before a core can compute with them.
//
//   x --halves--> core --rounded--> y
//
// No DMA can do this, since the exponent grows from 5 bits to 8. `arith.truncf` rounds in the core's
// mode, so the core first calls a function that sets that to 12, the nearest value with ties to even.
// An object needs an even number of 16-bit elements, to make whole words.
// This design has the syntax of mlir-aie 1.3.1, and starts its transfers as tasks.
module {
  aie.device(npu2_1col) {
    %shim = aie.tile(0, 0)
    %worker = aie.tile(0, 2)

    aie.objectfifo @halves(%shim, {%worker}, 2 : i32) : !aie.objectfifo<memref<32xf16>>
    aie.objectfifo @rounded(%worker, {%shim}, 2 : i32) : !aie.objectfifo<memref<32xbf16>>

    func.func private @set_rounding(i32)

    aie.core(%worker) {
      %even = arith.constant 12 : i32
      func.call @set_rounding(%even) : (i32) -> ()
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c32 = arith.constant 32 : index
      %ever = arith.constant 0xFFFFFFFF : index
      scf.for %object = %c0 to %ever step %c1 {
        %held = aie.objectfifo.acquire @halves(Consume, 1) : !aie.objectfifosubview<memref<32xf16>>
        %in = aie.objectfifo.subview.access %held[0] : !aie.objectfifosubview<memref<32xf16>> -> memref<32xf16>
        %room = aie.objectfifo.acquire @rounded(Produce, 1) : !aie.objectfifosubview<memref<32xbf16>>
        %out = aie.objectfifo.subview.access %room[0] : !aie.objectfifosubview<memref<32xbf16>> -> memref<32xbf16>
        scf.for %i = %c0 to %c32 step %c1 {
          %half = memref.load %in[%i] : memref<32xf16>
          %single = arith.extf %half : f16 to f32
          %result = arith.truncf %single : f32 to bf16
          memref.store %result, %out[%i] : memref<32xbf16>
        }
        aie.objectfifo.release @halves(Consume, 1)
        aie.objectfifo.release @rounded(Produce, 1)
      }
      aie.end
    }

    aie.runtime_sequence(%x: memref<256xf16>, %y: memref<256xbf16>) {
      %fill = aiex.dma_configure_task_for @halves {
        aie.dma_bd(%x : memref<256xf16>, 0, 256)
        aie.end
      }
      %drain = aiex.dma_configure_task_for @rounded {
        aie.dma_bd(%y : memref<256xbf16>, 0, 256)
        aie.end
      } {issue_token = true}
      aiex.dma_start_task(%fill)
      aiex.dma_start_task(%drain)
      aiex.dma_await_task(%drain)
      aiex.dma_free_task(%fill)
    }
  }
}
