// scale-60i32-60i32-fe98793a979b4dfe, for mlir-aie 1.3.1. Written by bitbeat.
module {
  aie.device(npu1) {
    // `bitbeat.kernel` tells bitbeat what kernel.cc computes.
    func.func private @scale_i32_tile(memref<6xi32>, memref<6xi32>, i32, i32, i32) attributes {bitbeat.kernel = "1 e4296cf1c378520d {'compute':{'elementwise':{'op':'SCALE','parameters':[3.0,1.0],'arithmetic':'i32'}},'axes':[{'size':60,'strides':[4,4],'cut':'Free'}],'operands':[{'element':'i32','ne':[60,1,1,1],'nb':[4,240,240,240],'start':65536,'owner':{'start':65536,'end':65776}},{'element':'i32','ne':[60,1,1,1],'nb':[4,240,240,240],'start':65792,'owner':{'start':65792,'end':66032}}],'schedule':{'tiling':{'extents':[6],'grid':[10],'words':[6,6],'dense':[true,true],'merges':false},'rows':{'axis':null,'count':1},'columns':{'axis':null,'count':1},'loops':[[0,10]],'inputs':[{'operands':[0],'words':6,'level':1,'objects':10,'depth':2,'shared':true}],'output':{'operands':[1],'words':6,'level':1,'objects':10,'depth':2,'shared':true},'state_words':0},'modes':{'rounding':'even','saturation':'none'},'cycles':{}}", link_with = "kernel.o"}

    %shim_0_0 = aie.tile(0, 0)
    %core_0_2 = aie.tile(0, 2)

    aie.objectfifo @in0_0(%shim_0_0, {%core_0_2}, [1, 2]) : !aie.objectfifo<memref<6xi32>>
    aie.objectfifo @out_0(%core_0_2, {%shim_0_0}, [2, 1]) : !aie.objectfifo<memref<6xi32>>

    aie.core(%core_0_2) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c10 = arith.constant 10 : index
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %n0 = arith.constant 0 : i32
      scf.for %run = %c0 to %c9223372036854775807 step %c1 {
        scf.for %i1 = %c0 to %c10 step %c1 {
          %in0_view = aie.objectfifo.acquire @in0_0(Consume, 1) : !aie.objectfifosubview<memref<6xi32>>
          %in0 = aie.objectfifo.subview.access %in0_view[0] : !aie.objectfifosubview<memref<6xi32>> -> memref<6xi32>
          %out_view = aie.objectfifo.acquire @out_0(Produce, 1) : !aie.objectfifosubview<memref<6xi32>>
          %out = aie.objectfifo.subview.access %out_view[0] : !aie.objectfifosubview<memref<6xi32>> -> memref<6xi32>
          %i1_i32 = arith.index_cast %i1 : index to i32
          func.call @scale_i32_tile(%in0, %out, %n0, %n0, %i1_i32) : (memref<6xi32>, memref<6xi32>, i32, i32, i32) -> ()
          aie.objectfifo.release @in0_0(Consume, 1)
          aie.objectfifo.release @out_0(Produce, 1)
        }
      }
      aie.end
    }

    aie.runtime_sequence(%src0: memref<60xi32>, %dst: memref<60xi32>) {
      aiex.npu.dma_memcpy_nd(%src0[0, 0, 0, 0][1, 1, 1, 60][0, 0, 0, 1]) {id = 0 : i64, issue_token = true, metadata = @in0_0} : memref<60xi32>
      aiex.npu.dma_memcpy_nd(%dst[0, 0, 0, 0][1, 1, 1, 60][0, 0, 0, 1]) {id = 4 : i64, issue_token = true, metadata = @out_0} : memref<60xi32>
      aiex.npu.dma_wait {symbol = @in0_0}
      aiex.npu.dma_wait {symbol = @out_0}
    }
  }
}
