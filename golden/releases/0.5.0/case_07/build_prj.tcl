set_top net_v2
add_files firmware/net_v2.cpp -cflags "-std=c++0x"
set_part {xcku115-flvb2104-2-i}
create_clock -period 10 -name default
