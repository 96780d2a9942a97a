# C simulation, synthesis and co-simulation. Run it in this folder: vitis_hls -f build.tcl
open_project -reset ${top}_prj
set_top ${top}
add_files firmware/${top}.cpp -cflags "-std=c++14"
add_files -tb ${top}_test.cpp -cflags "-std=c++14"
add_files -tb tb_data

open_solution -reset solution1
set_part {${part}}
create_clock -period ${clock_ns} -name default
set_clock_uncertainty ${uncertainty_ns} default

csim_design
csynth_design
cosim_design
exit
