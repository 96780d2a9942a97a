set_top hls_top
add_files firmware/hls_top.cpp -cflags "-std=c++0x"
set_part {xcku115-flvb2104-2-i}
create_clock -period 10 -name default
